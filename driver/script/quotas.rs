//! Whose quota pays for what the running code does.

use std::rc::Rc;

use super::{Fallible, Host};
use crate::files::area_of;
use crate::world::{Flag, Obj, Quota};

/// Such a file works for the wizard who typed its command, and so on the quota of that wizard's home.
pub fn is_wizards_command(path: &str) -> bool {
    path.starts_with("/cmd/wizard/")
}

pub struct Payer {
    /// The nearest object in the chain of calls that works on a quota.
    pub object: Obj,
    pub quota: Rc<Quota>,
}

impl Host {
    /// Looks along the whole chain of calls, so that having another object do the work dodges nothing.
    pub fn payer(&self) -> Option<Payer> {
        for frame in self.frames.borrow().iter().rev() {
            let ob = &frame.this;
            let paid_by = |quota| Payer { object: ob.clone(), quota };
            if let Some(quota) = ob.quota() {
                return Some(paid_by(quota));
            }
            // A file that loads works for its own area, whoever first needed it.
            if !ob.is(Flag::Clone) && (ob.is(Flag::Unpaid) || ob.is_placeholder()) {
                return self.quota_over(&ob.path).map(paid_by);
            }
            if is_wizards_command(&ob.path)
                && let Some(name) = self.actor.borrow().interactive.as_ref().and_then(Obj::account)
            {
                return self.world.quota(&format!("/w/{name}")).map(paid_by);
            }
        }
        None
    }

    /// The quota of the area that a file lies in.
    pub fn quota_over(&self, path: &str) -> Option<Rc<Quota>> {
        // Most things come from /std, which is no one's to grant.
        if path.starts_with("/std/") { None } else { self.world.quota(area_of(path)) }
    }

    /// Changes a clone's cost, if CRP and its quota allow. One that has no quota and grows for
    /// code that has one is charged to that, or merging heaps would empty the quota again and again.
    pub fn reprice(&self, ob: &Obj, cost: i64) -> bool {
        let Some(Payer { quota, .. }) =
            (cost > ob.cost() && ob.quota().is_none()).then(|| self.payer()).flatten()
        else {
            return self.world.set_cost(ob, cost);
        };
        let savepoint = self.world.begin();
        self.world.charge(ob, quota);
        let is_paid = self.world.set_cost(ob, cost);
        if is_paid {
            self.world.keep(savepoint)
        } else {
            self.world.undo(savepoint)
        }
        is_paid
    }

    /// Says why a clone was not made, since `()` alone would look like an empty CRP.
    pub(super) fn report_full(&self, quota: &Quota, what: &str, used: u64, most: u64, needed: i64) {
        let area = &quota.area;
        let text =
            format!("{area} has used up its quota of {what}: {used} of {most}, and this needs {needed}");
        if self.notices.borrow().last().is_none_or(|last| last.text != text) {
            self.notice(log::Level::Warn, text);
        }
    }

    /// Whether the running code is a wizard's command.
    pub fn is_in_wizards_command(&self) -> bool {
        self.frames.borrow().last().is_some_and(|frame| is_wizards_command(&frame.this.path))
    }

    /// The part of its steps that the last task used.
    pub fn share_of_steps_used(&self) -> f64 {
        self.budget.share_of_steps_used()
    }

    /// Ends the task if its time is up. For work that may take long and counts as one step.
    pub fn check_time(&self) -> Fallible<()> {
        self.budget.check_time()
    }
}
