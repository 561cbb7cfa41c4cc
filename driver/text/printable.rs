//! Keeps text from steering the reader's terminal.

use std::borrow::Cow;

/// Drops control characters and bidirectional overrides, but not `\n` and `\t`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(is_unprintable) {
        Cow::Owned(text.replace(is_unprintable, ""))
    } else {
        Cow::Borrowed(text)
    }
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
    }
}
