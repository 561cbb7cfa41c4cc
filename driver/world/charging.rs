//! Charging objects to quotas.
//!
//! An object is charged to at most one quota. Most are charged to none, and cost nothing here.

use std::collections::HashMap;
use std::rc::Rc;

use super::{Allowance, Obj, Quota, World};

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
        let new = || Rc::new(Quota::new(area));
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
        let mut counted: HashMap<String, (u64, i128)> = HashMap::new();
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
