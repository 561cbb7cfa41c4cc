//! Alarms that outlast a reboot. Each is a note, so it is set, used up and stored with the rest of its task.

use std::collections::BTreeSet;

use rhai::{Array, Dynamic};
use serde::{Deserialize, Serialize};

use super::{Recovery, Vault};
use crate::script::{Fallible, Host, Name, export, fail, import, inspect, map_of};
use crate::store::{Note, Shelf, Value, Write};
use crate::world::{Effect, Flag, Obj};

/// A note's name is this, its owner, a line break and the call.
const PREFIX: &str = "alarm ";
const LONGEST_CALL: usize = 4096;
/// The seconds until one that has failed is tried again.
const RETRY: i64 = 600;
/// In tasks, as a quota counts it.
const WORK_OF_A_COMMIT: f64 = 0.1;

#[derive(Serialize, Deserialize)]
struct Lasting {
    function: String,
    args: Vec<Value>,
    due: i64,
    /// 0 for one that rings once.
    repeat: i64,
}

/// The alarms whose notes go on with `rest`.
pub(super) fn schedule(vault: &Vault, rest: &str) -> BTreeSet<(i64, String)> {
    let notes = vault.notes(&format!("{PREFIX}{rest}")).into_iter();
    notes.filter_map(|(name, note)| Some((note.read::<Lasting>().ok()?.due, name))).collect()
}

/// Whose alarm a note is, if it is one.
pub fn alarm_owner_in(note_name: &str) -> Option<&str> {
    Some(note_name.strip_prefix(PREFIX)?.split_once('\n')?.0)
}

impl Recovery {
    /// Says whether it is new. One with the same call and repeat keeps its time.
    pub fn set_alarm(
        &self,
        host: &Host,
        ob: &Obj,
        delay: i64,
        repeat: i64,
        function: &str,
        args: Array,
    ) -> Fallible<bool> {
        let owner = self.alarm_owner(host, ob)?;
        let name = note_name(&owner, function, &args)?;
        if !host.programs.has_hook(ob, Name::of(function)) {
            return fail(format!(
                "{} has no function `{function}` that the driver can call; it may not be private",
                ob.path
            ));
        }
        match self.vault.note::<Lasting>(&name) {
            Some(old) if old.repeat == repeat => return Ok(false),
            None if self.alarms_of(&owner).len() >= host.limits.alarms => {
                return fail(format!(
                    "an object may have at most {} lasting alarms (limits.alarms)",
                    host.limits.alarms
                ));
            }
            _ => {}
        }
        let (function, args) = (function.to_owned(), args.iter().map(export).collect());
        self.put_alarm(host, name, &Lasting { function, args, due: self.vault.date() + delay, repeat });
        Ok(true)
    }

    pub fn remove_alarm(&self, host: &Host, ob: &Obj, function: &str, args: &[Dynamic]) -> Fallible<bool> {
        let name = note_name(&self.alarm_owner(host, ob)?, function, args)?;
        Ok(self.vault.has(Shelf::Note, &name).then(|| self.drop_alarm(host, name)).is_some())
    }

    /// As `query_lasting_alarms` describes them.
    pub fn describe_alarms(&self, host: &Host, ob: &Obj) -> Fallible<Array> {
        let alarms = schedule(&self.vault, &format!("{}\n", self.alarm_owner(host, ob)?));
        let rows = alarms.into_iter().filter_map(|(_, name)| self.vault.note(&name)).map(|alarm: Lasting| {
            let row = [
                ("function", alarm.function.into()),
                ("args", Dynamic::from_array(alarm.args.into_iter().map(import).collect())),
                ("left", (alarm.due - self.vault.date()).max(0).into()),
                ("repeat", alarm.repeat.into()),
            ];
            map_of(row).into()
        });
        Ok(rows.collect())
    }

    /// Gives one owner's alarms to another, or with `None` erases them. Those that the other has already are dropped.
    pub fn move_alarms(&self, host: &Host, old: &str, new: Option<&str>) {
        for (name, _) in self.alarms_of(old) {
            let renamed = new.map(|new| format!("{PREFIX}{new}{}", &name[PREFIX.len() + old.len()..]));
            if !renamed.is_some_and(|renamed| self.vault.rename(&host.world, Shelf::Note, &name, &renamed)) {
                self.drop_alarm(host, name);
            }
        }
        new.inspect(|new| self.wake_alarms(new));
    }

    /// Schedules an owner's alarms afresh, as when it has come into the game.
    pub fn wake_alarms(&self, owner: &str) {
        self.alarms.borrow_mut().extend(schedule(&self.vault, &format!("{owner}\n")));
    }

