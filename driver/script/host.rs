//! Puts the parts together, and is what each of them sees of those above it.

use std::cell::RefCell;
use std::ops::Deref;
use std::rc::{Rc, Weak};

use rhai::ImmutableString;

use super::base::Base;
use super::budget::Budget;
use super::edition::Edition;
use super::failure::Fallible;
use super::life::{Creation, Life, Movement, Places, Quotas, Rights};
use super::loading::{Gatekeeper, Loader};
use super::program::{Body, Function, Program};
use super::reload::Reloads;
use super::report::Report;
use super::runtime::{Above, Calls};
use super::signature::{Efun, Efuns};
use super::tasks::{Actor, Faults, Tasks};
use super::value::Value;
use super::variables::{Migration, Moves, Variables};
use crate::files::Files;
use crate::settings::Limits;
use crate::world::{Obj, World};

/// What scripts reach of the driver beyond this part.
pub trait Driver {
    fn efuns(&self) -> Vec<&'static Efun>;
    fn run_efun(&self, host: &Host, number: usize, args: &mut [Value]) -> Fallible<Value>;
    /// Stores what a lasting place holds, just before it is destructed.
    fn unload_place(&self, host: &Host, place: &Obj) -> Fallible<()>;
}

/// Each part uses only those that stand before it. Those of the [`Base`] are reached as if they stood here.
pub struct Host {
    base: Rc<Base>,
    pub loader: Rc<Loader>,
    pub quotas: Quotas,
    pub rights: Rights,
    pub movement: Movement,
    pub life: Life,
    pub variables: Variables,
    pub reloads: Reloads<Self>,
    pub faults: RefCell<Faults>,
    pub limits: Limits,
    driver: Rc<dyn Driver>,
}

impl Host {
    pub fn new(
        world: Rc<World>,
        files: Files,
        limits: Limits,
        edition: Edition,
        driver: Rc<dyn Driver>,
    ) -> Rc<Self> {
        Rc::new_cyclic(|host: &Weak<Self>| {
            let (edition, budget, programs) =
                (Rc::new(edition), Rc::new(Budget::new(&limits)), Rc::default());
            let (tasks, efuns) =
                (Rc::new(Tasks::new(world.clone(), budget.clone())), Efuns::new(driver.efuns()));
            let parts = (world.clone(), budget.clone());
            let calls =
                Calls::new(parts, tasks.clone(), Rc::clone(&programs), edition.clone(), efuns, host.clone());
            let base = Rc::new(Base { world, files, edition, budget, programs, tasks, calls });
            let loader = Rc::new(Loader::new(base.clone(), host.clone()));
            let (quotas, movement) = (Quotas(base.clone()), Movement(base.clone()));
            let creation = Rc::new(Creation::new(base.clone()));
            let rights = Rights { base: base.clone(), loader: loader.clone(), creation: creation.clone() };
            let life = Life::new(rights.clone(), host.clone());
            let migration = Rc::new(Migration::new(base.clone(), creation));
            let variables = Variables {
                base: base.clone(),
                migration: migration.clone(),
                moves: Moves::new(base.clone()),
            };
            let reloads = Reloads::new(life.clone(), migration);
            let faults = RefCell::default();
            Self { base, loader, quotas, rights, movement, life, variables, reloads, faults, limits, driver }
        })
    }

    /// Runs one task. If it fails or panics it is undone whole, and the report comes back.
    pub fn task<T>(&self, actor: Actor, work: impl FnOnce() -> Fallible<T>) -> Result<T, Report> {
        let (mut work, mut done) = (Some(work), None);
        self.run_task(actor, &mut || {
            work.take().map_or(Ok(()), |work| work().map(|value| done = Some(value)))
        })?;
        Ok(done.expect("a task that has not failed has done its work"))
    }

    fn run_task(&self, actor: Actor, work: &mut dyn FnMut() -> Fallible<()>) -> Result<(), Report> {
        let result = self.tasks.run(actor, work);
        self.calls.end_task();
        // A panic leaves these as they were at that moment.
        if result.is_err() {
            self.loader.abandon_loading();
            self.life.abandon();
        }
        result
    }

    /// Does the driver's own work in the middle of a task, on nobody's behalf. If `is_free`, its time and
    /// memory are not the task's.
    pub fn apart<T>(&self, is_free: bool, work: impl FnOnce() -> Fallible<T>) -> Fallible<T> {
        self.budget.step()?;
        let work = || self.tasks.with_actor(|actor| *actor = Actor::default(), || self.tasks.atomic(work));
        self.calls.visits.apart(|| self.life.with_frugality(false, || self.budget.apart(is_free, work)))
    }

    /// The object whose code is running, even if it has just been destructed.
    #[inline]
    pub fn this(&self) -> Obj {
        self.calls.visits.this()
    }
}

impl Deref for Host {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.base
    }
}

impl Above for Host {
    fn run_efun(&self, efun: usize, args: &mut [Value]) -> Fallible<Value> {
        self.driver.run_efun(self, efun, args)
    }

    fn compile(&self, function: &Function) -> Fallible<Body> {
        self.loader.body_of(function)
    }

    fn catch_up(&self, ob: &Obj) -> Fallible<Option<Rc<Program>>> {
        self.reloads.catch_up(ob)
    }
}

impl Gatekeeper for Host {
    fn require_inherit(&self, file: &ImmutableString, path: &str) -> Fallible<()> {
        self.rights.require_inherit(file, path)
    }
}

impl Places for Host {
    fn unload(&self, place: &Obj) -> Fallible<()> {
        self.driver.unload_place(self, place)
    }
}
