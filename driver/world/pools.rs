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
}

impl Pools {
    pub fn new(constant: i64, saved: i64) -> Self {
        Self {
            constant,
            current: Cell::new(constant - saved),
            saved: Cell::new(saved),
            refusals: Cell::new(0),
        }
    }

    pub fn reprice(&self, ob: &Obj, cost: i64) {
        let old = ob.cost.replace(cost);
        if !ob.is(Flag::Unpaid) {
            self.current.set(self.current.get() + old - cost);
        }
    }

    fn can_pay(&self, amount: i64) -> bool {
        let enough = amount <= self.current.get();
        self.refusals.set(self.refusals.get() + u64::from(!enough));
        enough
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

    /// Settles the difference with CRP, or changes nothing if it cannot pay.
    pub fn set_cost(&self, ob: &Obj, cost: i64) -> bool {
        let old = ob.cost();
        if cost != old {
            if !ob.is(Flag::Unpaid) && !self.pools.can_pay(cost - old) {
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
        if !self.pools.can_pay(cost) {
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
        let live: i64 = self.objects().iter().map(|ob| ob.cost()).sum();
        let (crp, srp, constant) = (self.crp(), self.srp(), self.constant());
        if crp < 0 || srp < 0 || crp + srp + live != constant {
            return Err(format!("CRP {crp} + SRP {srp} + live {live} is not CONSTANT {constant}"));
        }
        Ok(())
    }

    /// Lets a rehearsal of `create` name any cost, as the first run could. It must be undone.
    pub fn suspend_payment(&self, ob: &Obj) {
        ob.put_flag(Flag::Unpaid, true);
        let ob = ob.clone();
        self.on_undo(move |_| ob.put_flag(Flag::Unpaid, false));
    }
}
