//! What stands at a place in a document, which may be half typed.

use std::ops::Range;

use rhai::Position;

use super::columns::{byte_at, range_of};
use super::protocol::{self, Uri};
use super::workspace::Workspace;
use crate::check::{Script, Via, via};
use crate::script::{Excerpt, Form, Outline, Word, name_in};

pub struct Cursor<'a> {
    pub workspace: &'a Workspace,
    pub script: &'a Script,
    pub subject: Subject,
    /// The name, or the inside of the string. It may be empty.
    excerpt: Excerpt<'a>,
    byte: usize,
    /// The words ahead of it.
    before: Vec<(Word, Position)>,
}

#[derive(PartialEq)]
pub enum Subject {
    Name(Via),
    /// The name in `fn name`.
    Defining,
    Text,
}

impl<'a> Cursor<'a> {
    /// `None` in a comment, and in a document that is not this workspace's.
    pub fn at(workspace: &'a Workspace, uri: &Uri, position: protocol::Position) -> Option<Self> {
        let script = workspace.index.get(&workspace.document(uri)?.path)?;
        let line = script.source.text.split('\n').nth(position.line as usize)?;
        let (number, byte) = (position.line as usize + 1, byte_at(line, position.character));
        let mut before = Outline::read(&script.source, Form::File).tokens.words;
        let mut keep_until = |byte| {
            let limit = (Some(number), Some(line[..byte].chars().count()));
            before.truncate(before.partition_point(|(_, at)| (at.line(), at.position()) <= limit));
            before.last().filter(|(_, at)| at.line() == Some(number)).and_then(|(_, at)| at.position())
        };
        // From the last word on, the line holds the rest of that word, blanks, and perhaps a comment.
        let last =
            keep_until(byte).and_then(|column| line.char_indices().nth(column - 1)).map_or(0, |(at, _)| at);
        let (subject, span) = match string_at(line, last) {
            Some(inside) if byte <= inside.end => (Subject::Text, inside),
            string if line[string.as_ref().map_or(last, |inside| inside.end)..byte].contains("//") => {
                return None;
            }
            _ => {
                let span = name_at(line, byte);
                keep_until(span.start);
                let is_defining = name_in(before.last()) == Some("fn");
                (if is_defining { Subject::Defining } else { Subject::Name(via(&before)) }, span)
            }
        };
        Some(Self { workspace, script, subject, excerpt: Excerpt { number, line, span }, byte, before })
    }

    pub fn text(&self) -> &'a str {
        &self.excerpt.line[self.excerpt.span.clone()]
    }

    /// As much of the text as lies before the cursor.
    pub fn typed(&self) -> &'a str {
        &self.excerpt.line[self.excerpt.span.start..self.byte]
    }

    pub fn following(&self) -> &'a str {
        self.excerpt.line[self.excerpt.span.end..].trim_start()
    }

    pub fn range(&self) -> protocol::Range {
        range_of(&self.excerpt)
    }

    /// The range of that many bytes before the cursor.
    pub fn range_back(&self, bytes: usize) -> protocol::Range {
        range_of(&Excerpt { span: self.byte - bytes..self.byte, ..self.excerpt })
    }

    /// The parameters and locals that its function has declared so far, the latest first.
    pub fn locals(&self) -> Vec<(&str, Position)> {
        let start = self.before.iter().rposition(|word| name_in(Some(word)) == Some("fn"));
        let words = &self.before[start.unwrap_or(self.before.len())..];
        let (mut locals, mut is_listing) = (Vec::new(), true);
        for (index, (word, position)) in words.iter().enumerate().skip(2) {
            let previous = &words[index - 1];
            match word {
                Word::Name(name) if name == "for" || name == "catch" => is_listing = true,
                Word::Name(name) if name == "in" => is_listing = false,
                Word::Name(name)
                    if is_listing || matches!(name_in(Some(previous)), Some("let" | "const")) =>
                {
                    locals.push((name.as_str(), *position));
                }
                // A bar that follows no value opens a closure's parameters.
                Word::Sign("|") => {
                    is_listing = !is_listing && matches!(previous.0, Word::Sign("(" | "," | "=" | ":" | "["))
                }
                Word::Sign("(" | ",") => {}
                Word::Sign(_) => is_listing = false,
                _ => {}
            }
        }
        locals.reverse();
        locals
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
