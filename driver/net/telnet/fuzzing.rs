//! Properties of the telnet protocol and the line editor.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::codes::IAC;
use super::framing::{Frame, Framing};
use super::protocol::{Received, Telnet};
use crate::net::line_editor::{Line, LineEditor};
use crate::text::printable;

/// Low, so that short inputs pass it.
const LIMIT: usize = 48;

/// What a client sends. Its length decides whether a compressor is free, and whether input is hidden.
pub fn telnet(bytes: &[u8]) {
    let compressors = bytes.len() % 2;
    let mut telnet = Telnet::new(LIMIT, Arc::new(Semaphore::new(compressors)));
    telnet.hide_input(bytes.len() % 4 >= 2);
    let mut editor = LineEditor::new(LIMIT);
    let mut typed = |byte| {
        if let Some(Line::Text(line)) = editor.feed(byte) {
            assert!(line.chars().count() <= LIMIT);
            assert!(printable(&line) == line && !line.contains(char::is_control));
        }
    };
    for &byte in bytes {
        match telnet.receive(byte) {
            Some(Received::Byte(byte)) => typed(byte),
            Some(Received::Character(character)) => character.to_string().bytes().for_each(&mut typed),
            Some(Received::Gmcp(message)) => assert!(message.as_str().chars().count() <= LIMIT),
            Some(Received::Description) => {
                let client = telnet.client();
                assert!(client.width > 0 && client.height > 0 && !client.name.contains(char::is_control));
            }
            _ => {}
        }
    }
    let answer = telnet.outgoing.unsent();
    assert!(answer.len() <= 100 + 8 * bytes.len(), "a client cannot have its bytes multiplied");
    if compressors == 0 {
        assert!(data_of(answer).is_empty(), "only commands are answered");
    }
    let doubled = bytes.iter().flat_map(|&byte| std::iter::repeat_n(byte, if byte == IAC { 2 } else { 1 }));
    assert_eq!(data_of(&doubled.collect::<Vec<_>>()), bytes);
}

fn data_of(wire: &[u8]) -> Vec<u8> {
    let mut framing = Framing::new(LIMIT);
    let frames = wire.iter().filter_map(|&byte| framing.feed(byte));
    frames.filter_map(|frame| if let Frame::Data(byte) = frame { Some(byte) } else { None }).collect()
}
