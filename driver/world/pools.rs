//! The allocator's books: **CRP + SRP + the cost of every live object = CONSTANT**.
//!
//! Only this file changes a pool, and each change takes from one term what it gives to another.

use std::cell::Cell;

use super::journal::Change;
use super::{Flag, Obj, World};

pub(super) struct Pools {
    constant: i64,
    current: Cell<i64>,
    saved: Cell<i64>,
    refusals: Cell<u64>,
    /// CRP as it was when the present task began.
    opening: Cell<i64>,
}

impl Pools {
    pub fn new(constant: i64, saved: i64) -> Self {
        Self {
            constant,
            current: Cell::new(constant - saved),
            saved: Cell::new(saved),
            refusals: Cell::new(0),
            opening: Cell::new(constant - saved),
        }
    }

    pub fn reprice(&self, ob: &Obj, cost: i64) {
        let old = ob.cost.replace(cost);
        ob.tally(0, cost - old);
        if !ob.is(Flag::Unpaid) {
            self.current.set(self.current.get() + old - cost);
        }
    }

    fn can_pay(&self, ob: &Obj, amount: i64) -> bool {
        let enough = amount <= self.current.get() && !self.passes_quota(ob, amount);
        self.refusals.set(self.refusals.get() + u64::from(!enough));
        enough
    }

    /// What a task has itself freed it may always spend, or heaps could not merge in a full area.
    fn takes_from_crp(&self, amount: i64) -> bool {
        amount > 0 && self.current.get() - amount < self.opening.get()
    }

    fn passes_quota(&self, ob: &Obj, amount: i64) -> bool {
        let Some(quota) = ob.quota().filter(|_| self.takes_from_crp(amount)) else { return false };
        // An unpaid object's cost is counted already.
        let more = if ob.is(Flag::Unpaid) { 0 } else { amount.cast_unsigned() };
        quota.allowance().is_some_and(|most| quota.resources().saturating_add(more) > most.resources)
    }

    fn transfer_to_saved(&self, amount: i64) {
        self.current.set(self.current.get() - amount);
        self.saved.set(self.saved.get() + amount);
    }
}

impl Obj {
    pub fn cost(&self) -> i64 {
        self.cost.get()
    }
}

impl World {
    pub fn constant(&self) -> i64 {
        self.pools.constant
    }

    pub fn crp(&self) -> i64 {
        self.pools.current.get()
    }

    pub fn srp(&self) -> i64 {
        self.pools.saved.get()
    }

    /// How often CRP has been unable to pay. Never undone.
    pub fn refusals(&self) -> u64 {
        self.pools.refusals.get()
    }

    /// Counts a clone that a quota has refused as one that CRP could not pay for.
    pub fn note_refusal(&self) {
        self.pools.refusals.set(self.refusals() + 1);
    }

    pub fn note_start_of_task(&self) {
        self.pools.opening.set(self.crp());
    }

    /// Settles the difference with CRP, or changes nothing if it cannot pay.
    pub fn set_cost(&self, ob: &Obj, cost: i64) -> bool {
        let old = ob.cost();
        if cost != old {
            if !ob.is(Flag::Unpaid) && !self.pools.can_pay(ob, cost - old) {
                return false;
            }
            self.pools.reprice(ob, cost);
            self.record(Change::Cost { ob: ob.clone(), old });
        }
        true
    }

    /// Charges a new object the cost that its `create` ended on, so that a parent's default
    /// never has to be affordable.
    pub fn pay_for(&self, ob: &Obj) -> bool {
        let cost = ob.cost();
        if !self.pools.can_pay(ob, cost) {
            return false;
        }
        ob.put_flag(Flag::Unpaid, false);
        self.pools.current.set(self.crp() - cost);
        if cost != 0 {
            let ob = ob.clone();
            self.on_undo(move |world| {
                ob.put_flag(Flag::Unpaid, true);
                world.pools.current.set(world.crp() + cost);
            });
        }
        true
    }

    /// Moves resources that a quit has just freed from CRP to SRP.
    pub fn save_resources(&self, amount: i64) {
        assert!(amount <= self.crp() && -amount <= self.srp(), "a pool would go below zero");
        self.pools.transfer_to_saved(amount);
        self.on_undo(move |world| world.pools.transfer_to_saved(-amount));
    }

    pub fn free_saved_resources(&self, amount: i64) {
        self.save_resources(-amount);
    }

    /// Counts every object afresh and checks the invariant.
    pub fn check_books(&self) -> Result<(), String> {
        let objects = self.objects();
        let live: i64 = objects.iter().map(|ob| ob.cost()).sum();
        let (crp, srp, constant) = (self.crp(), self.srp(), self.constant());
        if crp < 0 || srp < 0 || crp + srp + live != constant {
            return Err(format!("CRP {crp} + SRP {srp} + live {live} is not CONSTANT {constant}"));
        }
        self.check_quotas(&objects)
    }

    /// Lets a rehearsal of `create` name any cost, as the first run could. It must be undone.
    pub fn suspend_payment(&self, ob: &Obj) {
        ob.put_flag(Flag::Unpaid, true);
        let ob = ob.clone();
        self.on_undo(move |_| ob.put_flag(Flag::Unpaid, false));
    }
}
