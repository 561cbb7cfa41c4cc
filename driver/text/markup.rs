//! Colour in game text. The markup is a small part of ANSI's SGR, which a player cannot type
//! because input loses its control characters.

use std::borrow::Cow;
use std::ops::Range;

pub(super) const RESET: &str = "\x1b[0m";
const LONGEST_MARKUP: usize = "\x1b[90m".len();
const FIRST_COLOUR: u8 = 30;
/// Each style's name and its SGR number.
pub const STYLES: [(&str, u8); 12] = [
    ("bold", 1),
    ("italic", 3),
    ("underline", 4),
    ("black", 30),
    ("red", 31),
    ("green", 32),
    ("yellow", 33),
    ("blue", 34),
    ("magenta", 35),
    ("cyan", 36),
    ("white", 37),
    ("grey", 90),
];

pub enum Piece<'a> {
    Text(&'a str),
    /// An SGR number from `STYLES`, or 0, which ends all styles.
    Style(u8),
}

/// The text in a style such as `"bold red"`. The error is the word that names no style.
pub fn styled<'a>(style: &'a str, text: &str) -> Result<String, &'a str> {
    let mut numbers = Vec::new();
    for word in style.split_whitespace() {
        let (_, number) = *STYLES.iter().find(|(name, _)| *name == word).ok_or(word)?;
        add_style(&mut numbers, number);
    }
    let start: String = numbers.into_iter().map(markup).collect();
    // Final newlines stay outside, so that a styled line still ends in one.
    let (body, newlines) = text.split_at(text.trim_end_matches('\n').len());
    if body.is_empty() {
        return Ok(text.to_owned());
    }
    Ok(body.split(RESET).flat_map(|run| [&start, run, RESET]).chain([newlines]).collect())
}

/// No style makes the text longer than this. The style starts again after each reset.
pub fn most_when_styled(text: &str) -> usize {
    const LONGEST_START: usize = "\x1b[1m\x1b[3m\x1b[4m\x1b[90m".len();
    text.len() + LONGEST_START * (1 + text.matches(RESET).count()) + RESET.len()
}

/// Splits text at its markup. An escape character that begins no markup is dropped.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut runs = text.split('\x1b');
    let first = runs.next().map(Piece::Text);
    let rest = runs.flat_map(|run| match leading_style(run) {
        Some((number, text)) => [Some(Piece::Style(number)), Some(Piece::Text(text))],
        None => [None, Some(Piece::Text(run))],
    });
    first.into_iter().chain(rest.flatten())
}

/// The markup that the text begins with, and what follows it.
pub fn split_leading_markup(text: &str) -> (&str, &str) {
    let mut rest = text;
    while let Some((_, after)) = rest.strip_prefix('\x1b').and_then(leading_style) {
        rest = after;
    }
    text.split_at(text.len() - rest.len())
}

/// The text alone.
pub fn without_colour(text: &str) -> Cow<'_, str> {
    if !text.contains('\x1b') {
        return Cow::Borrowed(text);
    }
    pieces(text).filter_map(|piece| if let Piece::Text(run) = piece { Some(run) } else { None }).collect()
}

/// Replaces a range of the text `without_colour`. The new part has the style of what comes before it, if anything does.
pub(super) fn splice(text: &str, range: Range<usize>, new: &str) -> String {
    let (mut spliced, mut new, mut at) = (String::with_capacity(text.len() + new.len()), Some(new), 0);
    for piece in pieces(text) {
        match piece {
            Piece::Style(number) => spliced += &markup(number),
            Piece::Text(run) => {
                let within = |place: usize| place.saturating_sub(at).min(run.len());
                spliced += &run[..within(range.start)];
                spliced.extend(new.take_if(|_| !run.is_empty() && range.start <= at + run.len()));
                spliced += &run[within(range.end)..];
                at += run.len();
            }
        }
    }
    spliced + new.unwrap_or_default()
}

/// The markup that starts the styles which are in force where the text ends.
pub(super) fn open_styles(text: &str) -> String {
    let mut numbers = Vec::new();
    for piece in pieces(text) {
        match piece {
            Piece::Style(0) => numbers.clear(),
            Piece::Style(number) => add_style(&mut numbers, number),
            Piece::Text(_) => {}
        }
    }
    numbers.into_iter().map(markup).collect()
}

/// Only what shows is kept: no style twice, and one colour.
fn add_style(numbers: &mut Vec<u8>, number: u8) {
    numbers.retain(|earlier| *earlier != number && number.min(*earlier) < FIRST_COLOUR);
    numbers.push(number);
}

fn markup(number: u8) -> String {
    format!("\x1b[{number}m")
}

/// The start of a text that is longer than `most` bytes, cut inside no character and no markup.
pub fn unbroken_start(text: &str, most: usize) -> &str {
    let start = &text[..text.floor_char_boundary(most)];
    let markup = start.rfind('\x1b').filter(|at| *at > 0 && start.len() - at < LONGEST_MARKUP);
    &start[..markup.unwrap_or(start.len())]
}

fn leading_style(run: &str) -> Option<(u8, &str)> {
    let code = run.strip_prefix('[')?;
    let digits = code.bytes().take(3).position(|byte| byte == b'm')?;
    let number = code[..digits]
        .parse()
        .ok()
        .filter(|number| *number == 0 || STYLES.iter().any(|(_, known)| known == number))?;
    Some((number, &code[digits + 1..]))
}

#[cfg(test)]
mod tests {
    use super::styled;
    use crate::text::{capitalize, printable, printable_in_colour};

    #[test]
    fn styles_nest_and_leave_the_newline_outside() {
        let inner = styled("red", "b").unwrap();
        assert_eq!(
            styled("bold", &format!("a{inner}c\n")).unwrap(),
            "\x1b[1ma\x1b[31mb\x1b[0m\x1b[1mc\x1b[0m\n"
        );
        assert_eq!(styled("bold mauve", "a"), Err("mauve"));
    }

    #[test]
    fn a_long_style_adds_only_what_shows() {
        assert_eq!(styled(&"blue bold red ".repeat(100), "a").unwrap(), "\x1b[1m\x1b[31ma\x1b[0m");
    }

    #[test]
    fn only_our_markup_reaches_a_terminal() {
        let text = format!("{}\x1b[2J\x1b[8m\x07", capitalize(&styled("red", "rat").unwrap()));
        assert_eq!(printable_in_colour(&text), "\x1b[31mRat\x1b[0m[2J[8m");
        assert_eq!(printable(&text), "Rat[2J[8m");
    }
}
