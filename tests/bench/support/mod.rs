//! What the workloads share: drivers, clients and a copy of the starter game.

mod client;
mod driver;
mod game;
mod player;

use std::time::Duration;

pub use client::{Client, PASSWORD};
pub use driver::{Driver, Peer};
pub use game::Game;
pub use player::{Player, on_one_thread};

/// The time that `percent` of the times do not exceed.
pub fn percentile(times: &mut [Duration], percent: usize) -> Duration {
    times.sort();
    times[(times.len() - 1) * percent / 100]
}
