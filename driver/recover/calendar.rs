//! The date by which records age. It is the wall clock's, less the jumps that the driver has seen.

use crate::store::Calendar;
use crate::world::Moment;

/// Both clocks are read in whole seconds, so they may seem this far apart with no jump.
const SLACK: i64 = 2;

pub(super) struct Timekeeper {
    now: Moment,
    /// The date of the boot, as the wall clock last had it.
    origin: i64,
    skipped: i64,
    earlier_running: i64,
    pub believes_jumps: bool,
}

impl Timekeeper {
    pub fn new(stored: Calendar, now: Moment) -> Self {
        Self {
            now,
            origin: origin(now),
            skipped: stored.skipped,
            earlier_running: stored.running,
            believes_jumps: false,
        }
    }

    /// Gives the seconds by which the date has jumped, if it has.
    pub fn advance(&mut self, now: Moment) -> Option<i64> {
        self.now = now;
        let jump =
            Some(origin(now) - self.origin).filter(|jump| jump.abs() > SLACK && !self.believes_jumps)?;
        self.origin += jump;
        self.skipped += jump;
        Some(jump)
    }

    pub fn date(&self) -> i64 {
        self.now.wall - self.skipped
    }

    pub fn running(&self) -> i64 {
        self.earlier_running + self.now.steady.as_secs().cast_signed()
    }

    /// A net jump back is forgotten at the next boot. If the clock were mended meanwhile, all would expire.
    pub fn stored(&self) -> Calendar {
        Calendar { skipped: self.skipped.max(0), running: self.running() }
    }
}

fn origin(now: Moment) -> i64 {
    now.wall - now.steady.as_secs().cast_signed()
}
