//! Running a game only to find its faults: they are kept as data, each at the line to mend.

use std::rc::Rc;

use rhai::Position;

use super::loader::Loader;
use crate::files::FileError;
use crate::script::diagnostic::Diagnostic;
use crate::script::failure::{Fallible, TracedCall};
use crate::script::name::Name;
use crate::script::report::Report;
use crate::script::source::{Source, is_library};

impl Loader {
    /// From now on the files are taken not to change, and errors are kept for `take_faults`.
    pub fn examine(&self) {
        self.examination.is_on.set(true);
        self.base.tasks.witnessed.replace(Some(Vec::new()));
    }

    /// The errors since the last call, those that scripts isolated too.
    pub fn take_faults(&self) -> Vec<Diagnostic> {
        let reports = self.base.tasks.witnessed.borrow_mut().as_mut().map(std::mem::take);
        reports.into_iter().flatten().flat_map(|report| self.faults_in(report)).collect()
    }

    /// The file's warnings if it compiles, or else all that the compiler has to say.
    pub fn compiler_verdict(&self, path: &str) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        Ok(self.load_program(path)?.parts.last().map(|own| own.unit.warnings.clone()).unwrap_or_default())
    }

    /// Why there is no script at a resolved path, if there is none.
    pub fn absence(&self, path: &str) -> Option<Diagnostic> {
        let file = format!("{path}.rhai");
        (!self.base.programs.is_compiled(path) && !self.base.files.exists(&file))
            .then(|| self.unreadable(path, &FileError::Missing(file)))
    }

    /// Runs the work as a bystander, undoes it, and forgets whatever went wrong in it.
    pub fn experiment<T>(&self, work: impl FnOnce() -> Fallible<T>) -> Option<T> {
        let (base, earlier) = (&self.base, self.base.tasks.witnessed.take());
        let savepoint = base.world.begin();
        base.budget.renew();
        let result = base.tasks.as_bystander(work);
        base.world.undo(savepoint);
        base.tasks.witnessed.replace(earlier);
        result.ok()?.ok()
    }

    /// Whether the name has got a meaning since the game's edition.
    pub fn is_unheard_of(&self, name: &str) -> bool {
        let name = Name::of(name);
        self.base.edition.is_unheard_of(name) && self.base.calls.efuns.number_of(name).is_none()
    }

    /// An error stands at the innermost call outside the library, which is what a wizard can mend.
    fn faults_in(&self, Report { error, faults, calls, .. }: Report) -> Vec<Diagnostic> {
        let Some(mut error) = error.filter(|_| faults.is_empty()).map(|error| *error) else { return faults };
        if let Some(TracedCall { source, at, .. }) = calls.first()
            && is_library(&source.path)
            && let Some((own_source, own)) = self.place_outside_library(&calls)
        {
            error.help.get_or_insert(format!(
                "it was raised at {}.rhai:{}",
                source.path,
                at.line().unwrap_or(1)
            ));
            error = error.at(&own_source, own);
        }
        vec![error]
    }

    /// If only inherited code was running, it tripped over what the object's own `create_...` had set.
    fn place_outside_library(&self, calls: &[TracedCall]) -> Option<(Rc<Source>, Position)> {
        if let Some(call) = calls.iter().find(|call| !is_library(&call.source.path)) {
            return Some((call.source.clone(), call.at));
        }
        let path = calls.iter().map(|call| &call.object.path).find(|path| !is_library(path))?;
        let unit = self.base.programs.get(path)?.parts.last()?.unit.clone();
        let creates = unit.functions.values().filter(|function| function.name.starts_with("create"));
        Some((unit.source.clone(), creates.map(|function| function.at).min().unwrap_or(Position::START)))
    }
}
