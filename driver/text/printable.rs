//! Keeps text from steering the reader's terminal.

use std::borrow::Cow;
use std::fmt::Write;

use super::markup::{Piece, pieces};

/// Drops colour, control characters and bidirectional overrides, but not `\n` and `\t`.
pub fn printable(text: &str) -> Cow<'_, str> {
    cleaned(text, false)
}

/// The same, but our colour markup stays.
pub fn printable_in_colour(text: &str) -> Cow<'_, str> {
    cleaned(text, true)
}

/// Spells out what `printable` would drop, as a script would write it: `\x1b`, `\u202e`.
pub fn escape_controls(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for character in text.chars() {
        match u32::from(character) {
            _ if !is_unprintable(character) => escaped.push(character),
            code @ ..=0xff => _ = write!(escaped, "\\x{code:02x}"),
            code => _ = write!(escaped, "\\u{code:04x}"),
        }
    }
    escaped
}

fn cleaned(text: &str, keeps_colour: bool) -> Cow<'_, str> {
    if is_plain(text) || !text.contains(is_unprintable) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(map_text(text, keeps_colour, |run, kept| {
        if is_plain(run) { kept.push_str(run) } else { kept.extend(run.split(is_unprintable)) }
    }))
}

/// Nearly all output is plain ASCII, and a scan with no early exit takes many bytes at a time.
fn is_plain(text: &str) -> bool {
    text.bytes().fold(true, |so_far, byte| so_far & matches!(byte, b' '..=b'~' | b'\n'))
}

/// Rebuilds text, with `add` putting in each run between the markup.
pub(super) fn map_text(text: &str, keeps_colour: bool, mut add: impl FnMut(&str, &mut String)) -> String {
    let mut result = String::with_capacity(text.len());
    for piece in pieces(text) {
        match piece {
            Piece::Text(run) => add(run, &mut result),
            Piece::Style(number) if keeps_colour => result.push_str(&format!("\x1b[{number}m")),
            Piece::Style(_) => {}
        }
    }
    result
}

fn is_unprintable(character: char) -> bool {
    match character {
        '\n' | '\t' => false,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => true,
        _ => character.is_control(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_layout_controls_are_kept() {
        let text = "a\0\x1b\x7f\u{9b}\u{202e}\u{2066}\té\r\n";
        assert_eq!(printable(text), "a\té\n");
        assert_eq!(escape_controls(text), "a\\x00\\x1b\\x7f\\x9b\\u202e\\u2066\té\\x0d\n");
    }
}
