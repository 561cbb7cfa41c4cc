//! What an area may use, and the running count of what is charged to it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

/// How far an area's alarms may run ahead of their share, so that a burst is not delayed.
const BURST: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub struct Allowance {
    pub resources: u64,
    pub objects: u64,
    pub alarms: u64,
    pub disk: u64,
    /// How long its alarms wait after they have done a whole task's worth of work.
    pub rest: Duration,
}

#[derive(Default)]
pub struct Quota {
    pub area: String,
    /// `None` once the quota is lifted. The counts go on, since objects still refer to it.
    pub(super) allowance: Cell<Option<Allowance>>,
    /// Wide, because objects may name any cost until their `create` ends.
    pub(super) resources: Cell<i128>,
    /// What the records of its unloaded places hold. The vault keeps the count.
    pub stored: RefCell<Rc<Cell<i64>>>,
    pub(super) objects: Cell<u64>,
    /// Its alarms by when they are due. They queue apart, so that holding them back costs nothing.
    pub(super) alarms: RefCell<BTreeSet<(Duration, u64)>>,
    rested_at: Cell<Duration>,
    /// No less than the bytes that it has on disk, if that is known.
    pub disk_estimate: Cell<Option<u64>>,
    /// The bytes of each save file outside it that its code has written since the boot.
    pub saved_elsewhere: RefCell<BTreeMap<String, u64>>,
}

pub(super) type Quotas = BTreeMap<String, Rc<Quota>>;

impl Quota {
    pub(super) fn new(area: &str) -> Self {
        Self { area: area.to_owned(), ..Self::default() }
    }

    pub fn allowance(&self) -> Option<Allowance> {
        self.allowance.get()
    }

    pub fn resources(&self) -> u64 {
        (self.resources.get() + i128::from(self.stored.borrow().get())).try_into().unwrap_or(u64::MAX)
    }

    pub fn objects(&self) -> u64 {
        self.objects.get()
    }

    pub fn alarms(&self) -> u64 {
        self.alarms.borrow().len() as u64
    }

    /// Holds its alarms back for having done that many tasks' worth of work.
    pub fn rest_after(&self, tasks: f64, now: Duration) {
        if let Some(allowance) = self.allowance() {
            self.rested_at.set(self.rested_at.get().max(now) + allowance.rest.mul_f64(tasks));
        }
    }

    /// When its alarms may next ring.
    pub fn ready_at(&self) -> Duration {
        self.allowance().map_or(Duration::ZERO, |_| self.rested_at.get().saturating_sub(BURST))
    }
}