    /// The seconds until `take_due_alarm` may give one.
    pub fn next_alarm(&self) -> Option<i64> {
        self.alarms.borrow().first().map(|(due, _)| due - self.vault.date())
    }

    /// The note of the first alarm, if that is still due. Should its task fail, it comes again later.
    pub fn take_due_alarm(&self) -> Option<String> {
        let (_, name) = self.alarms.borrow_mut().pop_first()?;
        self.vault.note::<Lasting>(&name).is_some_and(|alarm| alarm.due <= self.vault.date()).then_some(name)
    }

    pub fn retry_alarm(&self, name: String) {
        self.alarms.borrow_mut().insert((self.vault.date() + RETRY, name));
    }

    /// Uses the alarm up, and calls its function. One whose holder is away waits for it.
    pub fn ring_alarm(&self, host: &Host, name: &str) -> Fallible<()> {
        let owner = name[PREFIX.len()..].split('\n').next().unwrap_or_default();
        let is_blueprint = owner.starts_with('/') && !owner.contains(':');
        let ob = match host.world.holder(owner) {
            Some(holder) => Some(holder),
            None if !is_blueprint
                || host.world.blueprint(owner).is_some() && self.vault.has(Shelf::Record, owner) =>
            {
                None
            }
            None => match host.variables.moves.moved_to(owner) {
                Some(new) => {
                    self.move_alarms(host, owner, Some(&new));
                    None
                }
                None => host.life.load(owner)?,
            },
        };
        // Its `create` may have removed it.
        let (Some(ob), Some(alarm)) = (ob, self.vault.note::<Lasting>(name)) else { return Ok(()) };
        if let Some(quota) = ob.quota() {
            if quota.ready_at() > host.world.now.get().steady {
                self.alarms.borrow_mut().insert((self.vault.date() + 1, name.to_owned()));
                return Ok(());
            }
            quota.rest_after(WORK_OF_A_COMMIT, host.world.now.get().steady);
        }
        let (function, late) = (Name::of(&alarm.function), self.vault.date() - alarm.due);
        if !host.programs.has_hook(&ob, function) {
            return fail(format!(
                "{}.rhai: a lasting alarm waits for the function `{}`",
                ob.path, alarm.function
            ));
        }
        let mut args: Vec<_> = alarm.args.iter().cloned().map(import).collect();
        match alarm.repeat {
            0 => self.drop_alarm(host, name.to_owned()),
            repeat => self.put_alarm(
                host,
                name.to_owned(),
                &Lasting { due: alarm.due + (late / repeat + 1) * repeat, ..alarm },
            ),
        }
        host.calls.notify(&ob, function, &mut args)
    }

    fn alarm_owner(&self, host: &Host, ob: &Obj) -> Fallible<String> {
        let Some(owner) = ob.record_name().or_else(|| (!ob.is(Flag::Clone)).then(|| ob.path.clone())) else {
            return fail(
                "a lasting alarm needs an owner that outlasts a reboot: a blueprint, a player or a lasting place",
            );
        };
        host.variables
            .moves
            .moved_from(&owner)
            .iter()
            .for_each(|old| self.move_alarms(host, old, Some(&owner)));
        Ok(owner.into())
    }

    fn alarms_of(&self, owner: &str) -> Vec<(String, Note)> {
        self.vault.notes(&format!("{PREFIX}{owner}\n"))
    }

    fn put_alarm(&self, host: &Host, name: String, alarm: &Lasting) {
        self.alarms.borrow_mut().insert((alarm.due, name.clone()));
        self.vault.queue_in_task(&host.world, Write::Note(name, Note::of(alarm)));
        host.world.emit(Effect::Commit);
    }

    fn drop_alarm(&self, host: &Host, name: String) {
        self.vault.queue_in_task(&host.world, Write::Drop(Shelf::Note, name));
        host.world.emit(Effect::Commit);
    }
}

fn note_name(owner: &str, function: &str, args: &[Dynamic]) -> Fallible<String> {
    let call = format!("{function}{}", inspect(&Dynamic::from_array(args.to_vec())));
    if call.len() > LONGEST_CALL {
        return fail(format!("the arguments of a lasting alarm may take at most {LONGEST_CALL} bytes"));
    }
    if call
        != format!(
            "{function}{}",
            inspect(&Dynamic::from_array(args.iter().map(export).map(import).collect()))
        )
    {
        return fail("a lasting alarm cannot keep an object or a function; give it a name or a path");
    }
    Ok(format!("{PREFIX}{owner}\n{call}"))
}
