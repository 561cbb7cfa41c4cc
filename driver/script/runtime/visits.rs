//! The chain of calls, as efuns see it: the objects that it has passed through.

use std::cell::{Cell, RefCell};

use crate::world::Obj;

#[derive(Default)]
pub struct Visits {
    /// Outermost first. No object stands twice in a row.
    objects: RefCell<Vec<Obj>>,
    /// How many functions are running.
    pub(super) depth: Cell<usize>,
}

impl Visits {
    /// Runs the work as that object.
    #[inline]
    pub(super) fn as_object<T>(&self, ob: &Obj, work: impl FnOnce() -> T) -> T {
        let is_new = self.objects.borrow().last() != Some(ob);
        if is_new {
            self.objects.borrow_mut().push(ob.clone());
        }
        let result = work();
        if is_new {
            self.objects.borrow_mut().pop();
        }
        result
    }

    /// Runs the work as if nothing else were running.
    pub(in crate::script) fn apart<T>(&self, work: impl FnOnce() -> T) -> T {
        let (objects, depth) = (self.objects.take(), self.depth.take());
        let result = work();
        self.objects.replace(objects);
        self.depth.set(depth);
        result
    }

    /// A panic may have left calls open.
    pub(super) fn clear(&self) {
        self.objects.borrow_mut().clear();
        self.depth.set(0);
    }

    /// The object whose code is running, even if it has just been destructed.
    #[inline]
    pub fn this(&self) -> Obj {
        self.objects.borrow().last().expect("a script is running").clone()
    }

    /// The running object at 0, the one that called it at 1, and so on.
    pub fn caller(&self, steps_back: usize) -> Option<Obj> {
        self.objects.borrow().iter().nth_back(steps_back).cloned()
    }

    /// The running one first.
    pub fn callers(&self) -> Vec<Obj> {
        self.objects.borrow().iter().rev().cloned().collect()
    }

    /// The first answer that `look` gives, from the running object outwards.
    pub(in crate::script) fn find<T>(&self, look: impl FnMut(&Obj) -> Option<T>) -> Option<T> {
        self.objects.borrow().iter().rev().find_map(look)
    }

    /// Whether the running code is a wizard's command.
    pub fn is_in_wizards_command(&self) -> bool {
        self.objects.borrow().last().is_some_and(|ob| crate::script::source::is_wizards_command(&ob.path))
    }
}
