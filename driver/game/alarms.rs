//! Ringing alarms, and holding back those that keep failing until their code is reloaded.

use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use rhai::ImmutableString;

use super::Game;
use crate::script::{Actor, Notice};
use crate::world::{Alarm, Trouble};

/// What an alarm counts for at least, in tasks, since ringing one costs more than its steps.
const LEAST_WORK: f64 = 0.0001;
/// Filling the log with this much counts as one task's work.
const LOG_BYTES_PER_TASK: f64 = 20_000.0;
/// Fewer failures in a row than this may be bad luck.
const FAILURES_FORGIVEN: u32 = 3;
/// A failure that took this much of a task is not forgiven.
const COSTLY: f64 = 0.1;
const FIRST_REST: Duration = Duration::from_secs(1);
/// The rest that a failure earns by using up a whole task.
const REST_PER_TASK: Duration = Duration::from_secs(10);
const LONGEST_REST: Duration = Duration::from_secs(600);

/// The functions whose alarms fail dearly in every object of a file, by that file and their line.
/// They share one rest, or a thousand clones would each have their turn first.
pub(super) type Runaways = HashMap<(ImmutableString, Option<usize>), Runaway>;

#[derive(Default)]
pub(super) struct Runaway {
    failures: u32,
    rests_until: Duration,
    report: String,
}

impl Game {
    /// Ends the turn too, since what follows from an alarm counts against its quota.
    pub(super) fn ring_alarm(&mut self) {
        let Some((id, alarm)) = self.world.take_due_alarm().filter(|(id, alarm)| !self.puts_off(*id, alarm))
        else {
            return self.end_turn();
        };
        let (started, earlier_entries) = (Instant::now(), self.outbox.log.len());
        let actor = Actor { player: alarm.player.clone(), ..Actor::default() };
        let outcome = self.attempt(actor, |host| host.calls.call_handler(&alarm.handler, &mut []));
        let (steps, limit) = (self.host.budget.share_of_steps_used(), self.host.limits.time);
        let work = || steps.max(started.elapsed().div_duration_f64(limit));
        match outcome {
            Ok(_) => self.note_success(id, &alarm),
            Err(report) => {
                self.post(Notice {
                    level: log::Level::Error,
                    report: report.clone(),
                    player: alarm.player.clone(),
                });
                self.hold_back(id, &alarm, report.into(), work().min(1.0));
            }
        }
        self.end_turn();
        if let Some(quota) = alarm.quota() {
            let logged: usize = self.outbox.log[earlier_entries..].iter().map(|(_, text)| text.len()).sum();
            let work = work().max(logged as f64 / LOG_BYTES_PER_TASK).max(LEAST_WORK);
            quota.rest_after(work, self.world.now.get().steady);
        }
    }

    pub(super) fn ring_lasting_alarm(&mut self) {
        let services = self.services.clone();
        if let Some(name) = services.recovery.take_due_alarm()
            && self.run(Actor::default(), |host| services.recovery.ring_alarm(host, &name)).is_none()
        {
            services.recovery.retry_alarm(name);
        }
    }

    /// Gives a fresh start to the alarms whose failure a file that has just been reloaded may have caused.
    pub(super) fn forgive_alarms(&mut self, path: &str) {
        let (now, file) = (self.world.now.get().steady, format!("{path}.rhai"));
        self.recovery().wake_alarms(path);
        for (id, alarm) in self.world.troubled_alarms() {
            let is_named = alarm.trouble.as_ref().is_some_and(|trouble| trouble.report.contains(&file));
            if is_named || self.host.programs.inherits(&alarm.owner, path) {
                self.runaways.remove(&self.kind_of(&alarm));
                let due = alarm.due.min(now + alarm.repeat.unwrap_or_default());
                self.world.amend_alarm(id, |alarm| (alarm.due, alarm.trouble) = (due, None));
            }
        }
    }

    fn kind_of(&self, alarm: &Alarm) -> (ImmutableString, Option<usize>) {
        // One player's fault must not hold up the others' rounds.
        (
            alarm.owner.account().unwrap_or_else(|| alarm.owner.path.clone()),
            self.host.calls.line_of(&alarm.handler),
        )
    }

    fn puts_off(&self, id: u64, alarm: &Alarm) -> bool {
        let runaway = (!self.runaways.is_empty()).then(|| self.runaways.get(&self.kind_of(alarm))).flatten();
        let Some(runaway) = runaway.filter(|runaway| runaway.rests_until > self.world.now.get().steady)
        else {
            return false;
        };
        let failures = alarm.trouble.as_ref().map_or(0, |trouble| trouble.failures);
        let trouble = Some(Rc::new(Trouble { failures, report: runaway.report.clone() }));
        self.world.put_off_alarm(id, Alarm { due: runaway.rests_until, trouble, ..alarm.clone() });
        true
    }

    fn note_success(&mut self, id: u64, alarm: &Alarm) {
        if alarm.trouble.is_some() {
            self.world.amend_alarm(id, |alarm| alarm.trouble = None);
        }
        if !self.runaways.is_empty() {
            self.runaways.remove(&self.kind_of(alarm));
        }
    }

    fn hold_back(&mut self, id: u64, alarm: &Alarm, report: String, work: f64) {
        let now = self.world.now.get().steady;
        let failures = alarm.trouble.as_ref().map_or(0, |trouble| trouble.failures) + 1;
        let (own_rest, is_costly) = (rest_after(failures, work), work >= COSTLY);
        if is_costly {
            let runaway = self.runaways.entry(self.kind_of(alarm)).or_default();
            runaway.failures += 1;
            runaway.report.clone_from(&report);
            if let Some(excess) = runaway.failures.checked_sub(FAILURES_FORGIVEN) {
                runaway.rests_until = now + rest_after(excess + 1, work);
            }
        }
        if failures == FAILURES_FORGIVEN + 1 {
            let path = &alarm.owner.path;
            let text = format!(
                "{path}.rhai: an alarm keeps failing, and rings ever less often until its code is reloaded"
            );
            self.post(Notice { level: log::Level::Warn, report: text.into(), player: None });
        }
        self.world.amend_alarm(id, |alarm| {
            alarm.due = alarm.due.max(now + own_rest);
            alarm.trouble = Some(Rc::new(Trouble { failures, report }));
        });
    }
}

/// It doubles with each failure in a row.
fn rest_after(failures: u32, work: f64) -> Duration {
    let (first, doublings) = match failures.checked_sub(FAILURES_FORGIVEN + 1) {
        _ if work >= COSTLY => (REST_PER_TASK.mul_f64(work), failures - 1),
        Some(excess) => (FIRST_REST, excess),
        None => return Duration::ZERO,
    };
    first.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST_REST)
}
