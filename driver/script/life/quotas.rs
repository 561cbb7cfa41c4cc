//! Whose quota pays for what the running code does.

use std::rc::Rc;

use rhai::ImmutableString;

use crate::files::area_of;
use crate::script::base::Base;
use crate::script::failure::Fallible;
use crate::script::source::is_wizards_command;
use crate::world::{Flag, Obj, Quota};

pub struct Quotas(pub(in crate::script) Rc<Base>);

pub struct Payer {
    /// The nearest object in the chain of calls that works on a quota.
    pub object: Obj,
    pub quota: Rc<Quota>,
}

/// Whom an object in the chain of calls works for.
pub(super) enum Sponsor {
    Area(Option<Rc<Quota>>),
    /// The name of who typed its command. The master says which area pays.
    Wizard(ImmutableString),
}

impl Quotas {
    /// Looks along the whole chain of calls, so that having another object do the work dodges nothing.
    pub(super) fn nearest_sponsored(&self) -> Option<(Obj, Sponsor)> {
        self.0.calls.visits.find(|ob| {
            let sponsor = if let Some(quota) = ob.quota() {
                Sponsor::Area(Some(quota))
            } else if !ob.is(Flag::Clone) && (ob.is(Flag::Unpaid) || ob.is_placeholder()) {
                // A file that loads works for its own area, whoever first needed it.
                Sponsor::Area(self.quota_over(&ob.path))
            } else if is_wizards_command(&ob.path) {
                Sponsor::Wizard(self.0.tasks.actor.borrow().interactive.as_ref()?.account()?)
            } else {
                return None;
            };
            Some((ob.clone(), sponsor))
        })
    }

    /// The quota of the area that a file lies in.
    pub fn quota_over(&self, path: &str) -> Option<Rc<Quota>> {
        // Most things come from /std, which is no one's to grant.
        if path.starts_with("/std/") { None } else { self.0.world.quota(area_of(path)) }
    }

    /// Changes a clone's cost, if CRP and its quota allow. One that has no quota and grows for
    /// code that has one is charged to that, or merging heaps would empty the quota again and again.
    pub fn reprice(
        &self,
        ob: &Obj,
        cost: i64,
        payer: impl FnOnce() -> Fallible<Option<Payer>>,
    ) -> Fallible<bool> {
        let payer = if cost > ob.cost() && ob.quota().is_none() { payer()? } else { None };
        let Some(Payer { quota, .. }) = payer else { return Ok(self.0.world.set_cost(ob, cost)) };
        let savepoint = self.0.world.begin();
        self.0.world.charge(ob, quota);
        let is_paid = self.0.world.set_cost(ob, cost);
        if is_paid {
            self.0.world.keep(savepoint)
        } else {
            self.0.world.undo(savepoint)
        }
        Ok(is_paid)
    }

    /// Says why a clone was not made, since `()` alone would look like an empty CRP.
    pub(in crate::script) fn report_full(
        &self,
        quota: &Quota,
        what: &str,
        used: u64,
        most: u64,
        needed: i64,
    ) {
        let area = &quota.area;
        let text =
            format!("{area} has used up its quota of {what}: {used} of {most}, and this needs {needed}");
        let report = text.into();
        if !self.0.tasks.has_just_noticed(&report) {
            self.0.tasks.notice(log::Level::Warn, report);
        }
    }
}
