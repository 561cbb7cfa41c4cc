//! Divides text into pages, by the rows that a screen shows.

use textwrap::core::display_width;

use super::markup::{RESET, open_styles};
use super::printable::printable_in_colour;
use super::wrap::wrap;

/// The first page and the rest. A line is divided only if no page could hold it, and is not wrapped here.
/// Styles end with the page, and start again in the rest.
pub fn split_page(text: &str, width: usize, rows: usize) -> (String, String) {
    let (width, rows) = (width.max(1), rows.max(1));
    let (mut page, mut rest, mut rows_left) = (String::new(), String::new(), rows);
    let mut unread = text;
    while rows_left > 0 && !unread.is_empty() {
        let (line, later) = unread.split_once('\n').unwrap_or((unread, ""));
        let line = printable_in_colour(line);
        let wrapped = wrap(&line, width);
        // The terminal breaks what `wrap` leaves too wide.
        let needed: usize = wrapped.split('\n').map(|row| display_width(row).div_ceil(width).max(1)).sum();
        if needed > rows_left && needed <= rows {
            break;
        }
        let (shown, kept) =
            if needed > rows_left { divide(&line, &wrapped, rows_left) } else { (&*line, "") };
        page.extend([shown, "\n"]);
        if !kept.is_empty() {
            rest.extend([&line[..line.len() - line.trim_start_matches(' ').len()], kept, "\n"]);
        }
        (unread, rows_left) = (later, rows_left.saturating_sub(needed));
    }
    rest += unread;
    let styles = open_styles(&page);
    if !styles.is_empty() {
        page.insert_str(page.len() - "\n".len(), RESET);
        if !rest.is_empty() {
            // After the indent, which `wrap` would not see behind them.
            rest.insert_str(rest.len() - rest.trim_start_matches(' ').len(), &styles);
        }
    }
    (page, rest)
}

/// Divides a line where that many of its rows end. Wrapping changes only its white space.
fn divide<'a>(line: &'a str, wrapped: &str, rows: usize) -> (&'a str, &'a str) {
    let is_ink = |character: &char| !matches!(character, ' ' | '\t');
    let ink = wrapped.split('\n').take(rows).flat_map(str::chars).filter(is_ink).count();
    let next = line.char_indices().filter(|(_, character)| is_ink(character)).nth(ink.max(1));
    let (shown, kept) = line.split_at(next.map_or(line.len(), |(at, _)| at));
    (shown.trim_end_matches(' '), kept)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::text::{styled, without_colour};

    #[test]
    fn a_page_has_the_rows_that_the_screen_shows() {
        let red = |text| styled("red", text).unwrap();
        for (text, page, rest) in [
            ("0123456789\n0123456789\nc\n".into(), "0123456789\n0123456789\n".into(), "c\n".into()),
            ("a\n日本語日本語\n".into(), "a\n".into(), "日本語日本語\n".into()),
            ("  one two three four\n".into(), "  one two three\n".into(), "  four\n".into()),
            (red("0123456789\nb\nc\n"), red("0123456789\nb\n"), red("c\n")),
        ] {
            assert_eq!(split_page(&text, 10, 2), (page, rest));
        }
    }

    proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn every_page_fits_and_nothing_is_lost(text in "[ab  é日\n]{0,200}", width in 4..30usize, rows in 1..6usize) {
            let (mut rest, mut read) = (styled("bold red", &text).unwrap(), String::new());
            while !rest.is_empty() {
                let page;
                (page, rest) = split_page(&rest, width, rows);
                prop_assert!((1..=rows).contains(&wrap(&page, width).lines().count()), "{page:?}");
                prop_assert_eq!(open_styles(&page), "");
                read += &without_colour(&page);
            }
            let ink = |text: &str| text.replace(char::is_whitespace, "");
            prop_assert_eq!(ink(&read), ink(&text));
        }
    }
}
