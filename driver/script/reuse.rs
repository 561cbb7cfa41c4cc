//! Compiled code that outlives its game, for tests that boot many thousands of them.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::Host;
use super::program::Program;

/// Every version of each path that has been compiled. Only one living game may use it.
#[derive(Clone, Default)]
pub struct Compiled(Rc<RefCell<FxHashMap<ImmutableString, Vec<Rc<Program>>>>>);

impl Host {
    pub fn reuse(&self, compiled: Compiled) {
        for program in compiled.0.borrow().values().flatten() {
            program.outdated.set(false);
            program.usual.take();
        }
        self.reusable.replace(Some(compiled));
    }

    /// A kept program that has this text, and builds on the programs that are now current.
    pub(super) fn reused(&self, path: &str, text: &str) -> Option<Rc<Program>> {
        let versions = self.reusable.borrow().as_ref()?.0.borrow().get(path)?.clone();
        let is_current =
            |old: &Rc<Program>| self.load_program(&old.path).is_ok_and(|new| Rc::ptr_eq(old, &new));
        versions.into_iter().find(|program| {
            !program.outdated.get()
                && program.parts.last().is_some_and(|own| own.unit.source.text == text)
                && program.dependencies().all(is_current)
        })
    }

    pub(super) fn keep_for_reuse(&self, program: &Rc<Program>) {
        if let Some(Compiled(kept)) = &*self.reusable.borrow() {
            kept.borrow_mut().entry(program.path.clone()).or_default().push(program.clone());
        }
    }
}
