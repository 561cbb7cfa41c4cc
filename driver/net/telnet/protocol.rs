//! The server's side of telnet, with no I/O: bytes go in, and bytes to send pile up.
//!
//! A new option takes a row in [`OPTIONS`], and arms in `switched` and `receive_block`.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::charset::{self, Charset};
use super::codes::option::{BINARY, CHARSET, ECHO, END_OF_RECORD, GMCP, MCCP2, MSSP, NAWS, TTYPE};
use super::codes::{
    DO, DONT, EC, EL, EOR, GA, IAC, MSSP_VALUE, MSSP_VARIABLE, SB, SE, TTYPE_IS, TTYPE_SEND, WILL, WONT,
};
use super::framing::{Frame, Framing};
use super::negotiation::Negotiation;
use super::outgoing::Outgoing;
use super::terminal::Terminal;
use crate::net::line_editor::{BACKSPACE, ERASE_LINE};
use crate::net::{Client, Display, Gmcp};

/// A narrower window is more likely a client's mistake than a real screen.
const LEAST_WIDTH: usize = 20;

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
    /// The same, but dear to start, so refused after it has once been on.
    Once,
}

/// Every other option is refused, but for ECHO while input is hidden.
const OPTIONS: [(Side, u8, Use); 8] = [
    // Without it, `telnet` takes some bytes of UTF-8 for Ctrl-C and the like.
    (Side::Client, BINARY, Use::Always),
    (Side::Server, END_OF_RECORD, Use::Always),
    (Side::Client, NAWS, Use::Always),
    (Side::Client, TTYPE, Use::Always),
    (Side::Server, CHARSET, Use::Always),
    (Side::Server, MSSP, Use::Once),
    (Side::Server, MCCP2, Use::Once),
    (Side::Server, GMCP, Use::Always),
];

pub enum Received {
    /// One that the player typed, in UTF-8.
    Byte(u8),
    /// One that the player typed in another character set.
    Character(char),
    Gmcp(Gmcp),
    StatusWanted,
    /// [`Telnet::client`] may have changed.
    Description,
}

pub struct Telnet {
    pub outgoing: Outgoing,
    framing: Framing,
    options: [Negotiation; OPTIONS.len()],
    has_been_on: [bool; OPTIONS.len()],
    hides_input: bool,
    width: u16,
    height: u16,
    terminal: Terminal,
    charset: Charset,
    compressors: Arc<Semaphore>,
}

impl Telnet {
    pub fn new(longest_block: usize, compressors: Arc<Semaphore>) -> Telnet {
        let mut telnet = Telnet {
            outgoing: Outgoing::default(),
            framing: Framing::new(longest_block),
            options: [Negotiation::OFF; OPTIONS.len()],
            has_been_on: [false; OPTIONS.len()],
            hides_input: false,
            width: 0,
            height: 0,
            terminal: Terminal::default(),
            charset: Charset::Utf8,
            compressors,
        };
        for (side, option, _) in OPTIONS {
            let is_possible = option != MCCP2 || telnet.compressors.available_permits() > 0;
            telnet.request(side, option, is_possible);
        }
        telnet
    }

    /// Takes a byte from the wire.
    pub fn receive(&mut self, byte: u8) -> Option<Received> {
        match self.framing.feed(byte)? {
            Frame::Data(byte) if self.charset == Charset::Latin1 => Some(Received::Character(byte.into())),
            Frame::Data(byte) => Some(Received::Byte(byte)),
            Frame::Command(EC) => Some(Received::Byte(BACKSPACE)),
            Frame::Command(EL) => Some(Received::Byte(ERASE_LINE)),
            Frame::Command(_) => None,
            Frame::Negotiation { verb, option } => self.receive_negotiation(verb, option),
            Frame::Block(block) => self.receive_block(&block),
        }
    }

    pub fn client(&self) -> Client {
        let usual = Client::default();
        // A client that has a window has a terminal; one that says nothing may be a program.
        let guess = if self.width > 0 { Display::Colour } else { Display::Plain };
        Client {
            name: self.terminal.name().to_owned(),
            width: if self.width > 0 { usize::from(self.width).max(LEAST_WIDTH) } else { usual.width },
            height: if self.height > 0 { self.height.into() } else { usual.height },
            display: self.terminal.display().unwrap_or(guess),
            gmcp: self.is_on(Side::Server, GMCP),
        }
    }

