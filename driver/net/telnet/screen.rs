//! Lays out text and prompts on a client's screen.

use std::borrow::Cow;
use std::mem::take;

use super::protocol::Telnet;
use crate::net::arrears::PIECE;
use crate::net::{Client, Display};
use crate::text::{printable, printable_in_colour, wrap};

pub struct Screen {
    pub telnet: Telnet,
    client: Client,
    choice: Display,
    /// Pieces of text are joined before wrapping, since several may make one line.
    gathered: String,
    cursor: Cursor,
    /// The one that awaits an answer.
    prompt: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Cursor {
    LineStart,
    AfterText,
    AfterPrompt,
}

impl Screen {
    pub fn new(telnet: Telnet) -> Screen {
        Screen {
            telnet,
            client: Client::default(),
            choice: Display::Auto,
            gathered: String::new(),
            cursor: Cursor::LineStart,
            prompt: String::new(),
        }
    }

    /// Gives the client if it is no longer as it was.
    pub fn reconsider_client(&mut self) -> Option<Client> {
        let client = self.telnet.client();
        (client != self.client).then(|| {
            self.client = client.clone();
            client
        })
    }

    pub fn choose(&mut self, choice: Display) {
        self.choice = choice;
    }

    pub fn add_text(&mut self, text: String) {
        if self.gathered.len() >= PIECE {
            self.flush_whole_rows();
        }
        match self.cleaned(&text) {
            Cow::Borrowed(_) if self.gathered.is_empty() => self.gathered = text,
            cleaned => self.gathered.push_str(&cleaned),
        }
    }

    /// For a program to read.
    pub fn add_unwrapped_lines(&mut self, lines: &str) {
        self.flush_text();
        self.telnet.send_text(lines);
        self.cursor = Cursor::LineStart;
    }

    /// A prompt that text has left behind is drawn again below it, but not read aloud again.
    pub fn end_burst(&mut self) {
        if self.gathered.is_empty() {
            return;
        }
        self.flush_text();
        if !self.prompt.is_empty() && self.cursor == Cursor::LineStart && self.display() != Display::Reader {
            self.draw_prompt();
        }
    }

    pub fn prompt(&mut self, text: String, hidden: bool) {
        self.flush_text();
        if !text.is_empty() {
            self.start_line();
        }
        self.telnet.hide_input(hidden);
        self.prompt = text;
        self.draw_prompt();
    }

    pub fn withdraw_prompt(&mut self) {
        self.prompt.clear();
    }

    pub fn prompt_answered(&mut self) {
        if self.telnet.hides_input() {
            self.telnet.hide_input(false);
            // The client did not show the Enter key either.
            self.start_line();
        }
        self.cursor = Cursor::LineStart;
        self.withdraw_prompt();
    }

    pub fn ask_again(&mut self, complaint: &str) {
        let (prompt, hidden) = (take(&mut self.prompt), self.telnet.hides_input());
        if !hidden {
            self.cursor = Cursor::LineStart;
        }
        self.add_text(complaint.to_owned());
        self.prompt(prompt, hidden);
    }

    fn display(&self) -> Display {
        self.choice.on(&self.client)
    }

    fn cleaned<'a>(&self, text: &'a str) -> Cow<'a, str> {
        if self.display() == Display::Colour { printable_in_colour(text) } else { printable(text) }
    }

    fn flush_text(&mut self) {
        let text = take(&mut self.gathered);
        if !text.is_empty() && self.cursor == Cursor::AfterPrompt {
            self.start_line();
        }
        self.show(&text);
    }

    /// Keeps back the last row, which the next text may continue.
    fn flush_whole_rows(&mut self) {
        let text = take(&mut self.gathered);
        let words = text.trim_end_matches([' ', '\t']);
        let rows = self.laid_out(words);
        let (whole, last) = rows.split_at(rows.rfind('\n').map_or(0, |at| at + 1));
        let last = last.to_owned() + &text[words.len()..];
        if last.len() >= PIECE {
            self.gathered = text;
            return self.flush_text();
        }
        self.gathered = whole.to_owned();
        self.flush_text();
        self.gathered = last;
    }

    fn draw_prompt(&mut self) {
        let prompt = take(&mut self.prompt);
        self.show(&self.cleaned(&prompt));
        self.prompt = prompt;
        self.telnet.mark_prompt();
        if self.cursor == Cursor::AfterText {
            self.cursor = Cursor::AfterPrompt;
        }
    }

    fn start_line(&mut self) {
        if self.cursor != Cursor::LineStart {
            self.telnet.outgoing.buffer().extend(b"\r\n");
            self.cursor = Cursor::LineStart;
        }
    }

    fn show(&mut self, text: &str) {
        self.cursor = match text.as_bytes().last() {
            None => return,
            Some(b'\n') => Cursor::LineStart,
            Some(_) => Cursor::AfterText,
        };
        self.telnet.send_text(&self.laid_out(text));
    }

    fn laid_out<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.display() {
            // A reader pauses at each line's end.
            Display::Reader => text.into(),
            _ => wrap(text, self.client.width),
        }
    }
}
