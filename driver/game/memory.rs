//! Watches how much memory the driver uses.

use std::time::Duration;

use super::{Event, Game};
use crate::settings::Limits;
use crate::world::Moment;

const INTERVAL: Duration = Duration::from_millis(250);

pub(super) struct MemoryWatch {
    limit: u64,
    checked: Duration,
}

impl MemoryWatch {
    pub fn new(limits: &Limits) -> Self {
        Self { limit: limits.memory, checked: Duration::ZERO }
    }

    /// Memory is checked in an idle game too, since the last task may be what passed the limit.
    pub fn next_due(&self) -> Duration {
        self.checked + INTERVAL
    }

    /// Called after every turn.
    pub fn check(&mut self, game: &mut Game, now: Moment) {
        if now.steady >= self.next_due() {
            self.checked = now.steady;
            if memory_stats::memory_stats().is_some_and(|used| used.physical_mem as u64 > self.limit) {
                game.handle(Event::MemoryLow, now);
            }
        }
    }
}
