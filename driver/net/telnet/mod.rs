//! The server's side of telnet, with no I/O: bytes go in, and bytes to send pile up.
//!
//! A new option takes a row in [`OPTIONS`] and, if it has blocks, an arm in `receive_block`.

mod codes;
mod framing;
mod negotiation;

use super::line_editor::{BACKSPACE, ERASE_LINE};
use codes::option::{ECHO, END_OF_RECORD, NAWS};
use codes::{DO, DONT, EC, EL, EOR, GA, IAC, WILL, WONT};
use framing::{Frame, Framing};
use negotiation::Negotiation;

/// Who performs an option.
#[derive(Clone, Copy, PartialEq)]
enum Side {
    Server,
    Client,
}

#[derive(Clone, Copy, PartialEq)]
enum Use {
    /// Asked for on connecting, and welcome at any time.
    Always,
    /// Refused unless we asked for it.
    OnRequest,
}

/// Every other option is refused.
const OPTIONS: [(Side, u8, Use); 3] = [
    (Side::Server, ECHO, Use::OnRequest),
    (Side::Server, END_OF_RECORD, Use::Always),
    (Side::Client, NAWS, Use::Always),
];

/// The buffer's size between bursts.
const IDLE_CAPACITY: usize = 4096;

pub struct Telnet {
    framing: Framing,
    options: [Negotiation; OPTIONS.len()],
    client_negotiates: bool,
    width: u16,
    height: u16,
    unsent: Vec<u8>,
}

impl Telnet {
    pub fn new() -> Telnet {
        let mut telnet = Telnet {
            framing: Framing::default(),
            options: [Negotiation::OFF; OPTIONS.len()],
            client_negotiates: false,
            width: 0,
            height: 0,
            unsent: Vec::new(),
        };
        for (side, option, usage) in OPTIONS {
            telnet.request(side, option, usage == Use::Always);
        }
        telnet
    }

    /// Takes a byte from the wire, and gives it back if the player typed it.
    pub fn receive(&mut self, byte: u8) -> Option<u8> {
        match self.framing.feed(byte)? {
            Frame::Data(byte) => return Some(byte),
            Frame::Command(EC) => return Some(BACKSPACE),
            Frame::Command(EL) => return Some(ERASE_LINE),
            Frame::Command(_) => {}
            Frame::Negotiation { verb, option } => self.receive_negotiation(verb, option),
            Frame::Block(block) => self.receive_block(&block),
        }
        None
    }

    pub fn height(&self) -> Option<usize> {
        (self.height > 0).then_some(self.height.into())
    }

    /// The width of the client's window, once it is known.
    pub fn width(&self) -> Option<usize> {
        (self.width > 0).then_some(self.width.into())
    }

    /// `text` has no CR. UTF-8 has no byte 255, so nothing needs doubling.
    pub fn send_text(&mut self, text: &str) {
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                self.unsent.extend(b"\r\n");
            }
            self.unsent.extend(line.as_bytes());
        }
    }

    pub fn mark_prompt(&mut self) {
        let row = row_of(Side::Server, END_OF_RECORD);
        let agreed = row.is_some_and(|row| self.options[row].is_on());
        self.unsent.extend([IAC, if agreed { EOR } else { GA }]);
    }

    /// A client stops echoing when we offer to do it instead.
    pub fn hide_input(&mut self, hidden: bool) {
        self.request(Side::Server, ECHO, hidden);
    }

    pub fn unsent(&self) -> &[u8] {
        &self.unsent
    }

    /// Forgets up to `count` bytes from the start of [`Self::unsent`].
    pub fn mark_sent(&mut self, count: usize) {
        self.unsent.drain(..count.min(self.unsent.len()));
        if self.unsent.is_empty() {
            self.unsent.shrink_to(IDLE_CAPACITY);
        }
    }

    fn request(&mut self, side: Side, option: u8, on: bool) {
        let Some(row) = row_of(side, option) else {
            return;
        };
        let state = &mut self.options[row];
        // Some clients obey but never answer; waiting would leave their echo off for good.
        if !self.client_negotiates && *state == (Negotiation::Asked { on: !on, reversed: false }) {
            state.assume_granted();
        }
        if let Some(on) = state.request(on) {
            self.send_negotiation(side, option, on);
        }
    }

    fn receive_negotiation(&mut self, verb: u8, option: u8) {
        self.client_negotiates = true;
        let side = match verb {
            WILL | WONT => Side::Client,
            _ => Side::Server,
        };
        let offered = matches!(verb, WILL | DO);
        let reply = match row_of(side, option) {
            Some(row) => {
                let (_, _, usage) = OPTIONS[row];
                self.options[row].receive(offered, usage == Use::Always)
            }
            None => offered.then_some(false),
        };
        if let Some(on) = reply {
            self.send_negotiation(side, option, on);
        }
    }

    fn receive_block(&mut self, block: &[u8]) {
        if let [NAWS, high, low, rows_high, rows_low] = *block {
            self.width = u16::from_be_bytes([high, low]);
            self.height = u16::from_be_bytes([rows_high, rows_low]);
        }
    }

    fn send_negotiation(&mut self, side: Side, option: u8, on: bool) {
        let verb = match (side, on) {
            (Side::Server, true) => WILL,
            (Side::Server, false) => WONT,
            (Side::Client, true) => DO,
            (Side::Client, false) => DONT,
        };
        self.unsent.extend([IAC, verb, option]);
    }
}

