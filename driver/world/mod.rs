//! Objects and all that they own: places, variables, alarms, verbs, links and resources.
//!
//! Every change goes through [`World`] and is written to its journal, so that any part of a task
//! can be undone. Nothing here does I/O, reads a clock or runs a script.

mod alarms;
mod charging;
mod containment;
mod draft;
mod effects;
mod holders;
mod journal;
mod links;
mod object;
mod offers;
mod pools;
mod quotas;
mod random;
mod registry;
mod shadows;
mod slots;
mod variables;
mod verbs;

use std::cell::{Cell, RefCell};
use std::time::Duration;

pub use alarms::{Alarm, Trouble};
pub use draft::{Draft, Inquiry};
pub use effects::{Effect, Purpose};
pub use journal::Touch;
pub use links::{InputTo, Link, Snoop};
pub use object::{Code, Flag, Obj};
pub use quotas::{Allowance, Quota};
pub use slots::{Created, Leftover, Leftovers, Slot, Slots};
pub use verbs::{Verb, VerbMatch};

/// The two clocks as they stood when the present task began.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// Unix seconds. It may jump either way, so only dates that outlive the process use it.
    pub wall: i64,
    /// Time since boot. It never goes back.
    pub steady: Duration,
}

pub struct World {
    pub now: Cell<Moment>,
    pub random: random::Random,
    registry: RefCell<registry::Registry>,
    /// Never undone, so that no name is used twice.
    next_serial: Cell<u64>,
    next_id: Cell<u64>,
    pools: pools::Pools,
    quotas: RefCell<quotas::Quotas>,
    journal: journal::Journal,
    alarms: RefCell<alarms::Alarms>,
    links: RefCell<links::Links>,
    places: RefCell<holders::Places>,
    effects: RefCell<Vec<Effect>>,
}

impl World {
    pub fn new(constant: i64, saved: i64, seed: u64) -> Self {
        Self {
            now: Cell::default(),
            random: random::Random::new(seed),
            registry: RefCell::default(),
            next_serial: Cell::new(1),
            next_id: Cell::new(1),
            pools: pools::Pools::new(constant, saved),
            quotas: RefCell::default(),
            journal: journal::Journal::default(),
            alarms: RefCell::default(),
            links: RefCell::default(),
            places: RefCell::default(),
            effects: RefCell::default(),
        }
    }

    /// A number above all earlier ones, which puts arrivals, verbs and alarms in order.
    fn serial(&self) -> u64 {
        self.next_serial.replace(self.next_serial.get() + 1)
    }
}

impl Drop for World {
    fn drop(&mut self) {
        // Objects refer to each other, so counting references alone would free none of them.
        self.objects().iter().for_each(Obj::release);
    }
}
