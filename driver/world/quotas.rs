//! What an area may use, and the running count of what is charged to it.
//!
//! An object is charged to at most one quota. Most are charged to none, and cost nothing here.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::Duration;

use super::{Obj, World};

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
    allowance: Cell<Option<Allowance>>,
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

impl Obj {
    /// The quota that it is charged to, unless that has been lifted.
    #[inline]
    pub fn quota(&self) -> Option<Rc<Quota>> {
        self.charged_to.borrow().as_ref().filter(|quota| quota.allowance().is_some()).cloned()
    }

    #[inline]
    pub(super) fn tally(&self, objects: i64, resources: i64) {
        if let Some(quota) = &*self.charged_to.borrow() {
            quota.objects.set(quota.objects.get().saturating_add_signed(objects));
            quota.resources.set(quota.resources.get() + i128::from(resources));
        }
    }
}

impl World {
    pub fn quota(&self, area: &str) -> Option<Rc<Quota>> {
        self.quotas.borrow().get(area).filter(|quota| quota.allowance().is_some()).cloned()
    }

    /// Sets, changes or lifts an area's quota.
    pub fn set_allowance(&self, area: &str, allowance: Option<Allowance>) {
        let new = || Rc::new(Quota { area: area.to_owned(), ..Quota::default() });
        let quota = self.quotas.borrow_mut().entry(area.to_owned()).or_insert_with(new).clone();
        let old = quota.allowance.replace(allowance);
        self.on_undo(move |_| quota.allowance.set(old));
    }

    /// Charges a live object, with its cost and its alarms, to a quota from now on.
    pub fn charge(&self, ob: &Obj, quota: Rc<Quota>) {
        let old = self.swap_quota(ob, Some(quota));
        let ob = ob.clone();
        self.on_undo(move |world| drop(world.swap_quota(&ob, old)));
    }

    fn swap_quota(&self, ob: &Obj, quota: Option<Rc<Quota>>) -> Option<Rc<Quota>> {
        self.requeue_alarms(ob, || {
            ob.tally(-1, -ob.cost());
            let old = ob.charged_to.replace(quota);
            ob.tally(1, ob.cost());
            old
        })
    }

    /// Counts afresh what is charged to each quota.
    pub(super) fn check_quotas(&self, objects: &[Obj]) -> Result<(), String> {
        let mut counted: BTreeMap<String, (u64, i128)> = BTreeMap::new();
        for ob in objects {
            if let Some(quota) = &*ob.charged_to.borrow() {
                let (objects, resources) = counted.entry(quota.area.clone()).or_default();
                *objects += 1;
                *resources += i128::from(ob.cost());
            }
        }
        self.quotas.borrow().iter().try_for_each(|(area, quota)| {
            let (kept, found) =
                ((quota.objects.get(), quota.resources.get()), counted.remove(area).unwrap_or_default());
            if kept == found {
                Ok(())
            } else {
                Err(format!("the quota of {area} counts {kept:?}, not {found:?}"))
            }
        })
    }
}
