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
        self.budget.begin_task();
        self.world.note_start_of_task();
        self.actor.replace(actor);
        let savepoint = self.world.begin();
        let result = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
            self.frames.take();
            self.frugal.set(false);
            self.rehearsed.take();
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

    /// Runs another object's code on a budget of its own, so that it cannot fail the task. The
    /// inner error is the report of what went wrong. After other hooks have run away, it gets a ration.
    pub fn as_bystander<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Result<T, String>> {
        self.on_own_budget(self.budget.gives_rations(), work)
    }

    /// The same with no ration, for work that is long by nature, and whose failure would lose something.
    pub fn as_bystander_in_full<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Fallible<Result<T, String>> {
        self.on_own_budget(false, work)
    }

    fn on_own_budget<T>(
        &self,
        is_rationed: bool,
        work: impl FnOnce() -> Fallible<T>,
    ) -> Fallible<Result<T, String>> {
        self.budget.tick()?;
        let result =
            self.budget.for_hook(is_rationed, || self.atomic(work).map_err(|failure| self.explain(&failure)));
        self.budget.check().map(|()| result)
    }

    /// For the rest of this task, hooks that are merely slow bring on rations too.
    pub fn ration_slow_hooks(&self) {
        self.budget.count_slow_hooks();
    }

    /// Whether a hook of the last task ran out of its budget.
    pub fn has_met_a_runaway(&self) -> bool {
        self.budget.has_wasted()
    }

    /// Calls a bystander's hook as a question. If answering makes, moves, ends or reprices anything,
    /// all that it did is undone. So is the answer, which may speak of that.
    pub fn inquire(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Result<Dynamic, String>> {
        if !self.has_hook(ob, name) {
            return Ok(Ok(Dynamic::UNIT));
        }
        // A ration of time is so short that a busy machine can take all of it.
        if self.budget.gives_rations()
            && let Ok(answer) = self.inquire_once(ob, name, &mut args.to_vec())?
        {
            return Ok(Ok(answer));
        }
        self.inquire_once(ob, name, args)
    }

    fn inquire_once(&self, ob: &Obj, name: Name, args: &mut [Dynamic]) -> Fallible<Result<Dynamic, String>> {
        let savepoint = self.world.begin();
        let answer = self.as_bystander(|| self.hook(ob, name, args));
        if !self.world.rearranged_since(&savepoint) {
            self.world.keep(savepoint);
            return answer;
        }
        // The first edition's games count on the answer, which is sound unless a daemon has noted something for it.
        let is_daemon = |ob: &Obj| !self.inherits(ob, "/std/object");
        let stands = self.edition.number == 1 && !self.world.wrote_since(&savepoint, is_daemon);
        self.world.undo(savepoint);
        if stands {
            return answer;
        }
        answer.map(|_| {
            Err("it is a question, so it may not clone, move, destruct or reprice anything".to_owned())
        })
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

    /// Does the driver's own work in the middle of a task, on nobody's behalf. If `is_free`, its time and
    /// memory are not the task's.
    pub fn apart<T>(&self, is_free: bool, work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
        self.budget.tick()?;
        let (frames, frugal) = (self.frames.take(), self.frugal.replace(false));
        let result = self
            .budget
            .apart(is_free, || self.with_actor(|actor| *actor = Actor::default(), || self.atomic(work)));
        self.frames.replace(frames);
        self.frugal.set(frugal);
        result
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::Files;
    use crate::script::{Edition, Efun, on_game_stack};
    use crate::settings::Settings;
    use crate::world::World;

    static EXPLODE: Efun =
        Efun { name: "explode", doc: &[], module: "", parameters: &[], run: |_, _| panic!("on purpose") };
    const COUNTER: &str = r#"
        let count = 0;
        fn add() { this.count += 1; this.count }
        fn fumble() { add(); move_object(clone("/counter")); set_resources(7); try { explode() } catch {} }"#;

    #[test]
    fn a_panic_in_an_efun_is_undone_and_the_game_goes_on() {
        on_game_stack(|| {
            let files = Files::built_in();
            files.put("/counter.rhai", Some(COUNTER));
            let (world, limits) = (Rc::new(World::new(100, 0, 0)), Settings::default().limits);
            let efuns = crate::efuns::all().chain([&EXPLODE]);
            let host = Host::new(world.clone(), files, limits, Edition::default(), efuns, Rc::new(()));
            let counter = host.task(Actor::default(), || host.clone_object("/counter")).unwrap().unwrap();
            let call = |name| host.task(Actor::default(), || host.hook(&counter, Name::of(name), &mut []));
            let objects = world.objects().len();
            assert!(call("fumble").unwrap_err().contains("the driver panicked: on purpose"));
            assert!(counter.environment().is_none());
            assert_eq!((world.objects().len(), world.crp(), world.check_books()), (objects, 100, Ok(())));
            assert_eq!(call("add").unwrap().as_int(), Ok(1));
        });
    }
}
