//! What is remembered while a game is run only to find its faults, and its files do not change.

use std::cell::{Cell, RefCell};

use rhai::ImmutableString;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::script::diagnostic::Diagnostic;

/// A guess at what was meant searches a whole folder, or all of a game's names. Without an end to
/// them, a game with a fault in every file would take quadratic time.
const MOST_GUESSES: usize = 200;

#[derive(Default)]
pub struct Examination {
    pub(super) is_on: Cell<bool>,
    /// The files that do not load, so that none is compiled again for each of its heirs.
    broken: RefCell<FxHashMap<ImmutableString, Vec<Diagnostic>>>,
    guesses: Cell<usize>,
    /// The files that are to be gone over even if they are built in.
    pub asked_for: RefCell<FxHashSet<ImmutableString>>,
    /// No slip is warned of, since the game's transcripts were written before any was.
    pub spares_slips: Cell<bool>,
}

impl Examination {
    pub fn is_on(&self) -> bool {
        self.is_on.get()
    }

    pub(super) fn is_asked_for(&self, path: &str) -> bool {
        self.asked_for.borrow().contains(path)
    }

    /// Whether there is time for one more "did you mean".
    pub fn may_guess(&self) -> bool {
        !self.is_on() || self.guesses.replace(self.guesses.get() + 1) < MOST_GUESSES
    }

    pub(super) fn faults_of(&self, path: &str) -> Option<Vec<Diagnostic>> {
        self.broken.borrow().get(path).cloned()
    }

    pub(super) fn note_faults(&self, path: &str, faults: &[Diagnostic]) {
        // A fault with no place, such as a circle, is the asking file's.
        if self.is_on() && faults.iter().all(|fault| fault.place.is_some()) {
            self.broken.borrow_mut().insert(path.into(), faults.to_vec());
        }
    }
}
