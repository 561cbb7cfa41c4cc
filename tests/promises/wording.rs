//! The patch that rewords answers in released transcripts: a unified diff, which may touch nothing else.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;

use libtest_mimic::{Failed, Trial};
use similar::{Algorithm, DiffOp, capture_diff_slices, group_diff_ops};

pub const PATCH: &str = "tests/promises/wording.patch";
const CONTEXT: usize = 3;

/// Transcripts are played side by side, and each may rewrite its part of the file.
static IN_USE: Mutex<()> = Mutex::new(());

/// The hunks for each transcript.
type Patch = BTreeMap<String, String>;

pub fn read() -> Result<Patch, Failed> {
    let _turn = IN_USE.lock()?;
    Ok(parse(&std::fs::read_to_string(PATCH)?)?)
}

/// Replaces one transcript's hunks.
pub fn write(name: &str, hunks: String) -> Result<(), Failed> {
    let _turn = IN_USE.lock()?;
    let mut patch = parse(&std::fs::read_to_string(PATCH)?)?;
    patch.insert(name.to_owned(), hunks);
    let parts = patch.iter().filter(|(_, hunks)| !hunks.is_empty());
    let text: String = parts.map(|(name, hunks)| format!("--- a/{name}\n+++ b/{name}\n{hunks}")).collect();
    Ok(std::fs::write(PATCH, text)?)
}

fn parse(text: &str) -> Result<Patch, String> {
    let (mut patch, mut name) = (Patch::new(), None);
    for line in text.lines().filter(|line| !line.starts_with("+++ b/")) {
        match line.strip_prefix("--- a/") {
            Some(next) => name = Some(next),
            None => {
                let name = name.ok_or(format!("{PATCH} does not begin with `--- a/NAME`"))?;
                patch.entry(name.to_owned()).or_default().extend([line, "\n"]);
            }
        }
    }
    Ok(patch)
}

pub fn hunks(released: &str, reworded: &str) -> String {
    let [old, new] = [released, reworded].map(|text| text.lines().collect::<Vec<_>>());
    let mut text = String::new();
    for hunk in group_diff_ops(capture_diff_slices(Algorithm::Patience, &old, &new), CONTEXT) {
        let place = |range: fn(&DiffOp) -> Range<usize>| {
            let lines: usize = hunk.iter().map(|edit| range(edit).len()).sum();
            format!("{},{lines}", range(&hunk[0]).start + 1)
        };
        text += &format!("@@ -{} +{} @@\n", place(DiffOp::old_range), place(DiffOp::new_range));
        let changes = hunk.iter().flat_map(|edit| edit.iter_changes(&old, &new));
        text.extend(changes.map(|change| format!("{}{}\n", change.tag(), change.value())));
    }
    text
}

pub fn apply(hunks: &str, released: &str) -> Result<String, String> {
    let mut rest = released.lines().zip(1_usize..).peekable();
    let mut lines = Vec::new();
    for line in hunks.lines() {
        let misfit = || format!("it no longer applies, at `{line}`");
        if let Some(place) = line.strip_prefix("@@ -") {
            let start =
                place.split([',', ' ']).next().and_then(|start| start.parse().ok()).ok_or_else(misfit)?;
            lines.extend(std::iter::from_fn(|| Some(rest.next_if(|(_, number)| *number < start)?.0)));
            continue;
        }
        // An editor may have trimmed the mark of a blank line.
        let (mark, text) = line.split_at_checked(1).unwrap_or((" ", line));
        let is_answer = text.starts_with([' ', '\t']);
        match mark {
            "+" | "-" if !is_answer => return Err(format!("only answers may change, and not `{text}`")),
            "+" => lines.push(text),
            " " | "-" if rest.next_if(|(old, _)| *old == text).is_some() => {
                lines.extend((mark == " ").then_some(text))
            }
            _ => return Err(misfit()),
        }
    }
    Ok(lines.into_iter().chain(rest.map(|(line, _)| line)).flat_map(|line| [line, "\n"]).collect())
}

pub fn trials() -> Vec<Trial> {
    const RELEASED: &str =
        "== Saving\n@file /a.rhai\n| fn a() {}\n@join ann\n\nann> save\n    Saved.\n@crash\n";
    let patched = |old: &str, new: &str| apply(&hunks(RELEASED, &RELEASED.replace(old, new)), RELEASED);
    vec![
        Trial::test("wording::a_patch_rewords_answers", move || {
            for answer in ["    Saved, but for a hat.\n", "    Saved.\n    Farewell.\n", ""] {
                assert_eq!(patched("    Saved.\n", answer)?, RELEASED.replace("    Saved.\n", answer));
            }
            Ok(())
        }),
        Trial::test("wording::a_patch_changes_no_step", move || {
            for (old, new) in
                [("> save", "> quit"), ("@crash\n", ""), ("@join", "@wait 1s\n@join"), ("{}", "{ 1 }")]
            {
                assert!(patched(old, new).unwrap_err().starts_with("only answers may change"), "{new}");
            }
            Ok(())
        }),
        Trial::test("wording::a_patch_must_apply", || {
            let hunks = hunks(RELEASED, &RELEASED.replace("Saved", "Kept"));
            for other in
                [RELEASED.replace("Saved", "Stored"), RELEASED.replace("ann>", "bob>"), String::new()]
            {
                assert!(apply(&hunks, &other).unwrap_err().starts_with("it no longer applies"), "{other}");
            }
            Ok(())
        }),
    ]
}
