//! The countdown to a shutdown, during which recover is possible everywhere.

use std::time::Duration;

use rhai::ImmutableString;

use super::Game;
use crate::script::hooks;
use crate::world::Moment;

/// Seconds left at each announcement after the first.
const MARKS: [u64; 17] = [3600, 1800, 900, 600, 540, 480, 420, 360, 300, 240, 180, 120, 60, 30, 10, 5, 0];

#[derive(Default)]
pub(super) struct Armageddon {
    pub next_announcement: Option<Duration>,
    reason: ImmutableString,
    /// Everyone has been quit, and only the last commit is awaited.
    has_struck: bool,
    /// The memory alert does not sound again until it is reset, so that a wizard's abort stands.
    was_alerted: bool,
}

impl Game {
    /// Whether armageddon is over and all is on disk.
    pub fn is_finished(&self) -> bool {
        self.is_ending() && self.is_all_on_disk()
    }

    pub(super) fn is_ending(&self) -> bool {
        self.armageddon.has_struck
    }

    pub(super) fn memory_is_low(&mut self) {
        if !std::mem::replace(&mut self.armageddon.was_alerted, true) {
            self.start_armageddon(self.settings().recover.armageddon, "The game is short of memory.".into());
        }
    }

    pub(super) fn reset_memory_alert(&mut self) {
        self.armageddon.was_alerted = false;
    }

    /// A turn that quits everyone now, while there is still room to store their things.
    pub(super) fn run_out_of_memory(&mut self, now: Moment) {
        self.begin_turn(now);
        self.start_armageddon(Duration::ZERO, "The game is too short of memory to go on.".into());
        self.end_turn();
    }

    /// A countdown that is running can be brought forward, but not put off. A reboot gives way to an earlier end.
    pub(super) fn start_armageddon(&mut self, notice: Duration, reason: ImmutableString) {
        let end = self.world.now.get().steady + notice;
        if !notice.is_zero() && self.recovery().armageddon.get().is_some_and(|earlier| earlier <= end) {
            return;
        }
        self.end_reboot("no reboot: the game is shutting down".to_owned());
        if self.is_ending() {
            return;
        }
        self.outbox.log.push((log::Level::Warn, format!("armageddon in {} s. {reason}", notice.as_secs())));
        self.set_countdown(notice, reason);
        self.advance_armageddon();
    }

    pub(super) fn abort_armageddon(&mut self) {
        if self.is_ending() {
            return;
        }
        self.end_reboot("The reboot is called off.".to_owned());
        if self.recovery().armageddon.take().is_some() {
            self.armageddon.next_announcement = None;
            self.outbox.log.push((log::Level::Warn, "armageddon is called off".to_owned()));
            self.tell_master(hooks::ARMAGEDDON_ABORTED, []);
        }
    }

    pub(super) fn advance_armageddon(&mut self) {
        let left = self.count_down();
        if !self.advance_reboot(left) {
            self.announce_armageddon(left);
            if left == 0 {
                self.strike();
            }
        }
    }

    pub(super) fn set_countdown(&mut self, notice: Duration, reason: ImmutableString) {
        self.recovery().armageddon.set(Some(self.world.now.get().steady + notice));
        self.armageddon.reason = reason;
    }

    /// Gives the seconds that are left, and sets the time of the next announcement.
    pub(super) fn count_down(&mut self) -> u64 {
        let end = self.recovery().armageddon.get().unwrap_or_default();
        let left = end.saturating_sub(self.world.now.get().steady).as_secs_f64().ceil() as u64;
        self.armageddon.next_announcement =
            MARKS.iter().find(|mark| **mark < left).map(|mark| end - Duration::from_secs(*mark));
        left
    }

    pub(super) fn announce_armageddon(&mut self, left: u64) {
        self.tell_master(
            hooks::ARMAGEDDON,
            [left.cast_signed().into(), self.armageddon.reason.clone().into()],
        );
    }

    pub(super) fn strike(&mut self) {
        self.armageddon.has_struck = true;
        self.world.players().iter().for_each(|player| self.quit(player));
        self.unload_places();
        self.world.link_ids().into_iter().for_each(|link| self.world.close_link(link));
        self.settle();
        self.turn.commits = true;
    }
}
