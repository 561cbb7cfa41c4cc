//! Breaks long lines to the width of a screen.

use std::borrow::Cow;

use textwrap::WordSeparator;
use textwrap::core::{Word, display_width};

const TAB_STOP: usize = 8;

/// Breaks the lines wider than `width` columns and leaves the others as they are.
pub fn wrap(text: &str, width: usize) -> Cow<'_, str> {
    let width = width.max(1);
    if is_plainly_narrow(text.as_bytes(), width) || text.split('\n').all(|line| fits(line, width)) {
        return Cow::Borrowed(text);
    }
    let mut wrapped = String::with_capacity(text.len());
    for line in text.split('\n') {
        fill(line, width, &mut wrapped);
        wrapped.push('\n');
    }
    wrapped.pop();
    Cow::Owned(wrapped)
}

/// Nearly all output is, and this skips a screen's width at a time.
fn is_plainly_narrow(text: &[u8], width: usize) -> bool {
    let mut rest = text;
    while let Some(row) = rest.get(..=width) {
        let Some(end) = row.iter().rposition(|&byte| byte == b'\n') else { return false };
        rest = &rest[end + 1..];
    }
    !text.contains(&b'\t')
}

fn fits(line: &str, width: usize) -> bool {
    // Only a tab takes more columns than bytes.
    (line.len() <= width && !line.contains('\t')) || display_width(&expand_tabs(line)) <= width
}

/// Goes word by word, since `textwrap::fill` lists them all first, in dozens of times the text's size.
fn fill(line: &str, width: usize, wrapped: &mut String) {
    // Breaking a line of an error report's source would strand its caret.
    let is_excerpt = line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with("| ");
    if is_excerpt || fits(line, width) {
        return wrapped.push_str(line);
    }
    let line = expand_tabs(line);
    let words = line.trim_start_matches(' ');
    let indent = &line[..(line.len() - words.len()).min(width / 2)];
    let room = width - indent.len();
    let (mut used, mut gap) = (None::<usize>, 0);
    let mut add = |word: Word| {
        let column = used.map(|used| used + gap).filter(|column| column + word.width <= room);
        if column.is_none() && used.is_some() && word.width == 0 {
            // Markup after a space gets no row of its own.
            return wrapped.push_str(word.word);
        }
        match column {
            Some(_) => wrapped.extend(std::iter::repeat_n(' ', gap)),
            None => wrapped.extend([if used.is_some() { "\n" } else { "" }, indent]),
        }
        wrapped.push_str(word.word);
        (used, gap) = (Some(column.unwrap_or(0) + word.width), word.whitespace.len());
    };
    // Breaking at spaces alone keeps paths and addresses whole.
    for word in WordSeparator::AsciiSpace.find_words(words) {
        if word.width > room { word.break_apart(room).for_each(&mut add) } else { add(word) }
    }
}

fn expand_tabs(line: &str) -> Cow<'_, str> {
    let Some((cells, last)) = line.rsplit_once('\t') else {
        return Cow::Borrowed(line);
    };
    let mut expanded = String::new();
    for cell in cells.split('\t') {
        expanded.push_str(cell);
        let padding = TAB_STOP - display_width(cell) % TAB_STOP;
        expanded.extend(std::iter::repeat_n(' ', padding));
    }
    Cow::Owned(expanded + last)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_long_lines_change() {
        for (text, expected) in [
            ("  a   b \n\n", "  a   b \n\n"),
            ("one two three\n a  b\n", "one two\nthree\n a  b\n"),
            ("  one two three", "  one two\n  three"),
            ("abcdefghijkl", "abcdefghij\nkl"),
            ("日本語 日本語", "日本語\n日本語"),
            ("éééééééééé", "éééééééééé"),
            ("a\tb", "a\tb"),
            ("a\tb cd", "a       b\ncd"),
        ] {
            assert_eq!(wrap(text, 10), expected);
        }
    }

    proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn everything_fits_and_nothing_is_lost(text in "[ab é日\t\n-]{0,120}", width in 4..40usize) {
            let wrapped = wrap(&text, width);
            prop_assert!(wrapped.lines().all(|line| fits(line, width)), "{wrapped:?}");
            let ink = |text: &str| text.replace(char::is_whitespace, "");
            prop_assert_eq!(ink(&wrapped), ink(&text));
        }
    }
}
