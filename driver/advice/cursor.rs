//! What stands at a place in a script, which may be half typed.

use std::ops::Range;

use rhai::Position;

use super::locals::Locals;
use super::places::{self, Point, byte_at, range_of};
use super::project::Project;
use crate::check::{Index, Script, Via, via};
use crate::script::{Excerpt, Form, Outline, Run, name_in};

pub struct Cursor<'a> {
    pub(super) project: &'a Project,
    pub(super) script: &'a Script,
    pub(super) outline: Outline,
    pub subject: Subject,
    /// The name, or the inside of the string. It may be empty.
    excerpt: Excerpt<'a>,
    byte: usize,
    /// How many words come ahead of the name. A string counts as one of them.
    ahead: usize,
}

#[derive(PartialEq)]
pub enum Subject {
    Name(Via),
    /// The name in `fn name`.
    Defining,
    Text,
}

impl<'a> Cursor<'a> {
    /// `None` in a comment, and beyond the last line.
    pub fn at(project: &'a Project, path: &str, point: Point) -> Option<Self> {
        let script = project.index.get(path)?;
        let line = script.source.text.split('\n').nth(point.line as usize)?;
        let (number, byte) = (point.line as usize + 1, byte_at(line, point.character));
        let outline = Outline::read(&script.source, Form::File);
        let words_before = |byte| {
            let (words, limit) = (&outline.tokens.words, (Some(number), Some(line[..byte].chars().count())));
            &words[..words.partition_point(|(_, at)| (at.line(), at.position()) <= limit)]
        };
        // From the last word on, the line holds the rest of that word, blanks, and perhaps a comment.
        let last = words_before(byte).last().filter(|(_, at)| at.line() == Some(number));
        let last =
            last.and_then(|(_, at)| line.char_indices().nth(at.position()? - 1)).map_or(0, |(at, _)| at);
        let (subject, span) = match string_at(line, last) {
            Some(inside) if byte <= inside.end => (Subject::Text, inside),
            string if line[string.as_ref().map_or(last, |inside| inside.end)..byte].contains("//") => {
                return None;
            }
            _ => {
                let span = name_at(line, byte);
                let before = words_before(span.start);
                let is_defining = name_in(before.last()) == Some("fn");
                (if is_defining { Subject::Defining } else { Subject::Name(via(before)) }, span)
            }
        };
        let ahead = words_before(span.start).len();
        Some(Self { project, script, outline, subject, excerpt: Excerpt { number, line, span }, byte, ahead })
    }

    pub(super) fn index(&self) -> &'a Index {
        &self.project.index
    }

    pub(super) fn text(&self) -> &'a str {
        &self.excerpt.line[self.excerpt.span.clone()]
    }

    /// As much of the text as lies before the cursor.
    pub(super) fn typed(&self) -> &'a str {
        &self.excerpt.line[self.excerpt.span.start..self.byte]
    }

    pub(super) fn preceding(&self) -> &'a str {
        &self.excerpt.line[..self.excerpt.span.start]
    }

    pub(super) fn following(&self) -> &'a str {
        self.excerpt.line[self.excerpt.span.end..].trim_start()
    }

    pub(super) fn before(&self) -> &Run {
        &self.outline.tokens.words[..self.ahead]
    }

    /// The number of the word that the name is. Text between backticks is none.
    pub(super) fn word(&self) -> Option<usize> {
        let word = self.outline.tokens.words.get(self.ahead)?;
        let here = (Some(self.excerpt.number), Some(self.preceding().chars().count() + 1));
        ((word.1.line(), word.1.position()) == here && name_in(Some(word)).is_some()).then_some(self.ahead)
    }

    pub fn range(&self) -> places::Range {
        range_of(&self.excerpt)
    }

    /// The range of that many bytes before the cursor.
    pub(super) fn range_back(&self, bytes: usize) -> places::Range {
        range_of(&Excerpt { span: self.byte - bytes..self.byte, ..self.excerpt })
    }

    /// The parameters and locals that are in reach, the innermost first.
    pub(super) fn locals(&self) -> Vec<(&str, Position)> {
        let (words, locals) = (&self.outline.tokens.words, Locals::of(&self.outline));
        locals.seen_from(self.ahead).filter_map(|at| Some((name_in(words.get(at))?, words[at].1))).collect()
    }
}

/// The inside of the string that opens at that byte, up to the line's end if it is not closed.
fn string_at(line: &str, byte: usize) -> Option<Range<usize>> {
    let inside = line[byte..].strip_prefix('"')?;
    let mut is_escaped = false;
    let length = inside.find(|character| {
        let closes = character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        closes
    });
    Some(byte + 1..byte + 1 + length.unwrap_or(inside.len()))
}

fn name_at(line: &str, byte: usize) -> Range<usize> {
    let in_name = |character: char| character.is_ascii_alphanumeric() || character == '_';
    line[..byte].trim_end_matches(in_name).len()..line.len() - line[byte..].trim_start_matches(in_name).len()
}
