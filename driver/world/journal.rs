//! The undo log. Savepoints nest; undoing one replays its changes backwards.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::Dynamic;
use rustc_hash::FxHashSet;

use super::{Flag, Obj, Slot, World};

#[derive(Default)]
pub(super) struct Journal {
    changes: RefCell<Vec<Change>>,
    innermost: Cell<Epoch>,
}

/// When a savepoint began. What is younger than that needs no entry of its own.
#[derive(Clone, Copy, Default)]
struct Epoch {
    stamp: u64,
    first_id: u64,
    first_change: usize,
}

pub(super) enum Change {
    Variable { ob: Obj, index: usize, old: Rc<Slot> },
    Element { ob: Obj, index: usize, undo: Box<dyn FnOnce(&mut Dynamic)> },
    Moved { ob: Obj, from: Option<Obj>, arrival: u64 },
    Born(Obj),
    Died(Obj),
    Cost { ob: Obj, old: i64 },
    Other(Box<dyn FnOnce(&World)>),
}

/// What a finished task did to an object.
pub enum Touch<'a> {
    Written(&'a Obj),
    Moved { ob: &'a Obj, from: Option<&'a Obj> },
    Born(&'a Obj),
    Died(&'a Obj),
    Repriced(&'a Obj),
}

#[must_use]
pub struct Savepoint {
    changes: usize,
    effects: usize,
    outer: Epoch,
}

impl World {
    pub fn begin(&self) -> Savepoint {
        let epoch =
            Epoch { stamp: self.serial(), first_id: self.next_id.get(), first_change: self.journal_len() };
        Savepoint {
            changes: self.journal_len(),
            effects: self.effects.borrow().len(),
            outer: self.journal.innermost.replace(epoch),
        }
    }

    /// Hands the savepoint's changes to the one around it.
    pub fn keep(&self, savepoint: Savepoint) {
        self.journal.innermost.set(savepoint.outer);
    }

    pub fn undo(&self, savepoint: Savepoint) {
        let undone = self.journal.changes.borrow_mut().split_off(savepoint.changes);
        undone.into_iter().rev().for_each(|change| self.revert(change));
        self.effects.borrow_mut().truncate(savepoint.effects);
        self.keep(savepoint);
    }

    /// Whether anything was made, moved, ended or repriced since the savepoint, which is the innermost.
    /// Loading a blueprint does not count, with all that it makes for itself.
    pub fn rearranged_since(&self, savepoint: &Savepoint) -> bool {
        let mut loaded = FxHashSet::default();
        self.journal.changes.borrow()[savepoint.changes..].iter().any(|change| match change {
            Change::Born(ob) if ob.is(Flag::Clone) && !loaded.contains(&ob.maker) => ob.is_alive(),
            Change::Born(ob) => {
                loaded.insert(&ob.path);
                false
            }
            Change::Moved { ob, .. } => {
                !self.is_newborn(ob) || ob.environment().is_some_and(|place| !self.is_newborn(&place))
            }
            Change::Died(ob) | Change::Cost { ob, .. } => !self.is_newborn(ob),
            _ => false,
        })
    }

    /// Whether a chosen object was made or written to since the savepoint.
    pub fn wrote_since(&self, savepoint: &Savepoint, is_chosen: impl Fn(&Obj) -> bool) -> bool {
        self.journal.changes.borrow()[savepoint.changes..].iter().any(|change| match change {
            Change::Variable { ob, .. } | Change::Element { ob, .. } | Change::Born(ob) => is_chosen(ob),
            _ => false,
        })
    }

    /// Makes all changes so far final, and says what they touched.
    pub fn settle(&self, mut touched: impl FnMut(Touch)) {
        let mut changes = self.journal.changes.take();
        for change in &changes {
            match change {
                Change::Variable { ob, .. } | Change::Element { ob, .. } => touched(Touch::Written(ob)),
                Change::Moved { ob, from, .. } => touched(Touch::Moved { ob, from: from.as_ref() }),
                Change::Born(ob) => touched(Touch::Born(ob)),
                Change::Cost { ob, .. } => touched(Touch::Repriced(ob)),
                Change::Died(ob) => touched(Touch::Died(ob)),
                Change::Other(_) => {}
            }
        }
        for change in changes.drain(..) {
            if let Change::Died(ob) = change {
                ob.release();
            }
        }
        changes.shrink_to(1024);
        self.journal.changes.replace(changes);
    }

    pub fn on_undo(&self, undo: impl FnOnce(&World) + 'static) {
        self.record(Change::Other(Box::new(undo)));
    }

    pub fn changes_in_savepoint(&self) -> usize {
        self.journal_len().saturating_sub(self.journal.innermost.get().first_change)
    }

    pub fn journal_len(&self) -> usize {
        self.journal.changes.borrow().len()
    }

    pub(super) fn record(&self, change: Change) {
        self.journal.changes.borrow_mut().push(change);
    }

    pub(super) fn stamp(&self) -> u64 {
        self.journal.innermost.get().stamp
    }

    pub(super) fn is_newborn(&self, ob: &Obj) -> bool {
        ob.id >= self.journal.innermost.get().first_id
    }

    fn revert(&self, change: Change) {
        match change {
            Change::Variable { ob, index, old } => ob.slots.borrow_mut()[index] = old,
            Change::Element { ob, index, undo } => undo(Slot::make_mut(&mut ob.slots.borrow_mut()[index])),
            Change::Moved { ob, from, arrival } => ob.relink(from, arrival),
            Change::Born(ob) => {
                self.unregister(&ob);
                ob.release();
            }
            Change::Died(ob) => self.register(&ob),
            Change::Cost { ob, old } => self.pools.reprice(&ob, old),
            Change::Other(undo) => undo(self),
        }
    }
}
