//! The faults that come of pasting into a script, each with the edit that mends it.

use std::rc::Rc;

use rhai::{LexError, Position};

use crate::script::diagnostic::Diagnostic;
use crate::script::source::Source;
use crate::text::Pasted;

/// A longer string is prose, in which a no-break space may well be meant.
const LONGEST_NAME: usize = 40;

/// The error that the lexer has met, if such a character is its cause. `rest` is the text from its place on.
pub fn behind(error: &LexError, source: &Rc<Source>, at: Position, rest: &str) -> Option<Diagnostic> {
    let line = || rest.lines().next().unwrap_or_default();
    match error {
        LexError::UnexpectedInput(_) => {
            let first = rest.chars().next().filter(|first| !first.is_ascii_graphic())?;
            Some(
                Pasted::of(first)
                    .map_or_else(|| foreign(first), |found| in_code(found, rest, at))
                    .at(source, at),
            )
        }
        LexError::UnterminatedString => {
            let (column, found) = Pasted::all_in(line()).filter(|(_, found)| found.plain == "\"").last()?;
            let (at, message) = (moved(at, column - 1), format!("{found} does not close a string"));
            Some(Diagnostic::error(message).help(found.cure()).fix(at, 1, found.plain).at(source, at))
        }
        _ => None,
    }
}

/// Whether the lexer keeps its way past the character that `rest` begins with.
pub fn is_blank(rest: &str) -> bool {
    rest.chars().next().filter(|first| *first != '\0').and_then(Pasted::of).is_some_and(Pasted::is_blank)
}

fn foreign(character: char) -> Diagnostic {
    Diagnostic::error(format!(
        "`{character}` (U+{:04X}) may stand only in a string or a comment",
        u32::from(character)
    ))
    .cure("a name is made of a to z, A to Z, digits and `_`")
}

fn in_code(found: Pasted, rest: &str, at: Position) -> Diagnostic {
    let error =
        Diagnostic::error(format!("this is {found}, which means nothing in a script")).help(found.cure());
    let near = rest.chars().take(usize::from(u16::MAX)).take_while(|character| *character != '\n');
    let near = near.map(|character| (character, Pasted::of(character).map(|it| it.plain)));
    let text: Vec<String> = match found.plain {
        _ if found.character == '\0' => return error,
        // Up to its mate, since half a pair would mend nothing.
        "\"" | "'" => {
            let length = near.clone().skip(1).position(|(_, plain)| plain == Some(found.plain));
            let mended = |(character, plain): (char, _)| match plain == Some(found.plain) {
                true => found.plain.to_owned(),
                false => character.to_string(),
            };
            near.take(length.map_or(1, |inside| inside + 2)).map(mended).collect()
        }
        plain => near.take_while(|(next, _)| *next == found.character).map(|_| plain.to_owned()).collect(),
    };
    error.fix(at, text.len(), text.concat())
}

/// Warns of a character that would keep a name, a verb or a path from ever being matched.
/// `rest` is the source from the string on, and one that is written as an escape is meant.
pub fn in_string(text: &str, source: &Rc<Source>, at: Position, rest: &str) -> Option<Diagnostic> {
    let is_name = || {
        text.len() <= LONGEST_NAME && !text.contains(['.', ',', '!', '?', '\n'])
            || text.starts_with(['.', '/'])
    };
    let is_slip = |character: &char| match character {
        '\u{200b}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => true,
        '\u{a0}' | '\u{202f}' => is_name(),
        _ => false,
    };
    let found = Pasted::of(text.chars().find(is_slip)?)?;
    // Escapes make the source longer than the text, but seldom by this much.
    let mut line = rest.chars().take(2 * text.len()).take_while(|character| *character != '\n');
    let at = moved(at, line.position(|character| character == found.character)?);
    let help = format!("{}, or write `\\u{:04x}` if it is meant", found.cure(), u32::from(found.character));
    Some(
        Diagnostic::warning(format!("this string has {found}"))
            .help(help)
            .fix(at, 1, found.plain)
            .at(source, at),
    )
}

fn moved(at: Position, columns: usize) -> Position {
    Position::new(at.line().unwrap_or(1) as u16, (at.position().unwrap_or(1) + columns) as u16)
}
