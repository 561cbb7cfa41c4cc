//! Breaks long lines to the width of a screen.

use std::borrow::Cow;

use textwrap::core::display_width;
use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};

const TAB_STOP: usize = 8;

/// Breaks the lines wider than `width` columns and leaves the others as they are.
pub fn wrap(text: &str, width: usize) -> Cow<'_, str> {
    let width = width.max(1);
    if text.split('\n').all(|line| fits(line, width)) {
        return Cow::Borrowed(text);
    }
    let lines: Vec<_> = text.split('\n').map(|line| fill(line, width)).collect();
    Cow::Owned(lines.join("\n"))
}

fn fits(line: &str, width: usize) -> bool {
    // Only a tab takes more columns than bytes.
    (line.len() <= width && !line.contains('\t')) || display_width(&expand_tabs(line)) <= width
}

fn fill(line: &str, width: usize) -> Cow<'_, str> {
    // Breaking a line of an error report's source would strand its caret.
    let is_excerpt = line.trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit()).starts_with("| ");
    if is_excerpt || fits(line, width) {
        return Cow::Borrowed(line);
    }
    let line = expand_tabs(line);
    let words = line.trim_start_matches(' ');
    let indent = &line[..(line.len() - words.len()).min(width / 2)];
    // Breaking at spaces alone keeps paths and addresses whole.
    let options = Options::new(width)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_separator(WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
        .wrap_algorithm(WrapAlgorithm::FirstFit);
    Cow::Owned(textwrap::fill(words, options))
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
