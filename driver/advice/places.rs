//! Editors count columns in UTF-16 units and from 0; Rhai counts characters, from 1.

use rhai::{ImmutableString, Position};
use serde::{Deserialize, Serialize};

use crate::check::Script;
use crate::script::Excerpt;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Point {
    pub line: u32,
    pub character: u32,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Range {
    pub start: Point,
    pub end: Point,
}

pub struct Place {
    /// A script path.
    pub path: ImmutableString,
    pub range: Range,
}

impl Place {
    /// That many characters, or else the word there.
    pub(super) fn at(script: &Script, position: Position, width: Option<usize>) -> Self {
        Self { path: script.path().clone(), range: range_of(&script.source.excerpt(position, width)) }
    }
}

pub fn range_of(Excerpt { number, line, span }: &Excerpt) -> Range {
    let at = |byte| Point { line: *number as u32 - 1, character: line[..byte].encode_utf16().count() as u32 };
    Range { start: at(span.start), end: at(span.end) }
}

/// The byte of the line at which a column lies. One past the end means the end.
pub fn byte_at(line: &str, column: u32) -> usize {
    let mut units = 0;
    let past = line.char_indices().find(|(_, character)| {
        units += character.len_utf16();
        units > column as usize
    });
    past.map_or(line.len(), |(byte, _)| byte)
}