    /// `text` has no CR.
    pub fn send_text(&mut self, text: &str) {
        let buffer = self.outgoing.buffer();
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                buffer.extend(b"\r\n");
            }
            self.charset.encode(line, buffer);
        }
    }

    pub fn mark_prompt(&mut self) {
        let mark = if self.is_on(Side::Server, END_OF_RECORD) { EOR } else { GA };
        self.outgoing.buffer().extend([IAC, mark]);
    }

    /// A client stops echoing when we offer to do it instead. No answer is awaited: TinTin++ gives none
    /// to WONT, and the next password would show. It cannot loop, since only DO is ever answered.
    pub fn hide_input(&mut self, hidden: bool) {
        if std::mem::replace(&mut self.hides_input, hidden) != hidden {
            self.send_negotiation(Side::Server, ECHO, hidden);
        }
    }

    pub fn hides_input(&self) -> bool {
        self.hides_input
    }

    pub fn send_gmcp(&mut self, message: &Gmcp) {
        if self.is_on(Side::Server, GMCP) {
            self.send_block(&[&[GMCP], message.as_str().as_bytes()]);
        }
    }

    pub fn send_status(&mut self, variables: &[(String, Vec<String>)]) {
        let mut block = vec![MSSP];
        let mut add = |mark, text: &str| {
            block.push(mark);
            block.extend(text.bytes().filter(|byte| !byte.is_ascii_control()));
        };
        for (name, values) in variables {
            add(MSSP_VARIABLE, name);
            values.iter().for_each(|value| add(MSSP_VALUE, value));
        }
        self.send_block(&[&block]);
    }

    fn is_on(&self, side: Side, option: u8) -> bool {
        row_of(side, option).is_some_and(|row| self.options[row].is_on())
    }

    fn request(&mut self, side: Side, option: u8, on: bool) {
        let Some(row) = row_of(side, option) else {
            return;
        };
        if let Some(on) = self.options[row].request(on) {
            self.send_negotiation(side, option, on);
        }
    }

    fn receive_negotiation(&mut self, verb: u8, option: u8) -> Option<Received> {
        let side = match verb {
            WILL | WONT => Side::Client,
            _ => Side::Server,
        };
        let offered = matches!(verb, WILL | DO);
        let Some(row) = row_of(side, option) else {
            if offered && !(self.hides_input && (verb, option) == (DO, ECHO)) {
                self.send_negotiation(side, option, false);
            }
            return None;
        };
        let (_, _, usage) = OPTIONS[row];
        let is_welcome = usage == Use::Always || !self.has_been_on[row];
        let was_on = self.options[row].is_on();
        if let Some(on) = self.options[row].receive(offered, is_welcome) {
            self.send_negotiation(side, option, on);
        }
        let is_on = self.options[row].is_on();
        self.has_been_on[row] |= is_on;
        if is_on == was_on { None } else { self.switched(option, is_on) }
    }

    fn switched(&mut self, option: u8, on: bool) -> Option<Received> {
        match (option, on) {
            (TTYPE, true) => {
                self.terminal = Terminal::default();
                self.send_block(&[&[TTYPE, TTYPE_SEND]]);
            }
            (CHARSET, true) => self.send_block(&[&[CHARSET, charset::REQUEST], charset::OFFER]),
            (MSSP, true) => return Some(Received::StatusWanted),
            (MCCP2, true) => match self.compressors.clone().try_acquire_owned() {
                Ok(place) => {
                    self.send_block(&[&[MCCP2]]);
                    self.outgoing.start_compressing(place);
                }
                Err(_) => self.request(Side::Server, MCCP2, false),
            },
            (MCCP2, false) => self.outgoing.stop_compressing(),
            (GMCP, _) => return Some(Received::Description),
            _ => {}
        }
        None
    }

    fn receive_block(&mut self, block: &[u8]) -> Option<Received> {
        match *block {
            [NAWS, high, low, rows_high, rows_low] => {
                self.width = u16::from_be_bytes([high, low]);
                self.height = u16::from_be_bytes([rows_high, rows_low]);
                return Some(Received::Description);
            }
            [TTYPE, TTYPE_IS, ref answer @ ..] if self.is_on(Side::Client, TTYPE) => {
                if self.terminal.hear(answer) {
                    self.send_block(&[&[TTYPE, TTYPE_SEND]]);
                }
                return Some(Received::Description);
            }
            [CHARSET, charset::ACCEPTED, ref name @ ..] => {
                self.charset = Charset::named(name).unwrap_or(self.charset);
            }
            [CHARSET, charset::REQUEST, ref offer @ ..] => match Charset::choose(offer) {
                Some((charset, name)) => {
                    self.charset = charset;
                    self.send_block(&[&[CHARSET, charset::ACCEPTED], name]);
                }
                None => self.send_block(&[&[CHARSET, charset::REJECTED]]),
            },
            [GMCP, ref message @ ..] if self.is_on(Side::Server, GMCP) => {
                return Gmcp::parse(&String::from_utf8_lossy(message)).map(Received::Gmcp);
            }
            _ => {}
        }
        None
    }

    /// No part has a byte 255: each is an option's codes, or UTF-8.
    fn send_block(&mut self, parts: &[&[u8]]) {
        let buffer = self.outgoing.buffer();
        buffer.extend([IAC, SB]);
        parts.iter().for_each(|part| buffer.extend(*part));
        buffer.extend([IAC, SE]);
    }

    fn send_negotiation(&mut self, side: Side, option: u8, on: bool) {
        let verb = match (side, on) {
            (Side::Server, true) => WILL,
            (Side::Server, false) => WONT,
            (Side::Client, true) => DO,
            (Side::Client, false) => DONT,
        };
        self.outgoing.buffer().extend([IAC, verb, option]);
    }
}

fn row_of(side: Side, option: u8) -> Option<usize> {
    OPTIONS.iter().position(|&(performer, number, _)| (performer, number) == (side, option))
}
