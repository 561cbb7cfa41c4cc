//! The birth and end of objects, and finding one by name.

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::journal::Change;
use super::{Code, Flag, Obj, Slots, World};

#[derive(Default)]
pub(super) struct Registry {
    clones: FxHashMap<u64, Obj>,
    blueprints: FxHashMap<ImmutableString, Obj>,
    /// How many of the clones each file has.
    counts: FxHashMap<ImmutableString, i64>,
}

impl World {
    /// A new object that costs nothing until `pay_for` is called. With a maker it is a clone.
    pub fn spawn(
        &self,
        path: ImmutableString,
        code: Code,
        slots: Slots,
        maker: Option<ImmutableString>,
    ) -> Obj {
        let id = self.next_id.replace(self.next_id.get() + 1);
        let is_clone = maker.is_some();
        let ob = Obj::new(id, path.clone(), maker.unwrap_or(path), code, slots);
        ob.stream.set(self.random.new_stream(id));
        ob.put_flag(Flag::Clone, is_clone);
        ob.put_flag(Flag::Unpaid, true);
        self.register(&ob);
        self.record(Change::Born(ob.clone()));
        ob
    }

    /// Stands for a file while it loads. It is never alive.
    pub fn placeholder(path: ImmutableString, code: Code) -> Obj {
        Obj::new(0, path.clone(), path, code, Slots::default())
    }

    /// Ends an object that holds nothing, and returns its cost to CRP.
    pub fn destroy(&self, ob: &Obj) {
        debug_assert!(ob.contents().is_empty());
        self.place(ob, None);
        self.set_cost(ob, 0);
        self.cancel_alarms(ob);
        self.end_shadowing(ob);
        if let Some(link) = ob.link() {
            self.close_link(link);
        }
        self.unregister(ob);
        self.record(Change::Died(ob.clone()));
    }

    pub fn blueprint(&self, path: &str) -> Option<Obj> {
        self.registry.borrow().blueprints.get(path).cloned()
    }

    pub fn clone_numbered(&self, id: u64) -> Option<Obj> {
        self.registry.borrow().clones.get(&id).cloned()
    }

    pub fn count_clones(&self, path: &str) -> i64 {
        self.registry.borrow().counts.get(path).copied().unwrap_or(0)
    }

    /// The blueprints, and the clones.
    pub fn count_objects(&self) -> (usize, usize) {
        let registry = self.registry.borrow();
        (registry.blueprints.len(), registry.clones.len())
    }

    /// Every live object, oldest first.
    pub fn objects(&self) -> Vec<Obj> {
        let registry = self.registry.borrow();
        let all = registry.blueprints.values().chain(registry.clones.values());
        let mut numbered: Vec<_> = all.map(|ob| (ob.id, ob.clone())).collect();
        numbered.sort_unstable_by_key(|(id, _)| *id);
        numbered.into_iter().map(|(_, ob)| ob).collect()
    }

    pub(super) fn register(&self, ob: &Obj) {
        ob.put_flag(Flag::Alive, true);
        ob.tally(1, 0);
        let mut registry = self.registry.borrow_mut();
        if ob.is(Flag::Clone) {
            registry.clones.insert(ob.id, ob.clone());
            *registry.counts.entry(ob.path.clone()).or_default() += 1;
        } else {
            registry.blueprints.insert(ob.path.clone(), ob.clone());
        }
    }

    pub(super) fn unregister(&self, ob: &Obj) {
        ob.put_flag(Flag::Alive, false);
        ob.tally(-1, 0);
        let mut registry = self.registry.borrow_mut();
        if ob.is(Flag::Clone) {
            registry.clones.remove(&ob.id);
            *registry.counts.entry(ob.path.clone()).or_default() -= 1;
        } else {
            registry.blueprints.remove(&ob.path);
        }
    }
}
