//! Running a game only to find its faults: they are kept as data, each at the line to mend.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString, Position};
use rustc_hash::FxHashMap;

use super::diagnostic::{Diagnostic, Source};
use super::failure::TracedCall;
use super::loader::Loaded;
use super::{Fallible, Host};
use crate::files;
use crate::world::Obj;

/// A guess at what was meant searches a whole folder, or all of a game's names. Without an end to
/// them, a game with a fault in every file would take quadratic time.
const MOST_GUESSES: usize = 200;

#[derive(Default)]
pub(super) struct Examination {
    /// The files that do not load, so that none is compiled again for each of its heirs.
    broken: FxHashMap<ImmutableString, Vec<Diagnostic>>,
    faults: Vec<Diagnostic>,
    guesses: usize,
}

/// One of an object's variables.
pub struct Held {
    pub file: ImmutableString,
    pub name: ImmutableString,
    pub slot: usize,
    pub value: Dynamic,
}

/// Whether the file is one of the standard library's.
pub fn is_library(path: &str) -> bool {
    files::area_of(path) == "/std"
}

impl Host {
    /// From now on the files are taken not to change, and errors are kept for `take_faults`.
    pub fn examine(&self) {
        self.examination.replace(Some(Examination::default()));
    }

    pub fn is_examining(&self) -> bool {
        self.examination.borrow().is_some()
    }

    /// The errors since the last call, those that scripts isolated too.
    pub fn take_faults(&self) -> Vec<Diagnostic> {
        self.examination
            .borrow_mut()
            .as_mut()
            .map(|kept| std::mem::take(&mut kept.faults))
            .unwrap_or_default()
    }

    /// The file's warnings if it compiles, or else all that the compiler has to say.
    pub fn compiler_verdict(&self, path: &str) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        Ok(self.load_program(path)?.parts.last().map(|own| own.unit.warnings.clone()).unwrap_or_default())
    }

    /// Why there is no script at a resolved path, if there is none.
    pub fn absence(&self, path: &str) -> Option<Diagnostic> {
        let file = format!("{path}.rhai");
        (!self.is_compiled(path) && !self.files.exists(&file))
            .then(|| self.unreadable(path, &files::FileError::Missing(file)))
    }

    /// Whether there is time for one more "did you mean".
    pub fn may_guess(&self) -> bool {
        self.examination.borrow_mut().as_mut().is_none_or(|kept| {
            kept.guesses += 1;
            kept.guesses <= MOST_GUESSES
        })
    }

    /// Runs the work as a bystander, undoes it, and forgets whatever went wrong in it.
    pub fn experiment<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Option<T> {
        let earlier = self.take_faults();
        let savepoint = self.world.begin();
        self.renew_budget();
        let result = self.as_bystander(work);
        self.world.undo(savepoint);
        if let Some(kept) = &mut *self.examination.borrow_mut() {
            kept.faults = earlier;
        }
        result.ok()?.ok()
    }

    /// Whether Rhai has a function of that name for strings, arrays and the like.
    pub fn is_builtin(&self, name: &str) -> bool {
        self.engine.is_method(name)
    }

    /// Whether the name has got a meaning since the game's edition.
    pub fn is_unheard_of(&self, name: &str) -> bool {
        self.edition.is_unheard_of(super::Name::of(name)) && !self.efuns.contains_key(&super::Name::of(name))
    }

    pub fn builtins(&self) -> impl Iterator<Item = &str> {
        self.engine.builtins()
    }

    pub fn held_by(&self, ob: &Obj) -> Fallible<Vec<Held>> {
        let program = self.program_of(ob)?;
        let held = program.variables().map(|(unit, variable, slot)| Held {
            file: unit.source.path.clone(),
            name: variable.name.clone(),
            slot,
            value: ob.variable(slot),
        });
        Ok(held.collect())
    }

    pub(super) fn known_faults_of(&self, path: &str) -> Option<Vec<Diagnostic>> {
        self.examination.borrow().as_ref()?.broken.get(path).cloned()
    }

    pub(super) fn note_outcome(&self, path: &str, loaded: &Loaded) {
        // A fault with no place, such as a circle, is the asking file's.
        if let (Some(kept), Err(faults)) = (&mut *self.examination.borrow_mut(), loaded)
            && faults.iter().all(|fault| fault.place.is_some())
        {
            kept.broken.insert(path.into(), faults.clone());
        }
    }

    /// Keeps an error at the innermost call outside the library, which is what a wizard can mend.
    pub(super) fn note_failure(&self, error: &Diagnostic, trace: &[TracedCall]) {
        let Some(kept) = &mut *self.examination.borrow_mut() else { return };
        let unloaded = error.message.strip_suffix(super::loader::DOES_NOT_LOAD);
        if let Some(faults) = unloaded.and_then(|path| kept.broken.get(path)) {
            return kept.faults.extend(faults.iter().cloned());
        }
        let mut fault = error.clone();
        if let Some(TracedCall { function, position, .. }) = trace.first()
            && is_library(&function.source.path)
            && let Some((source, own)) = self.place_outside_library(trace)
        {
            let line = position.line().unwrap_or(1);
            fault.help.get_or_insert(format!("it was raised at {}.rhai:{line}", function.source.path));
            fault = fault.at(&source, own);
        }
        kept.faults.push(fault);
    }

    /// If only inherited code was running, it tripped over what the object's own `create_...` had set.
    fn place_outside_library(&self, trace: &[TracedCall]) -> Option<(Rc<Source>, Position)> {
        if let Some(call) = trace.iter().find(|call| !is_library(&call.function.source.path)) {
            return Some((call.function.source.clone(), call.position));
        }
        let path = trace.iter().map(|call| &call.object.path).find(|path| !is_library(path))?;
        let unit = self.programs.borrow().by_path.get(path)?.parts.last()?.unit.clone();
        let creates = unit.functions.values().filter(|function| function.name.starts_with("create"));
        Some((
            unit.source.clone(),
            creates.map(|function| function.position).min().unwrap_or(Position::START),
        ))
    }
}
