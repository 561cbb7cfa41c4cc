//! Reading and writing an object's variables.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::Dynamic;

use super::journal::Change;
use super::{Code, Created, Leftovers, Obj, Slot, Slots, World};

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

    #[inline]
    pub fn lend_slots(&self) -> std::cell::Ref<'_, Slots> {
        self.slots.borrow()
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
