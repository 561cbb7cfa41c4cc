//! What is inside what.

use super::journal::Change;
use super::{Flag, Obj, World};

impl Obj {
    pub fn environment(&self) -> Option<Obj> {
        self.environment.borrow().clone()
    }

    pub fn has_environment(&self) -> bool {
        self.environment.borrow().is_some()
    }

    /// Its environment, that one's, and so on outwards.
    pub fn holders(&self) -> impl Iterator<Item = Obj> + use<> {
        std::iter::successors(self.environment(), Obj::environment)
    }

    /// Newest first.
    pub fn contents(&self) -> Vec<Obj> {
        self.read_extra(|extra| extra.contents.values().rev().cloned().collect())
    }

    /// Newest first.
    pub fn living_contents(&self) -> Vec<Obj> {
        self.read_extra(|extra| extra.livings.values().rev().cloned().collect())
    }

    pub fn newest_content(&self) -> Option<Obj> {
        self.read_extra(|extra| extra.contents.values().next_back().cloned())
    }

    /// Everything inside at any depth, each holder before what it holds.
    pub fn deep_contents(&self) -> Vec<Obj> {
        let mut found = Vec::new();
        let mut waiting = vec![self.clone()];
        while let Some(holder) = waiting.pop() {
            holder.read_extra(|extra| waiting.extend(extra.contents.values().cloned()));
            if holder != *self {
                found.push(holder);
            }
        }
        found
    }

    pub(super) fn relink(&self, to: Option<Obj>, arrival: u64) {
        let old_arrival = self.arrival.replace(arrival);
        if let Some(from) = self.environment.replace(to.clone()) {
            let mut extra = from.extra_mut();
            extra.contents.remove(&old_arrival);
            extra.livings.remove(&old_arrival);
        }
        if let Some(to) = to {
            let mut extra = to.extra_mut();
            extra.contents.insert(arrival, self.clone());
            if self.is(Flag::Living) {
                extra.livings.insert(arrival, self.clone());
            }
        }
    }

    fn put_living(&self, living: bool) {
        self.put_flag(Flag::Living, living);
        self.relink(self.environment(), self.arrival.get());
    }
}

impl World {
    /// Relinks an object, and takes back the verbs that parting ends. The caller rules out a loop.
    pub fn place(&self, ob: &Obj, to: Option<&Obj>) {
        let from = ob.environment();
        if from.is_none() && to.is_none() {
            return;
        }
        if let Some(from) = &from {
            self.part(ob, from);
        }
        let arrival = ob.arrival.get();
        ob.relink(to.cloned(), self.serial());
        self.record(Change::Moved { ob: ob.clone(), from, arrival });
    }

    pub fn make_living(&self, ob: &Obj) {
        if !ob.is(Flag::Living) {
            ob.put_living(true);
            let ob = ob.clone();
            self.on_undo(move |_| ob.put_living(false));
        }
    }
}
