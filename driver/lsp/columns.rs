//! The protocol counts columns in UTF-16 units and from 0; Rhai counts characters, from 1.

use super::protocol::{Position, Range};
use crate::script::Excerpt;

pub fn range_of(Excerpt { number, line, span }: &Excerpt) -> Range {
    let at =
        |byte| Position { line: *number as u32 - 1, character: line[..byte].encode_utf16().count() as u32 };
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
