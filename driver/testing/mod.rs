//! A whole game in process, with no socket, no disk and no sleep: driven from Rust by a
//! [`Harness`], or from text by a transcript.

mod harness;
mod outside;
mod setup;
mod transcript;

pub use harness::{Connection, Disk, Harness};
pub(crate) use setup::Setup;
#[cfg(fuzzing)]
pub(crate) use transcript::fuzzing;
pub use transcript::{Replay, replay};
