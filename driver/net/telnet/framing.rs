//! Separates data from commands (RFC 854 and 855).

use super::codes::{DO, DONT, IAC, SB, SE, WILL, WONT};

pub enum Frame {
    Data(u8),
    Command(u8),
    Negotiation {
        verb: u8,
        option: u8,
    },
    /// A subnegotiation: the option, then its payload.
    Block(Vec<u8>),
}

pub struct Framing {
    /// A longer block is dropped whole.
    longest_block: usize,
    state: State,
    block: Vec<u8>,
}

#[derive(Default)]
enum State {
    #[default]
    Data,
    Command,
    Verb(u8),
    Block,
    CommandInBlock,
}

impl Framing {
    pub fn new(longest_block: usize) -> Framing {
        Framing { longest_block, state: State::Data, block: Vec::new() }
    }

    pub fn feed(&mut self, byte: u8) -> Option<Frame> {
        match (std::mem::take(&mut self.state), byte) {
            (State::Data, IAC) => self.state = State::Command,
            (State::Data, _) | (State::Command, IAC) => return Some(Frame::Data(byte)),
            (State::Verb(verb), option) => return Some(Frame::Negotiation { verb, option }),
            (State::Block, IAC) => self.state = State::CommandInBlock,
            (State::Block, _) | (State::CommandInBlock, IAC) => {
                self.state = State::Block;
                if self.block.len() <= self.longest_block {
                    self.block.push(byte);
                }
            }
            (State::CommandInBlock, SE) => {
                let block = std::mem::take(&mut self.block);
                return (block.len() <= self.longest_block).then_some(Frame::Block(block));
            }
            // Any other command in a block means that its end was lost.
            (State::Command | State::CommandInBlock, _) => {
                self.block.clear();
                match byte {
                    WILL | WONT | DO | DONT => self.state = State::Verb(byte),
                    SB => self.state = State::Block,
                    _ => return Some(Frame::Command(byte)),
                }
            }
        }
        None
    }
}
