//! Lays out text and prompts on a client's screen.

use super::Client;
use super::telnet::Telnet;
use crate::text::{printable, printable_in_colour, wrap};

/// A narrower window is more likely a client's mistake than a real screen.
const LEAST_WIDTH: usize = 20;

pub struct Screen {
    pub telnet: Telnet,
    /// Pieces of text are joined before wrapping, since several may make one line.
    gathered: String,
    cursor: Cursor,
    prompt: String,
    hidden: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Cursor {
    LineStart,
    AfterText,
    AfterPrompt,
}

impl Screen {
    pub fn new() -> Screen {
        Screen {
            telnet: Telnet::new(),
            gathered: String::new(),
            cursor: Cursor::LineStart,
            prompt: String::new(),
            hidden: false,
        }
    }

    pub fn client(&self) -> Client {
        let usual = Client::default();
        let width = self.telnet.width().unwrap_or(usual.width).max(LEAST_WIDTH);
        Client { width, height: self.telnet.height().unwrap_or(usual.height) }
    }

    pub fn add_text(&mut self, text: &str) {
        // A client that has a window has a terminal; one that says nothing may be a program.
        let has_colour = self.telnet.width().is_some();
        self.gathered.push_str(&if has_colour { printable_in_colour(text) } else { printable(text) });
    }

    pub fn flush_text(&mut self) {
        let text = std::mem::take(&mut self.gathered);
        if !text.is_empty() && self.cursor == Cursor::AfterPrompt {
            self.start_line();
        }
        self.show(&text);
    }

    pub fn prompt(&mut self, text: String, hidden: bool) {
        self.flush_text();
        if !text.is_empty() {
            self.start_line();
        }
        self.telnet.hide_input(hidden);
        self.show(&printable(&text));
        self.telnet.mark_prompt();
        if self.cursor == Cursor::AfterText {
            self.cursor = Cursor::AfterPrompt;
        }
        self.prompt = text;
        self.hidden = hidden;
    }

    pub fn prompt_answered(&mut self) {
        if std::mem::take(&mut self.hidden) {
            self.telnet.hide_input(false);
            // The client did not show the Enter key either.
            self.start_line();
        }
        self.cursor = Cursor::LineStart;
        self.prompt.clear();
    }

    /// Refuses an answer that the game never sees, and so will not prompt after.
    pub fn ask_again(&mut self, complaint: &str) {
        let (prompt, hidden) = (std::mem::take(&mut self.prompt), self.hidden);
        if !hidden {
            self.cursor = Cursor::LineStart;
        }
        self.add_text(complaint);
        self.prompt(prompt, hidden);
    }

    fn start_line(&mut self) {
        if self.cursor != Cursor::LineStart {
            self.show("\n");
        }
    }

    fn show(&mut self, text: &str) {
        self.cursor = match text.as_bytes().last() {
            None => return,
            Some(b'\n') => Cursor::LineStart,
            Some(_) => Cursor::AfterText,
        };
        self.telnet.send_text(&wrap(text, self.client().width));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(act: impl FnOnce(&mut Screen), expected: &[u8]) {
        let mut screen = Screen::new();
        screen.telnet.mark_sent(usize::MAX);
        act(&mut screen);
        screen.flush_text();
        let sent = screen.telnet.unsent().escape_ascii().to_string();
        assert_eq!(sent, expected.escape_ascii().to_string());
    }

    #[test]
    fn text_leaves_an_unanswered_prompt_on_its_own_line() {
        let act = |screen: &mut Screen| {
            screen.prompt("> ".into(), false);
            screen.add_text("Rain\x07.\r\n");
            screen.prompt("> ".into(), false);
            screen.prompt_answered();
            screen.add_text("Ok.\n");
        };
        check(act, b"> \xff\xf9\r\nRain.\r\n> \xff\xf9Ok.\r\n");
    }

    #[test]
    fn input_stays_hidden_until_an_answer_is_accepted() {
        let act = |screen: &mut Screen| {
            screen.prompt("P: ".into(), true);
            screen.ask_again("No.\n");
            screen.prompt_answered();
        };
        let expected = b"\xff\xfb\x01P: \xff\xf9\r\nNo.\r\nP: \xff\xf9\xff\xfc\x01\r\n";
        check(act, expected);
    }

    #[test]
    fn pieces_wrap_together_to_the_window() {
        let act = |screen: &mut Screen| {
            for &byte in b"\xff\xfa\x1f\0\x14\0\x18\xff\xf0" {
                screen.telnet.receive(byte);
            }
            screen.add_text("one two three ");
            screen.add_text("four five\n");
        };
        check(act, b"one two three four\r\nfive\r\n");
    }
}
