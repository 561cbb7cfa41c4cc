//! The channel through which a game's owner, on the same machine, asks things of the running game.
//!
//! A connection carries one request and one answer, each as JSON.

#[cfg_attr(not(unix), path = "nowhere.rs")]
mod socket;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;

pub use socket::{Channel, ask};

use crate::store::Character;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Show {
        name: String,
    },
    /// With a password's hash, the character is to be made.
    Rank {
        name: String,
        rank: u8,
        hash: Option<String>,
    },
    Password {
        name: String,
        hash: String,
    },
    Rename {
        name: String,
        new: String,
    },
    Delete {
        name: String,
    },
    Restore {
        name: String,
        character: Character,
    },
    Reboot {
        notice: Duration,
        reason: String,
    },
    /// The answer is JSON: how the reboot went that began this game, or `null` while it is about to end.
    RebootOutcome,
}

/// What to print, or why not.
pub type Answer = Result<String, String>;

/// Someone who waits for an answer. If it is dropped, they hear that the game has ended.
pub struct Caller(oneshot::Sender<Answer>);

impl Caller {
    pub fn new() -> (Self, oneshot::Receiver<Answer>) {
        let (sender, answer) = oneshot::channel();
        (Self(sender), answer)
    }

    /// Never blocks.
    pub fn answer(self, answer: Answer) {
        self.0.send(answer).ok();
    }
}
