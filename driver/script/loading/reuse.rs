//! Compiled code that outlives its game, for tests that boot many thousands of them.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use crate::script::edition::Edition;
use crate::script::program::Program;
use crate::script::source::{is_command, is_library};

/// Every version of each path that has been compiled. Only one living game may use it.
#[derive(Clone, Default)]
pub struct Compiled {
    versions: Rc<RefCell<FxHashMap<ImmutableString, Vec<Rc<Program>>>>>,
    is_of_library: bool,
}

impl Compiled {
    /// Keeps only the library and the commands, which no game can tell from ones compiled anew.
    pub fn of_library() -> Self {
        Self { is_of_library: true, ..Self::default() }
    }

    /// Forgets the older versions of each path, and all those of a path that is not wanted.
    pub fn keep_only_newest(&self, is_wanted: impl Fn(&str) -> bool) {
        self.versions.borrow_mut().retain(|path, versions| {
            versions.drain(..versions.len().saturating_sub(1));
            is_wanted(path)
        });
    }

    /// An earlier edition changes what the library's names mean.
    pub(super) fn suits(&self, edition: &Edition) -> bool {
        !self.is_of_library || edition.number == Edition::NEWEST
    }

    pub(super) fn forget_last_game(&self) {
        for program in self.versions.borrow().values().flatten() {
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
        let versions = self.versions.borrow().get(path)?.clone();
        versions.into_iter().find(|program| {
            !program.outdated.get()
                && program.parts.last().is_some_and(|own| own.unit.source.text == text)
                && program.dependencies().all(&is_current)
        })
    }

    pub(super) fn keep(&self, program: &Rc<Program>) {
        let is_plain = (is_library(&program.path) || is_command(&program.path))
            && program.parts.last().is_some_and(|own| own.unit.warnings.is_empty());
        if is_plain || !self.is_of_library {
            self.versions.borrow_mut().entry(program.path.clone()).or_default().push(program.clone());
        }
    }
}
