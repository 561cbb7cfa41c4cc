//! Compiled code that outlives its game, for tests that boot many thousands of them.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::Host;
use super::program::Program;

/// The first program that was compiled from each path. Only one living game may use it.
#[derive(Clone, Default)]
pub struct Compiled(Rc<RefCell<FxHashMap<ImmutableString, Rc<Program>>>>);

impl Host {
    pub fn reuse(&self, compiled: Compiled) {
        for program in compiled.0.borrow().values() {
            program.outdated.set(false);
            program.usual.take();
        }
        self.reusable.replace(Some(compiled));
    }

    /// The kept program, if neither its text nor anything that it builds on has changed.
    pub(super) fn reused(&self, path: &str, text: &str) -> Option<Rc<Program>> {
        let program = self.reusable.borrow().as_ref()?.0.borrow().get(path)?.clone();
        let is_current =
            |old: &Rc<Program>| self.load_program(&old.path).is_ok_and(|new| Rc::ptr_eq(old, &new));
        let is_same = !program.outdated.get()
            && program.parts.last()?.unit.source.text == text
            && program.dependencies().all(is_current);
        is_same.then_some(program)
    }

    pub(super) fn keep_for_reuse(&self, program: &Rc<Program>) {
        if let Some(Compiled(kept)) = &*self.reusable.borrow() {
            kept.borrow_mut().entry(program.path.clone()).or_insert_with(|| program.clone());
        }
    }
}
