//! Watches how much memory the driver uses, and ends the game in order before the host ends it.

use std::time::Duration;

use super::{Event, Game};
use crate::script::memory;
use crate::settings::{Caps, Limits};
use crate::world::Moment;

const INTERVAL: Duration = Duration::from_millis(250);
/// Memory that is given back sooner, such as a burst of output, sounds no alert.
const PATIENCE: Duration = Duration::from_secs(1);
/// However low `limits.memory` is, a countdown may use this much more.
const LEAST_GRACE: u64 = 256 << 20;

/// The marks are resident sizes, in bytes.
pub(super) struct MemoryWatch {
    alert_mark: u64,
    /// Above `alert_mark` once that has been passed, so that only more growth overrules an abort.
    next_alert: u64,
    passed_at: Option<Duration>,
    hard_mark: u64,
    /// A `ulimit` also counts what was never touched, so the marks alone would come too late.
    least_headroom: u64,
    headroom: u64,
    checked: Duration,
}

impl MemoryWatch {
    pub fn new(limits: &Limits) -> Self {
        let headroom = Caps::of_host().headroom();
        let room = headroom.saturating_add(resident());
        let alert_mark = limits.memory.min(room / 5 * 3);
        let grace = (limits.memory / 2).max(LEAST_GRACE);
        Self {
            alert_mark,
            next_alert: alert_mark,
            passed_at: None,
            hard_mark: limits.memory.saturating_add(grace).min(room / 5 * 4),
            least_headroom: room / 8,
            headroom,
            checked: Duration::ZERO,
        }
    }

    /// Memory is checked in an idle game too, since other threads use it as well.
    pub fn next_due(&self) -> Duration {
        self.checked + INTERVAL
    }

    /// Called after every turn. It looks when it is due, or when the turns have used much memory.
    pub fn check(&mut self, game: &mut Game, now: Moment) {
        if now.steady < self.next_due() && memory::headroom() == self.headroom {
            return;
        }
        self.checked = now.steady;
        let mut used = self.measure();
        if game.is_ending() {
            return;
        }
        if used > self.next_alert || self.is_critical(used) {
            memory::release_spare_memory();
            used = self.measure();
        }
        self.passed_at = (used > self.next_alert).then(|| self.passed_at.unwrap_or(now.steady));
        if self.is_critical(used) {
            game.run_out_of_memory(now);
        } else if self.passed_at.is_some_and(|then| now.steady >= then + PATIENCE) {
            self.next_alert = used + used / 8;
            game.reset_memory_alert();
            game.handle(Event::MemoryLow, now);
        } else if used < self.alert_mark - self.alert_mark / 8 {
            self.next_alert = self.alert_mark;
        }
    }

    fn measure(&mut self) -> u64 {
        self.headroom = memory::measure_headroom();
        resident()
    }

    fn is_critical(&self, used: u64) -> bool {
        used > self.hard_mark || self.headroom < self.least_headroom
    }
}

impl Game {
    /// Drops the game in a process that goes on.
    pub fn give_back_memory(self) {
        drop(self);
        memory::release_spare_memory();
    }
}

fn resident() -> u64 {
    memory_stats::memory_stats().map_or(0, |used| used.physical_mem as u64)
}
