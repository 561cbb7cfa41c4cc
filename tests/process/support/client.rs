//! A telnet client that answers no negotiation, and waits for text.

use std::io::{BufReader, Bytes, Read, Write};
use std::net::{SocketAddr, TcpStream};

use super::PATIENCE;

pub const PASSWORD: &str = "open sesame";

const IAC: u8 = 255;
const WONT: u8 = 252;
const WILL: u8 = 251;
const DONT: u8 = 254;
const SUBNEGOTIATION: u8 = 250;
const SUBNEGOTIATION_END: u8 = 240;
const ECHO: u8 = 1;

pub struct Client {
    socket: TcpStream,
    incoming: Bytes<BufReader<TcpStream>>,
    hides_typing: bool,
}

impl Client {
    pub(super) fn connect(address: SocketAddr) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self { incoming: BufReader::new(socket.try_clone().unwrap()).bytes(), socket, hides_typing: false }
    }

    pub(super) fn enter(mut self, name: &str, passwords: usize) -> Self {
        self.send(name);
        (0..passwords).for_each(|_| self.send(PASSWORD));
        self
    }

    pub fn send(&mut self, line: &str) {
        self.socket.write_all(format!("{line}\r\n").as_bytes()).unwrap();
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.socket.write_all(bytes).unwrap();
    }

    /// Reads up to the end of `wanted`, and gives all that it read, telnet's commands too.
    pub fn expect_bytes(&mut self, wanted: &[u8]) -> String {
        let mut bytes = Vec::new();
        while !bytes.ends_with(wanted) {
            bytes.push(self.next_byte().unwrap_or_else(|| panic!("read only {}", bytes.escape_ascii())));
        }
        bytes.escape_ascii().to_string()
    }

    /// Reads up to the end of `wanted`, and gives all that it read. Each run of white space is
    /// read as one space, so that wrapping does not matter.
    #[track_caller]
    pub fn expect(&mut self, wanted: &str) -> String {
        match self.read_until(wanted) {
            Ok(text) => text,
            Err(text) => panic!("expected {wanted:?}, but read only {text:?}"),
        }
    }

    /// As `ask`, of a driver that may be killed meanwhile. The error holds what did arrive.
    pub fn try_ask(&mut self, line: &str, wanted: &str) -> Result<String, String> {
        self.socket.write_all(format!("{line}\r\n").as_bytes()).map_err(|_| String::new())?;
        self.read_until(wanted)
    }

    #[track_caller]
    pub fn ask(&mut self, line: &str, wanted: &str) -> String {
        self.send(line);
        self.expect(wanted)
    }

    /// Reads until the driver hangs up.
    #[track_caller]
    pub fn expect_close(mut self) {
        self.incoming.try_for_each(|byte| byte.map(drop)).expect("the driver hangs up");
    }

    /// Whether, in all that has been read, the server's last word was to turn local echo off.
    pub fn hides_typing(&self) -> bool {
        self.hides_typing
    }

    fn read_until(&mut self, wanted: &str) -> Result<String, String> {
        let (mut text, started) = (Vec::new(), std::time::Instant::now());
        while !text.ends_with(wanted.as_bytes()) {
            // A game that goes on talking never lets a read time out.
            match self.next_of_text().filter(|_| started.elapsed() < PATIENCE) {
                Some(byte) if !byte.is_ascii_whitespace() => text.push(byte),
                Some(_) if text.ends_with(b" ") => {}
                Some(_) => text.push(b' '),
                None => return Err(String::from_utf8_lossy(&text).into_owned()),
            }
        }
        Ok(String::from_utf8_lossy(&text).into_owned())
    }

    fn next_of_text(&mut self) -> Option<u8> {
        loop {
            let byte = self.next_byte()?;
            if byte != IAC {
                return Some(byte);
            }
            match self.next_byte()? {
                verb @ WILL..=DONT => {
                    let option = self.next_byte()?;
                    if option == ECHO && matches!(verb, WILL | WONT) {
                        self.hides_typing = verb == WILL;
                    }
                }
                SUBNEGOTIATION => while self.next_byte()? != SUBNEGOTIATION_END {},
                _ => {}
            }
        }
    }

    fn next_byte(&mut self) -> Option<u8> {
        self.incoming.next()?.ok()
    }
}
