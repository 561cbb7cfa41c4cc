//! Alarms, ordered by when they are due.

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use super::{Flag, Obj, Quota, World};

#[derive(Clone)]
pub struct Alarm {
    pub owner: Obj,
    pub due: Duration,
    pub repeat: Option<Duration>,
    pub handler: Dynamic,
    pub player: Option<Obj>,
    /// The quota of the code that had it set, if the owner has none.
    pub sponsor: Option<Rc<Quota>>,
    /// Set while it is held back.
    pub trouble: Option<Rc<Trouble>>,
}

pub struct Trouble {
    /// How many times in a row it has failed.
    pub failures: u32,
    /// The report of the last failure.
    pub report: String,
}

impl Alarm {
    /// The quota that it is charged to, even if that has been lifted.
    pub fn quota(&self) -> Option<Rc<Quota>> {
        self.sponsor.clone().or_else(|| self.owner.charged_to.borrow().clone())
    }
}

#[derive(Default)]
pub(super) struct Alarms {
    by_id: FxHashMap<u64, Alarm>,
    /// Without those that are charged to a quota, which queue there.
    by_due: BTreeSet<(Duration, u64)>,
    by_owner: FxHashMap<u64, BTreeSet<u64>>,
}

impl Alarms {
    fn insert(&mut self, id: u64, alarm: Alarm) {
        alarm.owner.put_flag(Flag::HasAlarms, true);
        match alarm.quota() {
            Some(quota) => quota.alarms.borrow_mut().insert((alarm.due, id)),
            None => self.by_due.insert((alarm.due, id)),
        };
        self.by_owner.entry(alarm.owner.id).or_default().insert(id);
        self.by_id.insert(id, alarm);
    }

    fn remove(&mut self, id: u64) -> Option<Alarm> {
        let alarm = self.by_id.remove(&id)?;
        match alarm.quota() {
            Some(quota) => quota.alarms.borrow_mut().remove(&(alarm.due, id)),
            None => self.by_due.remove(&(alarm.due, id)),
        };
        let owned = self.by_owner.get_mut(&alarm.owner.id)?;
        owned.remove(&id);
        if owned.is_empty() {
            self.by_owner.remove(&alarm.owner.id);
            alarm.owner.put_flag(Flag::HasAlarms, false);
        }
        Some(alarm)
    }
}

impl World {
    pub fn set_alarm(
        &self,
        owner: Obj,
        delay: Duration,
        repeat: Option<Duration>,
        handler: Dynamic,
        player: Option<Obj>,
        sponsor: Option<Rc<Quota>>,
    ) -> u64 {
        let id = self.serial();
        let due = self.now.get().steady + delay;
        self.alarms
            .borrow_mut()
            .insert(id, Alarm { owner, due, repeat, handler, player, sponsor, trouble: None });
        self.on_undo(move |world| drop(world.alarms.borrow_mut().remove(id)));
        id
    }

    /// The time left and the repeat of one of the owner's alarms.
    pub fn alarm(&self, owner: &Obj, id: u64) -> Option<(Duration, Option<Duration>)> {
        let alarms = self.alarms.borrow();
        let alarm = alarms.by_id.get(&id).filter(|alarm| alarm.owner == *owner)?;
        Some((alarm.due.saturating_sub(self.now.get().steady), alarm.repeat))
    }

    pub fn remove_alarm(&self, id: u64) {
        let removed = self.alarms.borrow_mut().remove(id);
        if let Some(alarm) = removed {
            self.on_undo(move |world| world.alarms.borrow_mut().insert(id, alarm));
        }
    }

    pub fn alarm_count(&self, owner: &Obj) -> usize {
        self.alarms.borrow().by_owner.get(&owner.id).map_or(0, BTreeSet::len)
    }

    pub fn count_alarms(&self) -> usize {
        self.alarms.borrow().by_id.len()
    }

    /// Oldest first.
    pub fn alarms_of(&self, owner: &Obj) -> Vec<Alarm> {
        let alarms = self.alarms.borrow();
        let ids = alarms.by_owner.get(&owner.id).into_iter().flatten();
        ids.filter_map(|id| alarms.by_id.get(id).cloned()).collect()
    }

    pub fn next_alarm(&self) -> Option<Duration> {
        self.first_alarm().map(|(due, _)| due)
    }

    /// The alarms of an area that is resting are due only when it has rested.
    fn first_alarm(&self) -> Option<(Duration, u64)> {
        let quotas = self.quotas.borrow();
        let charged = quotas.values().filter_map(|quota| {
            let &(due, id) = quota.alarms.borrow().first()?;
            Some((due.max(quota.ready_at()), id))
        });
        charged.chain(self.alarms.borrow().by_due.first().copied()).min()
    }

    /// Takes the owner's alarms out of their queue while `change` gives it another.
    pub(super) fn requeue_alarms<T>(&self, owner: &Obj, change: impl FnOnce() -> T) -> T {
        let mut alarms = self.alarms.borrow_mut();
        let ids = alarms.by_owner.get(&owner.id).cloned().unwrap_or_default();
        let taken: Vec<_> = ids.into_iter().filter_map(|id| Some((id, alarms.remove(id)?))).collect();
        let result = change();
        taken.into_iter().for_each(|(id, alarm)| alarms.insert(id, alarm));
        result
    }

    /// Uses up the earliest alarm that is due; no undo gives it back. A repeating one keeps its
    /// beat, and skips the beats that it has missed.
    pub fn take_due_alarm(&self) -> Option<(u64, Alarm)> {
        let now = self.now.get().steady;
        let (_, id) = self.first_alarm().filter(|(due, _)| *due <= now)?;
        let mut alarms = self.alarms.borrow_mut();
        let alarm = alarms.remove(id)?;
        if let Some(repeat) = alarm.repeat {
            let into_beat = (now - alarm.due).as_nanos() % repeat.as_nanos();
            let due = now + repeat - Duration::from_nanos_u128(into_beat);
            alarms.insert(id, Alarm { due, ..alarm.clone() });
        }
        Some((id, alarm))
    }

    /// Changes an alarm between tasks, if it is still there.
    pub fn amend_alarm(&self, id: u64, amend: impl FnOnce(&mut Alarm)) {
        let mut alarms = self.alarms.borrow_mut();
        if let Some(mut alarm) = alarms.remove(id) {
            amend(&mut alarm);
            alarms.insert(id, alarm);
        }
    }

    /// Takes back `take_due_alarm`, with another time.
    pub fn put_off_alarm(&self, id: u64, alarm: Alarm) {
        let mut alarms = self.alarms.borrow_mut();
        alarms.remove(id);
        alarms.insert(id, alarm);
    }

    pub fn troubled_alarms(&self) -> Vec<(u64, Alarm)> {
        let alarms = self.alarms.borrow();
        alarms
            .by_id
            .iter()
            .filter(|(_, alarm)| alarm.trouble.is_some())
            .map(|(id, it)| (*id, it.clone()))
            .collect()
    }

    pub fn cancel_alarms(&self, owner: &Obj) {
        if owner.is(Flag::HasAlarms) {
            let owned = self.alarms.borrow().by_owner.get(&owner.id).cloned();
            owned.into_iter().flatten().for_each(|id| self.remove_alarm(id));
        }
    }
}
