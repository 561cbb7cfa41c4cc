//! What the first process and a child say to each other: a greeting, and then encoded messages,
//! each after its length.
//!
//! They may be of different releases. A change to any type that is sent, or to what the web page and
//! its WebSocket say to each other, needs a new [`VERSION`].

use std::ffi::OsString;
use std::io::{self, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::encoding;
use crate::net::{Event, Health, LinkId, Output, Page};

pub const VERSION: &str = "1";
/// A child's first words, which no other program would say.
pub const GREETING: &[u8] = b"rhaimud relay\n";
/// Room for more than this is made only as the bytes come.
const LONGEST_BELIEVED: u64 = 1 << 20;
/// The first byte of [`FromGame::Output`].
const OUTPUT_TAG: u8 = 2;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Trial,
    Game,
}

/// How to start the next child.
#[derive(Clone, Serialize, Deserialize)]
pub struct Launcher {
    pub(super) binary: OsString,
    pub(super) options: Vec<OsString>,
}

/// A handover is JSON, which the first process passes from child to child unread.
#[derive(Serialize, Deserialize)]
pub enum ToGame {
    Begin {
        role: Role,
        launcher: Launcher,
        handover: String,
    },
    Events(Vec<Event>),
    /// The answer to `Leaving`. Later events wait for the next game.
    NoMore,
}

#[derive(Serialize, Deserialize)]
pub enum FromGame {
    /// It has booted, and has committed nothing yet.
    Ready {
        page: Page,
    },
    Failed(String),
    Output(Vec<(LinkId, Output)>, Health),
    Leaving,
    /// The store is free.
    Ended {
        handover: Option<String>,
    },
}

/// Replaces what `frame` holds, and keeps its room.
pub fn fill(frame: &mut Vec<u8>, message: &impl Serialize) {
    frame.clear();
    frame.extend([0; size_of::<u64>()]);
    encoding::append(frame, message);
    let length = frame.len() - size_of::<u64>();
    frame[..size_of::<u64>()].copy_from_slice(&(length as u64).to_le_bytes());
}

pub fn write(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut frame = Vec::new();
    fill(&mut frame, message);
    pipe.write_all(&frame)
}

pub fn read<T: DeserializeOwned>(pipe: &mut impl Read) -> io::Result<T> {
    decode(&read_bytes(pipe)?)
}

pub fn read_bytes(pipe: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut length = [0; size_of::<u64>()];
    pipe.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    let mut bytes = Vec::with_capacity(length.min(LONGEST_BELIEVED) as usize);
    if pipe.take(length).read_to_end(&mut bytes)? as u64 != length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(bytes)
}

pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    encoding::decode(bytes).map_err(io::Error::other)
}

pub fn is_output(bytes: &[u8]) -> bool {
    bytes.first() == Some(&OUTPUT_TAG)
}

pub fn output_in(bytes: &[u8]) -> Option<(Vec<(LinkId, Output)>, Health)> {
    if let Ok(FromGame::Output(batch, health)) = decode(bytes) { Some((batch, health)) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::{Client, Display, Gmcp, Transport, http};

    fn sent(message: &impl Serialize) -> Vec<u8> {
        let mut pipe = Vec::new();
        write(&mut pipe, message).unwrap();
        assert!(read_bytes(&mut &pipe[..pipe.len() - 1]).is_err());
        read_bytes(&mut &pipe[..]).unwrap()
    }

    fn bytes_of(message: &impl Serialize) -> String {
        sent(message).iter().map(|byte| format!("{byte:02x}")).collect()
    }

    #[test]
    fn the_messages_are_those_of_this_version() {
        let (link, message) = (7, Gmcp::new("A", "1").unwrap());
        let events = vec![
            Event::Opened { link, address: [192, 0, 2, 1].into(), transport: Transport::Web },
            Event::Described { link, client: Client::default() },
            Event::Line { link, text: "a".to_owned() },
            Event::Gmcp { link, message: message.clone() },
            Event::StatusWanted { link },
            Event::Closed { link },
            Event::Signal,
        ];
        let output = [
            Output::Text("a".to_owned()),
            Output::Prompt { text: "b".to_owned(), hidden: true },
            Output::Gmcp(message),
            Output::Status(vec![("c".to_owned(), vec!["d".to_owned()])]),
            Output::Display(Display::Reader),
            Output::Taken,
            Output::Close,
        ];
        let output = FromGame::Output(output.map(|output| (link, output)).into(), Health::Stalled);
        assert!(is_output(&sent(&output)));
        assert_eq!(
            [VERSION, &bytes_of(&ToGame::Events(events)), &bytes_of(&output)],
            [
                "1",
                "0107000700c00002010201070050180200020701610307034120310407050706",
                "020707000161070101620107020341203107030101630101640704030705070604"
            ]
        );
    }

    #[test]
    fn so_are_a_request_and_its_response() {
        let (method, target, body) = ("a".to_owned(), "b".to_owned(), "c".to_owned());
        let headers = vec![("d".to_owned(), "e".to_owned())];
        let request = http::Request { method, target, headers: headers.clone(), body: body.clone() }.into();
        let event = Event::Request { link: 7, address: [192, 0, 2, 1].into(), request };
        let output = Output::Response(http::Response { status: 200, headers, body }.into());
        assert_eq!(
            [bytes_of(&event), bytes_of(&output)],
            ["070700c00002010161016201016401650163", "07c801016401650163"]
        );
    }
}
