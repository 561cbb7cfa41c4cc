//! Compiled code that outlives its game, for tests that boot many thousands of them.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use crate::script::program::Program;

/// Every version of each path that has been compiled. Only one living game may use it.
#[derive(Clone, Default)]
pub struct Compiled(Rc<RefCell<FxHashMap<ImmutableString, Vec<Rc<Program>>>>>);

impl Compiled {
    pub(super) fn forget_last_game(&self) {
        for program in self.0.borrow().values().flatten() {
            program.outdated.set(false);
            program.usual.take();
        }
    }

    /// A kept program that has this text, and builds only on programs that are current.
    pub(super) fn find(
        &self,
        path: &str,
        text: &str,
        is_current: impl Fn(&Rc<Program>) -> bool,
    ) -> Option<Rc<Program>> {
        let versions = self.0.borrow().get(path)?.clone();
        versions.into_iter().find(|program| {
            !program.outdated.get()
                && program.parts.last().is_some_and(|own| own.unit.source.text == text)
                && program.dependencies().all(&is_current)
        })
    }

    pub(super) fn keep(&self, program: &Rc<Program>) {
        self.0.borrow_mut().entry(program.path.clone()).or_default().push(program.clone());
    }
}
