//! A whole game in process, with no socket, no disk and no sleep: driven from Rust by a
//! [`Harness`], or from text by a transcript.

mod harness;
mod transcript;

pub use harness::{Connection, Disk, Harness};
pub use transcript::{Replay, replay};
