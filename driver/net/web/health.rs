//! How the game is, known without asking its thread, which may be the trouble.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

/// How much longer than one task the game may be silent.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Health {
    Starting,
    Well,
    CannotSave,
    Stopping,
    Stalled,
}

impl Health {
    pub(super) fn word(self) -> &'static str {
        match self {
            Health::Starting => "starting",
            Health::Well => "ok",
            Health::CannotSave => "cannot save",
            Health::Stopping => "stopping",
            Health::Stalled => "stalled",
        }
    }
}

/// The game's last word on its health, and when it spoke.
#[derive(Clone)]
pub struct Pulse {
    last: Arc<Mutex<(Health, Instant)>>,
    patience: Duration,
}

impl Pulse {
    pub fn new(longest_task: Duration) -> Pulse {
        Pulse { last: Arc::new((Health::Starting, Instant::now()).into()), patience: longest_task + GRACE }
    }

    pub fn beat(&self, health: Health) {
        *self.last() = (health, Instant::now());
    }

    pub(super) fn health(&self) -> Health {
        self.health_at(Instant::now())
    }

    fn health_at(&self, now: Instant) -> Health {
        match *self.last() {
            (Health::Well, then) if now > then + self.patience => Health::Stalled,
            (health, _) => health,
        }
    }

    fn last(&self) -> MutexGuard<'_, (Health, Instant)> {
        self.last.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_that_falls_silent_is_stalled() {
        let (pulse, before) = (Pulse::new(GRACE), Instant::now());
        assert_eq!(pulse.health(), Health::Starting);
        pulse.beat(Health::Well);
        assert_eq!(pulse.health_at(before + 2 * GRACE), Health::Well);
        assert_eq!(pulse.health_at(Instant::now() + 3 * GRACE), Health::Stalled);
    }
}
