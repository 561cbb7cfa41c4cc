//! Tasks, and the parts of one that can be undone alone.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::{Fallible, Host, Name, fail};
use crate::world::Obj;

/// More than this from one task is a flood, which would fill the log and a wizard's screen.
const NOTICES_PER_TASK: usize = 200;

/// On whose behalf the code runs.
#[derive(Clone, Default)]
pub struct Actor {
    pub player: Option<Obj>,
    /// The connected object whose line began the task.
    pub interactive: Option<Obj>,
    pub command: Option<Rc<Command>>,
}

pub struct Command {
    pub verb: ImmutableString,
    /// False for a line that a script gave to `command`.
    pub typed: bool,
    /// What `notify_fail` left, with its priority.
    pub refusal: std::cell::RefCell<Option<(i64, ImmutableString)>>,
}

/// Something for the log and the acting wizard. No undo takes it back.
pub struct Notice {
    pub level: log::Level,
    pub text: String,
    pub player: Option<Obj>,
}

impl Actor {
    pub fn player(player: &Obj) -> Self {
        Self { player: Some(player.clone()), ..Self::default() }
    }
}

impl Host {
    /// Runs one task. If it fails or panics it is undone whole, and the report comes back.
    pub fn task<T>(&self, actor: Actor, work: impl FnOnce() -> Fallible<T>) -> Result<T, String> {
        self.budget.renew();
        self.world.note_start_of_task();
        self.actor.replace(actor);
        let savepoint = self.world.begin();
        let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            self.frames.take();
            self.frugal.set(false);
            self.programs.borrow_mut().abandon_loading();
            let said =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            fail(format!("the driver panicked: {}", said.unwrap_or("no message")))
        });
        let result = result.map_err(|failure| self.explain(&failure));
        match result {
            Ok(_) => self.world.keep(savepoint),
            Err(_) => self.world.undo(savepoint),
        }
        // A closure that captured itself would never be freed.
        for mut variable in self.captured.take() {
            drop(variable.write_lock::<Dynamic>().map(|mut value| value.take()));
        }
        self.actor.take();
        result
    }

    /// Undoes the work if it fails, and passes the error on.
    pub fn atomic<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
        let savepoint = self.world.begin();
        let result = work();
        match result {
            Ok(_) => self.world.keep(savepoint),
            Err(_) => self.world.undo(savepoint),
        }
        result
    }

    /// Undoes and reports the work if it fails. Running out of budget still ends the task.
    pub fn isolate<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Option<T>> {
        match self.atomic(work) {
            Ok(value) => Ok(Some(value)),
            Err(failure) if self.budget.check().is_err() => Err(failure),
            Err(failure) => {
                self.notice(log::Level::Error, self.explain(&failure));
                Ok(None)
            }
        }
    }

    /// Runs another object's code on a budget of its own, so that it cannot fail the task.
    /// The inner error is the report of what went wrong.
    pub fn as_bystander<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Result<T, String>> {
        self.budget.tick()?;
        let result = self.budget.for_hook(|| self.atomic(work).map_err(|failure| self.explain(&failure)));
        self.budget.check().map(|()| result)
    }

    /// The same for a question: if answering makes, moves, ends or reprices anything, all that
    /// it did is undone, and only the answer stands.
    pub fn inquire(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Result<Dynamic, String>> {
        if !self.has_hook(ob, name) {
            return Ok(Ok(Dynamic::UNIT));
        }
        let savepoint = self.world.begin();
        let answer = self.as_bystander(|| self.hook(ob, name, args));
        match self.world.rearranged_since(&savepoint) {
            true => self.world.undo(savepoint),
            false => self.world.keep(savepoint),
        }
        answer
    }

    /// Calls a bystander's hook, if it has one. A failure is reported and gives `()`.
    pub fn bystander_hook(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        if !self.has_hook(ob, name) {
            return Ok(Dynamic::UNIT);
        }
        Ok(self.as_bystander(|| self.hook(ob, name, args))?.unwrap_or_else(|report| {
            self.notice(log::Level::Error, report);
            Dynamic::UNIT
        }))
    }

    pub fn notify_bystander(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<()> {
        self.bystander_hook(ob, name, args).map(drop)
    }

    pub fn with_actor<T>(&self, change: impl FnOnce(&mut Actor), work: impl FnOnce() -> T) -> T {
        let outer = self.actor.borrow().clone();
        change(&mut self.actor.borrow_mut());
        let result = work();
        self.actor.replace(outer);
        result
    }

    pub fn this_player(&self) -> Option<Obj> {
        self.actor.borrow().player.clone()?.if_alive()
    }

    pub fn notice(&self, level: log::Level, text: String) {
        let mut notices = self.notices.borrow_mut();
        let text = match notices.len() {
            ..NOTICES_PER_TASK => text,
            NOTICES_PER_TASK => "(more messages from this task are left out)".to_owned(),
            _ => return,
        };
        let actor = self.actor.borrow();
        notices.push(Notice { level, text, player: actor.interactive.clone().or(actor.player.clone()) });
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.take()
    }

    /// Gives a fresh budget to the next item of work that the driver does for many objects.
    pub fn renew_budget(&self) {
        self.budget.renew();
    }
}
