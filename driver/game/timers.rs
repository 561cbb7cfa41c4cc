//! All that happens because time has passed, one piece of work at a time.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use rhai::ImmutableString;

use super::Game;
use crate::script::Actor;
use crate::world::Moment;

/// The wall clock can jump, so a wait for a date is cut into pieces no longer than this.
const LONGEST_WAIT_FOR_A_DATE: i64 = 60;
const RETRY_OF_A_QUIT: Duration = Duration::from_secs(60);

#[derive(Clone, Copy)]
pub(super) enum Timer {
    Autosave,
    LinkDead,
    QuitAgain,
}

/// Each player has at most one timer.
#[derive(Default)]
pub(super) struct Timers {
    by_due: BTreeMap<(Duration, ImmutableString), Timer>,
    due_of: HashMap<ImmutableString, Duration>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Armageddon,
    Reload,
    /// What `begin_turn` and `end_turn` do by themselves.
    Routine,
    Alarm,
    LastingAlarm,
    Player,
    Sequel,
    Client,
    Login,
    Hush,
    Crumbling,
    History,
}

impl Timers {
    /// With `None` it cancels.
    pub fn rename(&mut self, old: &ImmutableString, new: Option<ImmutableString>) {
        if let Some(due) = self.due_of.remove(old)
            && let Some((timer, new)) = self.by_due.remove(&(due, old.clone())).zip(new)
        {
            self.by_due.insert((due, new.clone()), timer);
            self.due_of.insert(new, due);
        }
    }

    pub fn cancel(&mut self, name: &ImmutableString) {
        if let Some(due) = self.due_of.remove(name) {
            self.by_due.remove(&(due, name.clone()));
        }
    }
}

impl Game {
    /// When `step` will next have work, on the steady clock.
    pub fn next_due(&self) -> Option<Duration> {
        self.next_work().map(|(due, _)| due)
    }

    /// Does the earliest piece of work that is due, and says whether there was one.
    pub fn step(&mut self, now: Moment) -> bool {
        self.tell_time(now);
        let Some((_, work)) = self.next_work().filter(|(due, _)| *due <= now.steady) else { return false };
        self.begin_turn(now);
        match work {
            Work::Armageddon => self.advance_armageddon(),
            Work::Reload => self.continue_reload(),
            Work::Routine => {}
            Work::Alarm => {
                self.ring_alarm();
                return true;
            }
            Work::LastingAlarm => self.ring_lasting_alarm(),
            Work::Player => self.ring_player_timer(),
            Work::Sequel => self.run_next_sequel(),
            Work::Client => self.update_next_client(),
            Work::Login => self.end_login_time(),
            Work::Hush => self.end_hushes(),
            Work::Crumbling => self.crumble(),
            Work::History => self.sample_pools(),
        }
        self.end_turn();
        true
    }

    fn next_work(&self) -> Option<(Duration, Work)> {
        if self.is_ending() {
            return None;
        }
        let Moment { wall, steady } = self.world.now.get();
        let wait = |seconds: i64| {
            steady + Duration::from_secs(seconds.clamp(0, LONGEST_WAIT_FOR_A_DATE).cast_unsigned())
        };
        // What is ready is due now and not before, so that it cannot starve an overdue alarm.
        let work = [
            (self.armageddon.next_announcement, Work::Armageddon),
            (self.host.reloads.has_outdated().then_some(steady), Work::Reload),
            (self.has_unfinished_turn().then_some(steady), Work::Routine),
            (self.recovery().vault.next_expiry().map(wait), Work::Routine),
            (self.world.next_alarm(), Work::Alarm),
            (self.recovery().next_alarm().map(wait), Work::LastingAlarm),
            (self.timers.by_due.keys().next().map(|(due, _)| *due), Work::Player),
            (self.sequels.next_due(), Work::Sequel),
            (self.watchers.next_due(), Work::Client),
            (self.logins.next_due(), Work::Login),
            (self.next_end_of_hush(), Work::Hush),
            (self.recovery().next_crumbling(&self.world).map(|due| due.max(steady)), Work::Crumbling),
            (
                self.recovery().history.borrow().next_due(&self.world).map(|date| wait(date - wall)),
                Work::History,
            ),
        ];
        work.into_iter().filter_map(|(due, work)| Some((due?, work))).min()
    }

    pub(super) fn set_timer(&mut self, name: &ImmutableString, timer: Timer) {
        self.timers.cancel(name);
        let delay = match timer {
            Timer::Autosave if self.settings().recover.autosave.is_zero() => return,
            Timer::Autosave => self.settings().recover.autosave,
            Timer::LinkDead => self.settings().recover.link_dead,
            Timer::QuitAgain => RETRY_OF_A_QUIT,
        };
        let due = self.world.now.get().steady + delay;
        self.timers.by_due.insert((due, name.clone()), timer);
        self.timers.due_of.insert(name.clone(), due);
    }

    fn ring_player_timer(&mut self) {
        let Some(((_, name), timer)) = self.timers.by_due.pop_first() else { return };
        let Some(player) = self.world.player(&name) else { return };
        match timer {
            Timer::LinkDead | Timer::QuitAgain => self.quit(&player),
            Timer::Autosave => {
                self.set_timer(&name, Timer::Autosave);
                self.turn.savers.push((player, false));
                self.turn.commits = true;
            }
        }
    }

    /// A sample promises nothing about belongings, so it is stored without a cut.
    fn sample_pools(&mut self) {
        let writes = self.recovery().history.borrow_mut().take(&self.world);
        self.send_commit(writes);
    }

    fn crumble(&mut self) {
        let services = self.services.clone();
        // Expiry at the start of this turn may have ended the shortage.
        if services.recovery.next_crumbling(&self.world).is_some() {
            self.run(Actor::default(), |host| services.recovery.crumble_next(host));
        }
    }
}
