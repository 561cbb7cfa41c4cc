//! A script's text.

use std::cell::OnceCell;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{ImmutableString, Position};

pub struct Source {
    /// The in-game path, without a suffix.
    pub path: ImmutableString,
    pub text: String,
    /// The byte at which each line begins.
    lines: OnceCell<Vec<usize>>,
}

/// In a comment, this silences the warnings of its line, or of the next if it stands alone.
pub const ALLOW: &str = "// check: allow";

/// The line that a diagnostic is about.
pub struct Excerpt<'a> {
    /// Counted from 1.
    pub number: usize,
    pub line: &'a str,
    /// In bytes.
    pub span: Range<usize>,
}

impl Source {
    pub fn new(path: impl Into<ImmutableString>, text: &str) -> Rc<Self> {
        let text = text.replace("\r\n", "\n");
        let text = if text.contains('\r') {
            text.split_inclusive('\n').map(settle_lone_crs).collect()
        } else {
            text
        };
        Rc::new(Self { path: path.into(), text, lines: OnceCell::new() })
    }

    /// Those lines alone, with the numbers that they have here.
    pub fn only(&self, lines: RangeInclusive<usize>) -> Rc<Self> {
        let mut text = "\n".repeat(lines.start() - 1);
        text.extend(lines.flat_map(|number| [self.line(number).1, "\n"]));
        Self::new(self.path.clone(), &text)
    }

    pub fn allows(&self, position: Position) -> bool {
        let (number, line) = self.line(position.line().unwrap_or(1));
        line.contains(ALLOW) || number > 1 && self.line(number - 1).1.trim_start().starts_with(ALLOW)
    }

    /// The line of that number, or else the last, with its number.
    fn line(&self, number: usize) -> (usize, &str) {
        let starts = self.lines.get_or_init(|| {
            let later =
                self.text.match_indices('\n').map(|(at, _)| at + 1).filter(|at| *at < self.text.len());
            [0].into_iter().chain(later).collect()
        });
        let number = number.clamp(1, starts.len());
        (number, self.text[starts[number - 1]..].lines().next().unwrap_or_default())
    }

    /// That many characters from a position, or else the word or the one character there.
    pub fn excerpt(&self, position: Position, width: Option<usize>) -> Excerpt<'_> {
        let (number, line) = self.line(position.line().unwrap_or(1));
        let skip = |text: &str, count| text.char_indices().nth(count).map_or(text.len(), |(at, _)| at);
        let start = skip(line, position.position().unwrap_or(1) - 1);
        let rest = &line[start..];
        let word = || rest.chars().take_while(|c| c.is_alphanumeric() || *c == '_').count().max(1);
        Excerpt { number, line, span: start..start + skip(rest, width.unwrap_or_else(word)) }
    }
}

/// Rhai ends a line at a lone CR after `//` or a backtick, and an old Mac does at each. Any other is a character.
fn settle_lone_crs(line: &str) -> String {
    let ends_lines =
        ["//", "`\r", ";\r", "{\r", "}\r"].iter().any(|sign| line.contains(sign)) || line.ends_with('\r');
    if ends_lines { line.replace('\r', "\n") } else { line.to_owned() }
}

/// Whether the file is one of the standard library's.
pub fn is_library(path: &str) -> bool {
    crate::files::area_of(path) == "/std"
}

pub fn is_command(path: &str) -> bool {
    path.starts_with("/cmd/")
}

/// Such a file works for the wizard who typed its command.
pub fn is_wizards_command(path: &str) -> bool {
    path.starts_with("/cmd/wizard/")
}
