//! The difference between two texts, in the form that `patch` reads.

use similar::{DiffTag, group_diff_ops};

use crate::text::line_changes;

const CONTEXT_LINES: usize = 3;

pub fn unified(name: &str, old: &str, new: &str) -> String {
    let (old, new): (Vec<_>, Vec<_>) = (old.lines().collect(), new.lines().collect());
    let mut text = format!("--- {name}\n+++ {name}\n");
    for hunk in group_diff_ops(line_changes(&old, &new), CONTEXT_LINES) {
        let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { continue };
        let span = |start: usize, end: usize| format!("{},{}", start + usize::from(end > start), end - start);
        let before = span(first.old_range().start, last.old_range().end);
        text += &format!("@@ -{before} +{} @@\n", span(first.new_range().start, last.new_range().end));
        for (tag, was, is) in hunk.iter().map(similar::DiffOp::as_tag_tuple) {
            let mut add =
                |sign: char, lines: &[&str]| text.extend(lines.iter().map(|line| format!("{sign}{line}\n")));
            if tag == DiffTag::Equal {
                add(' ', &old[was]);
            } else {
                add('-', &old[was]);
                add('+', &new[is]);
            }
        }
    }
    text
}