fn row_of(side: Side, option: u8) -> Option<usize> {
    OPTIONS.iter().position(|&(performer, number, _)| (performer, number) == (side, option))
}

#[cfg(test)]
mod tests {
    use super::codes::{SB, SE};
    use super::*;

    fn typed(telnet: &mut Telnet, bytes: &[u8]) -> Vec<u8> {
        bytes.iter().filter_map(|&it| telnet.receive(it)).collect()
    }

    /// All that is sent since the last call, once `bytes` have arrived.
    fn sent_after(telnet: &mut Telnet, bytes: &[u8]) -> Vec<u8> {
        typed(telnet, bytes);
        std::mem::take(&mut telnet.unsent)
    }

    #[test]
    fn answers_are_not_answered_and_strangers_are_refused() {
        let telnet = &mut Telnet::new();
        let opening = sent_after(telnet, &[IAC, DO, 25, IAC, WILL, 31, IAC, WILL, 31]);
        assert_eq!(opening, [IAC, WILL, 25, IAC, DO, 31]);
        assert_eq!(sent_after(telnet, &[IAC, DO, 86]), [IAC, WONT, 86]);
        assert_eq!(sent_after(telnet, &[IAC, DO, ECHO]), [IAC, WONT, ECHO]);
        assert_eq!(sent_after(telnet, &[IAC, WILL, 24]), [IAC, DONT, 24]);
        assert!(sent_after(telnet, &[IAC, WONT, 24, IAC, DONT, 86]).is_empty());
        telnet.mark_prompt();
        assert_eq!(telnet.unsent(), [IAC, EOR]);
    }

    #[test]
    fn a_second_password_waits_for_the_answer_about_the_first() {
        let telnet = &mut Telnet::new();
        telnet.hide_input(true);
        sent_after(telnet, &[IAC, DO, ECHO]);
        telnet.hide_input(false);
        telnet.hide_input(true);
        assert_eq!(sent_after(telnet, &[]), [IAC, WONT, ECHO]);
        assert_eq!(sent_after(telnet, &[IAC, DONT, ECHO]), [IAC, WILL, ECHO]);
    }

    #[test]
    fn the_window_size_is_undoubled() {
        let telnet = &mut Telnet::new();
        typed(telnet, &[IAC, SB, NAWS, 0, IAC, IAC, 0, 24, IAC, SE]);
        assert_eq!(telnet.width(), Some(255));
        typed(telnet, &[IAC, SB, NAWS, 0, 0, 0, 0, IAC, SE]);
        assert_eq!(telnet.width(), None);
    }

    #[test]
    fn a_command_ends_a_block_whose_end_was_lost() {
        let bytes = [b'a', IAC, IAC, IAC, SB, 24, 0, IAC, WONT, 24, b'b'];
        assert_eq!(typed(&mut Telnet::new(), &bytes), [b'a', 255, b'b']);
    }
}
