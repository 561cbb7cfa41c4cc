//! Turns typed bytes into clean lines. It takes one byte at a time, so reads may split anywhere.

use crate::text::printable;

pub const BACKSPACE: u8 = 8;
/// Ctrl-U.
pub const ERASE_LINE: u8 = 21;
const BELL: u8 = 7;
const ESCAPE: u8 = 27;
const DELETE: u8 = 127;

#[derive(Debug, PartialEq)]
pub enum Line {
    Text(String),
    Overlong,
}

pub struct LineEditor {
    limit: usize,
    pending: Vec<u8>,
    overlong: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Typing,
    AfterReturn,
    AfterEscape,
    /// In a sequence such as an arrow key's, which a letter ends.
    InSequence,
    /// In a terminal's report, which a bell or another escape ends.
    InReport,
}

impl LineEditor {
    pub fn new(limit: usize) -> LineEditor {
        LineEditor { limit, pending: Vec::new(), overlong: false, state: State::Typing }
    }

    pub fn feed(&mut self, byte: u8) -> Option<Line> {
        match (std::mem::replace(&mut self.state, State::Typing), byte) {
            (State::AfterReturn, b'\n' | 0) | (State::InReport, BELL) => {}
            (_, b'\r') => {
                self.state = State::AfterReturn;
                return Some(self.take_line());
            }
            (_, b'\n') => return Some(self.take_line()),
            (_, ESCAPE) => self.state = State::AfterEscape,
            (State::AfterEscape, b']' | b'P' | b'X' | b'^' | b'_') | (State::InReport, _) => {
                self.state = State::InReport;
            }
            (State::AfterEscape, b'[' | b'O' | b'!'..=b'/') | (State::InSequence, b' '..=b'?' | b'[') => {
                self.state = State::InSequence
            }
            (State::AfterEscape | State::InSequence, b'0'..=b'~') => {}
            (_, BACKSPACE | DELETE) => self.erase_character(),
            (_, ERASE_LINE) => self.clear(),
            (_, b'\t') => self.push(b' '),
            (_, b' '..) => self.push(byte),
            _ => {}
        }
        None
    }

    fn push(&mut self, byte: u8) {
        if self.pending.len() < self.limit {
            self.pending.push(byte);
        } else {
            self.overlong = true;
        }
    }

    fn erase_character(&mut self) {
        let end = self.pending.len();
        let character_start = (end.saturating_sub(char::MAX_LEN_UTF8)..end)
            .rfind(|&start| str::from_utf8(&self.pending[start..]).is_ok());
        self.pending.truncate(character_start.unwrap_or(end.saturating_sub(1)));
    }

    fn clear(&mut self) {
        self.pending.clear();
        self.overlong = false;
    }

    fn take_line(&mut self) -> Line {
        let line = if self.overlong {
            Line::Overlong
        } else {
            Line::Text(printable(&String::from_utf8_lossy(&self.pending)).into_owned())
        };
        self.clear();
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_becomes_clean_lines() {
        let cases: &[(&[u8], &[&str])] = &[
            (b"a\r\nb\r\0c\nd\r\r\n\nrest", &["a", "b", "c", "d", "", ""]),
            (b"\x08ab\x08c\xc3\xa9\x7f\n", &["ac"]),
            (b"no\x15yes\n", &["yes"]),
            (b"a\tb\0\x07\xc2\x9b\xe2\x80\xae\n", &["a b"]),
            (b"a\x1b[A\x1b[1;5C\x1bOP\x1b[3~\x1bxb\n", &["ab"]),
            (b"a\x1b]0;x\x07b\x1bPy\x1b\\c\x1b[\nd\n", &["abc", "d"]),
            (b"caf\xe9\n", &["caf\u{fffd}"]),
            (b"1234567890\n12345678901\nok\n", &["1234567890", "!", "ok"]),
        ];
        for &(typed, expected) in cases {
            let mut editor = LineEditor::new(10);
            let lines: Vec<_> = typed
                .iter()
                .filter_map(|&byte| editor.feed(byte))
                .map(|line| match line {
                    Line::Text(text) => text,
                    Line::Overlong => "!".into(),
                })
                .collect();
            assert_eq!(lines, expected);
        }
    }
}
