//! Running work so that its failure undoes it.

use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use rhai::ImmutableString;

use crate::script::budget::Budget;
use crate::script::failure::{Failure, Fallible, fail};
use crate::script::report::Report;
use crate::world::{Obj, World};

/// More than this from one task is a flood, which would fill the log and a wizard's screen.
const NOTICES_PER_TASK: usize = 200;

pub struct Tasks {
    world: Rc<World>,
    budget: Rc<Budget>,
    pub actor: RefCell<Actor>,
    notices: RefCell<Vec<Notice>>,
    /// While a game is examined: every failure that has been reported.
    pub(in crate::script) witnessed: RefCell<Option<Vec<Report>>>,
}

/// On whose behalf the code runs.
#[derive(Clone, Default)]
pub struct Actor {
    pub player: Option<Obj>,
    /// The connected object whose line began the task.
    pub interactive: Option<Obj>,
    pub command: Option<Rc<Command>>,
    /// While a line given to `force_command` runs, with all that it sets off: the path of the code that asked.
    pub forcer: Option<ImmutableString>,
}

pub struct Command {
    pub verb: ImmutableString,
    /// False for a line that a script gave to `command`.
    pub typed: bool,
    /// What `notify_fail` left, with its priority.
    pub refusal: RefCell<Option<(i64, ImmutableString)>>,
}

/// Something for the log and the acting wizard. No undo takes it back.
pub struct Notice {
    pub level: log::Level,
    pub report: Report,
    pub player: Option<Obj>,
}

impl Actor {
    pub fn player(player: &Obj) -> Self {
        Self { player: Some(player.clone()), ..Self::default() }
    }
}

impl Tasks {
    pub fn new(world: Rc<World>, budget: Rc<Budget>) -> Self {
        let (actor, notices, witnessed) = Default::default();
        Self { world, budget, actor, notices, witnessed }
    }

    /// Runs one task. If it fails or panics it is undone whole, and the report comes back.
    pub(in crate::script) fn run(
        &self,
        actor: Actor,
        work: &mut dyn FnMut() -> Fallible<()>,
    ) -> Result<(), Report> {
        self.budget.begin_task();
        self.world.note_start_of_task();
        self.actor.replace(actor);
        let result = self.atomic(|| {
            catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
                let said = panic.downcast_ref::<String>().map(String::as_str);
                let said = said.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message");
                fail(format!("the driver panicked: {said}"))
            })
        });
        self.actor.take();
        result.map_err(|failure| self.report(&failure))
    }

    /// Undoes the work if it fails, and passes the error on.
    #[inline]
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
                self.notice(log::Level::Error, self.report(&failure));
                Ok(None)
            }
        }
    }

    /// Runs another object's code on a budget of its own, so that it cannot fail the task. The
    /// inner error is the report of what went wrong. After other hooks have run away, it gets a ration.
    pub fn as_bystander<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Result<T, Report>> {
        Ok(self.on_own_budget(self.budget.gives_rations(), work)?.map_err(|failure| self.report(&failure)))
    }

    /// The same with no ration, for work that is long by nature, and whose failure would lose something.
    pub fn as_bystander_in_full<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Result<T, Report>> {
        Ok(self.on_own_budget(false, work)?.map_err(|failure| self.report(&failure)))
    }

    /// Runs another object's code as a bystander. A failure is reported, once to a task, and gives `None`.
    pub fn contain<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Option<T>> {
        let eased = || {
            self.budget.ease_ration();
            // Some are slow to fail without running out, as by building a huge answer.
            work().inspect_err(|_| self.budget.count_slow_hooks())
        };
        Ok(self
            .on_own_budget(self.budget.gives_rations(), eased)?
            .map_err(|failure| self.notice_once(&failure))
            .ok())
    }

    #[inline]
    fn on_own_budget<T>(
        &self,
        is_rationed: bool,
        work: impl FnOnce() -> Fallible<T>,
    ) -> Fallible<Fallible<T>> {
        self.budget.step()?;
        let outside = self.budget.begin_hook(is_rationed);
        let result = self.atomic(work);
        self.budget.end_hook(outside);
        self.budget.check().map(|()| result)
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

    /// Fails within a forced line, which may not do the deed.
    pub fn forbid_if_forced(&self, deed: impl std::fmt::Display) -> Fallible<()> {
        match &self.actor.borrow().forcer {
            Some(forcer) => fail(format!("permission denied: a line that {forcer} forced may not {deed}")),
            None => Ok(()),
        }
    }

    pub fn notice(&self, level: log::Level, report: impl Into<Report>) {
        self.post(level, report.into());
    }

    /// A warning that is found by running code. `check` hears of it too.
    pub(in crate::script) fn warn(&self, warning: impl Into<Report>) {
        let report = warning.into();
        self.witnessed.borrow_mut().iter_mut().for_each(|all| all.push(report.clone()));
        self.post(log::Level::Warn, report);
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        self.notices.take()
    }

    /// Whether the last notice says the same.
    pub fn has_just_noticed(&self, report: &Report) -> bool {
        self.notices.borrow().last().is_some_and(|last| last.report.is_like(report))
    }

    fn post(&self, level: log::Level, report: Report) {
        let mut notices = self.notices.borrow_mut();
        let report = match notices.len() {
            ..NOTICES_PER_TASK => report,
            NOTICES_PER_TASK => "(more messages from this task are left out)".to_owned().into(),
            _ => return,
        };
        let actor = self.actor.borrow();
        notices.push(Notice { level, report, player: actor.interactive.clone().or(actor.player.clone()) });
    }

    #[cold]
    fn notice_once(&self, failure: &Failure) {
        let report = self.report(failure);
        if !self.notices.borrow().iter().any(|notice| notice.report.is_like(&report)) {
            self.post(log::Level::Error, report);
        }
    }

    #[cold]
    fn report(&self, failure: &Failure) -> Report {
        let report = Report::of(failure);
        self.witnessed.borrow_mut().iter_mut().for_each(|all| all.push(report.clone()));
        report
    }
}
