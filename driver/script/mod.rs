//! Loads, links, runs and reloads Rhai scripts as objects.
//!
//! A file compiles once into a `Unit`; with its ancestors' units it forms a `Program`, which
//! blueprints and clones share. Only `engine` knows Rhai's internals.

mod budget;
mod call;
mod compile;
mod diagnostic;
mod edition;
mod efun;
mod engine;
mod examine;
mod failure;
mod faults;
mod leftovers;
mod lifecycle;
mod loader;
mod memory;
mod merge;
mod movement;
mod moves;
mod name;
mod persist;
mod plain;
mod profile;
mod program;
mod questions;
mod quotas;
mod reload;
mod reuse;
mod rights;
mod stack;
mod state;
mod task;
mod value;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::{FxHashMap, FxHashSet};

pub use diagnostic::{Diagnostic, Excerpt, Source};
pub use edition::Edition;
pub use efun::{Answer, Argument, Efun, Given, OrThis, Parameter, Rest};
pub use engine::{Lexer, Word, Words, unknown};
pub use examine::{Held, is_library};
pub use failure::{Fallible, fail};
pub use faults::Faults;
pub use loader::PRELUDE;
pub use name::Name;
pub use plain::{export, import};
pub use program::{Visibility, family_of};
pub use questions::Question;
pub use quotas::{Payer, is_wizards_command};
pub use reuse::Compiled;
pub use stack::on_game_stack;
pub use task::{Actor, Command, Notice};
pub use value::{Closure, Mapping, alarm_id, inspect, object_in, objects, text_of, type_name, weight};

use crate::files::Files;
use crate::settings::Limits;
use crate::world::{Obj, World};

pub const MASTER: &str = "/secure/master";

type Unload = fn(&Host, &Obj) -> Fallible<()>;

pub struct Host {
    pub world: Rc<World>,
    pub files: Files,
    pub limits: Limits,
    pub actor: RefCell<Actor>,
    pub faults: RefCell<faults::Faults>,
    pub profiler: profile::Profiler,
    /// Stores what a lasting place holds, just before it is destructed.
    pub unload_place: Cell<Unload>,
    budget: Rc<budget::Budget>,
    pub edition: Edition,
    engine: engine::Engine,
    efuns: FxHashMap<Name, &'static Efun>,
    programs: RefCell<loader::Programs>,
    reusable: RefCell<Option<Compiled>>,
    examination: RefCell<Option<examine::Examination>>,
    frames: RefCell<Vec<call::Frame>>,
    /// The calls that the error now on its way out has passed, innermost first.
    trace: RefCell<Vec<failure::TracedCall>>,
    notices: RefCell<Vec<Notice>>,
    open_questions: questions::OpenQuestions,
    /// The variables that closures of this task share with their makers.
    captured: RefCell<Vec<rhai::Dynamic>>,
    /// Objects that have yet to hear of a reload.
    outdated: RefCell<Vec<Obj>>,
    /// The saved variables that have been reported as unmatched, by file and name.
    unmatched: RefCell<FxHashSet<(ImmutableString, ImmutableString)>>,
    moves: RefCell<moves::Moves>,
    /// What a rehearsed `create` asked to have done once its reload has gone through.
    wishes: RefCell<FxHashMap<u64, Vec<reload::Wish>>>,
    /// The object whose `create` a reload is trying, and will undo.
    rehearsed: RefCell<Option<Obj>>,
    /// While set, `clone` inside another clone's `create` gives `()`.
    frugal: Cell<bool>,
    /// What the efuns need from the parts above this one.
    services: Rc<dyn Any>,
}

impl Host {
    pub fn new(
        world: Rc<World>,
        files: Files,
        limits: Limits,
        edition: Edition,
        efuns: impl Iterator<Item = &'static Efun>,
        services: Rc<dyn Any>,
    ) -> Rc<Self> {
        let budget = Rc::new(budget::Budget::new(&limits));
        Rc::new_cyclic(|host| Self {
            engine: engine::Engine::new(host.clone(), budget.clone(), world.clone()),
            efuns: efuns.map(|efun| (Name::of(efun.name), efun)).collect(),
            world,
            files,
            limits,
            budget,
            edition,
            services,
            actor: RefCell::default(),
            faults: RefCell::default(),
            profiler: Default::default(),
            unload_place: Cell::new(|_, _| Ok(())),
            moves: RefCell::default(),
            wishes: RefCell::default(),
            programs: RefCell::default(),
            reusable: RefCell::default(),
            examination: RefCell::default(),
            frames: RefCell::default(),
            trace: RefCell::default(),
            notices: RefCell::default(),
            open_questions: Default::default(),
            captured: RefCell::default(),
            outdated: RefCell::default(),
            unmatched: RefCell::default(),
            rehearsed: RefCell::default(),
            frugal: Cell::new(false),
        })
    }

    pub fn services<T: 'static>(&self) -> &T {
        self.services.downcast_ref().expect("the host was made with these services")
    }

    /// Ends the task unless it has room for that many more bytes.
    pub fn reserve(&self, bytes: usize) -> Fallible<()> {
        self.budget.reserve(bytes)
    }

    /// Charges the task for bytes that will be allocated after it has ended.
    pub fn commit_to(&self, bytes: usize) -> Fallible<()> {
        self.budget.commit_to(bytes)
    }

    /// What Rhai's `timestamp()` gives: an instant on the game's clock.
    pub fn timestamp(&self) -> std::time::Instant {
        self.engine.epoch + self.world.now.get().steady
    }
}
