//! An object's variables. Slots are shared between clones until one of them writes.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::journal::Change;
use super::{Code, Obj, World};

pub type Slots = Box<[Rc<Slot>]>;

pub struct Slot {
    /// Borrowed mutably for reading too, since Rhai's functions take their receiver that way.
    pub value: RefCell<Dynamic>,
    /// The savepoint in which this slot replaced another. Undoing that one discards it whole.
    stamp: u64,
}

impl Slot {
    pub fn new(value: Dynamic) -> Rc<Self> {
        Rc::new(Self { value: RefCell::new(value), stamp: 0 })
    }

    /// The value of a slot that nothing else may see change.
    pub(super) fn make_mut(slot: &mut Rc<Self>) -> &mut Dynamic {
        if Rc::strong_count(slot) > 1 {
            *slot = Rc::new(Self { value: RefCell::new(slot.get()), stamp: slot.stamp });
        }
        Rc::get_mut(slot).expect("it has just been made the only one").value.get_mut()
    }

    pub fn get(&self) -> Dynamic {
        self.value.borrow().clone()
    }
}

/// The variables as `create` left them: the base of a reload's three-way merge.
#[derive(Clone)]
pub struct Created {
    pub usual: Rc<[Rc<Slot>]>,
    pub differences: Box<[(usize, Rc<Slot>)]>,
}

impl Created {
    pub fn slot(&self, index: usize) -> &Rc<Slot> {
        let own = self.differences.iter().find(|(at, _)| *at == index);
        own.map_or(&self.usual[index], |(_, slot)| slot)
    }
}

/// The values of an object that its code does not declare. They wait for the code to return.
#[derive(Clone, Default)]
pub struct Leftovers {
    /// The save file, or the player's record, that the object last read or wrote.
    pub source: Option<ImmutableString>,
    pub values: Vec<Leftover>,
    /// The variables, by file and name, that reloads have added beside a namesake since the last save.
    /// Each may be where that namesake is about to move.
    pub twins: Vec<(ImmutableString, ImmutableString)>,
}

#[derive(Clone)]
pub struct Leftover {
    pub file: ImmutableString,
    pub name: ImmutableString,
    pub value: Rc<Slot>,
    /// What `create` had set, if a reload dropped it.
    pub base: Option<Rc<Slot>>,
    pub is_static: bool,
    /// It has been saved since it was last declared.
    pub is_carried: bool,
}

impl Obj {
    pub fn leftovers(&self) -> Option<Rc<Leftovers>> {
        self.read_extra(|extra| extra.leftovers.clone())
    }

    pub fn slot(&self, index: usize) -> Rc<Slot> {
        self.slots.borrow()[index].clone()
    }

    #[inline]
    pub fn with_slot<T>(&self, index: usize, read: impl FnOnce(&Rc<Slot>) -> T) -> T {
        read(&self.slots.borrow()[index])
    }

    pub fn variable(&self, index: usize) -> Dynamic {
        self.slots.borrow()[index].get()
    }

    pub fn slots(&self) -> Slots {
        self.slots.borrow().clone()
    }

    pub fn created(&self) -> Option<Created> {
        self.created.borrow().clone()
    }

    /// Ends the making of a new object, which an undo would discard whole.
    pub fn mark_created(&self, share: impl FnOnce(&mut Slots) -> Created) {
        self.created.replace(Some(share(&mut self.slots.borrow_mut())));
    }
}

impl World {
    pub fn set_variable(&self, ob: &Obj, index: usize, value: Dynamic) {
        let slot = &mut ob.slots.borrow_mut()[index];
        if self.is_disposable(ob, slot) {
            *slot.value.borrow_mut() = value;
            return;
        }
        let fresh = Rc::new(Slot { value: RefCell::new(value), stamp: self.stamp() });
        let old = std::mem::replace(slot, fresh);
        // Undoing the savepoint discards a slot that came in it.
        if !self.is_newborn(ob) && old.stamp < self.stamp() {
            self.record(Change::Variable { ob: ob.clone(), index, old });
        }
    }

    /// Gives a slot to change in place, and whether each change must go to `record_element`.
    /// `copy` asks for one copy now instead.
    pub fn open_variable(
        &self,
        ob: &Obj,
        index: usize,
        copy: impl FnOnce(&Dynamic) -> bool,
    ) -> (Rc<Slot>, bool) {
        let slots = ob.slots.borrow();
        let slot = &slots[index];
        if self.is_disposable(ob, slot) {
            return (slot.clone(), false);
        }
        if Rc::strong_count(slot) == 1 && !copy(&slot.value.borrow()) {
            return (slot.clone(), true);
        }
        let value = slot.get();
        drop(slots);
        self.set_variable(ob, index, value);
        (ob.slot(index), false)
    }

    pub fn record_element(&self, ob: &Obj, index: usize, undo: impl FnOnce(&mut Dynamic) + 'static) {
        self.record(Change::Element { ob: ob.clone(), index, undo: Box::new(undo) });
    }

    pub fn set_leftovers(&self, ob: &Obj, leftovers: Leftovers) {
        let (ob, old) = (ob.clone(), ob.extra_mut().leftovers.replace(Rc::new(leftovers)));
        self.on_undo(move |_| ob.extra_mut().leftovers = old);
    }

    /// Gives a live object another program, with the variables that fit it.
    pub fn replace_code(&self, ob: &Obj, code: Code, slots: Slots, created: Option<Created>) {
        let old_code = ob.swap_code(Some(code));
        let old_slots = ob.slots.replace(slots);
        let old_created = ob.created.replace(created);
        let ob = ob.clone();
        self.on_undo(move |_| {
            ob.swap_code(old_code);
            ob.slots.replace(old_slots);
            ob.created.replace(old_created);
        });
    }

    fn is_disposable(&self, ob: &Obj, slot: &Rc<Slot>) -> bool {
        Rc::strong_count(slot) == 1 && (slot.stamp >= self.stamp() || self.is_newborn(ob))
    }
}
