//! Measuring which scripts use the time. While it is off, a call pays for one test of a flag.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use crate::script::program::Function;
use crate::world::Obj;

/// A function, as run by the objects of one file.
#[derive(PartialEq, Eq, Hash)]
pub struct Site {
    pub object: ImmutableString,
    pub file: ImmutableString,
    pub function: ImmutableString,
}

#[derive(Default)]
pub struct Tally {
    pub calls: Cell<u64>,
    /// With the efuns that it calls, but without the script functions.
    pub time: Cell<Duration>,
}

#[derive(Default)]
pub struct Profiler {
    is_on: Cell<bool>,
    /// The file of the object that started it.
    starter: RefCell<ImmutableString>,
    /// On the game's steady clock.
    ends: Cell<Duration>,
    tallies: RefCell<FxHashMap<Site, Rc<Tally>>>,
    /// Whose time is passing, and since when.
    running: Cell<Option<(Rc<Tally>, Instant)>>,
}

impl Profiler {
    /// Forgets the last measurement, and measures until the steady clock reads `ends`.
    pub fn start(&self, starter: &Obj, ends: Duration) {
        self.starter.replace(starter.path.clone());
        self.tallies.take();
        self.ends.set(ends);
        self.is_on.set(true);
    }

    pub fn was_started_by(&self, ob: &Obj) -> bool {
        *self.starter.borrow() == ob.path
    }

    pub fn stop(&self) -> Vec<(Site, Rc<Tally>)> {
        self.is_on.set(false);
        self.tallies.take().into_iter().collect()
    }

    #[inline]
    pub(super) fn is_on(&self) -> bool {
        self.is_on.get()
    }

    /// Counts a call. Its time runs until the answer is dropped, which a panic does too.
    #[cold]
    pub(super) fn enter(&self, now: Duration, ob: &Obj, function: &Function) -> Option<Measured<'_>> {
        if now > self.ends.get() {
            self.is_on.set(false);
            return None;
        }
        let (object, file) = (ob.path.clone(), function.source().path.clone());
        let site = Site { object, file, function: function.name.clone() };
        let tally = self.tallies.borrow_mut().entry(site).or_default().clone();
        tally.calls.update(|calls| calls + 1);
        Some(Measured { profiler: self, caller: self.switch_to(Some(tally)) })
    }

    /// Charges the one that was running, and gives it back.
    fn switch_to(&self, next: Option<Rc<Tally>>) -> Option<Rc<Tally>> {
        let now = Instant::now();
        let (last, since) = self.running.replace(next.map(|tally| (tally, now)))?;
        last.time.update(|time| time + (now - since));
        Some(last)
    }
}

pub(super) struct Measured<'a> {
    profiler: &'a Profiler,
    caller: Option<Rc<Tally>>,
}

impl Drop for Measured<'_> {
    fn drop(&mut self) {
        self.profiler.switch_to(self.caller.take());
    }
}
