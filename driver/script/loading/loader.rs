//! Finds a file's program, compiling it and what it depends on at first use.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::compile::{Compiler, Loaded};
use super::examination::Examination;
use super::reuse::Compiled;
use crate::files;
use crate::script::base::Base;
use crate::script::diagnostic::Diagnostic;
use crate::script::failure::{Cause, Fallible, fail};
use crate::script::program::{Body, Function, Program};
use crate::script::report::Report;
use crate::script::source::Source;
use crate::script::syntax::{Form, Parser};
use crate::world::Obj;

pub const PRELUDE: &str = "/std/prelude";
/// How long a chain of `inherit` and `import` may be.
const DEEPEST_CHAIN: usize = 100;

/// Asking the master takes the loader, so the loader asks through this.
pub trait Gatekeeper {
    fn require_inherit(&self, file: &ImmutableString, path: &str) -> Fallible<()>;
}

pub struct Loader {
    pub(super) base: Rc<Base>,
    gatekeeper: Weak<dyn Gatekeeper>,
    parser: Parser,
    pub examination: Examination,
    reusable: RefCell<Option<Compiled>>,
    /// During a reload, the text that each heir runs. It serves if the file is blank or gone.
    pub(in crate::script) running: RefCell<FxHashMap<ImmutableString, Rc<Source>>>,
    /// The files now being compiled, outermost first.
    loading: RefCell<Vec<ImmutableString>>,
}

impl Loader {
    pub(in crate::script) fn new(base: Rc<Base>, gatekeeper: Weak<dyn Gatekeeper>) -> Self {
        let (examination, reusable, running, loading) = Default::default();
        Self { base, gatekeeper, parser: Parser::new(), examination, reusable, running, loading }
    }

    pub fn reuse(&self, compiled: Compiled) {
        compiled.forget_last_game();
        self.reusable.replace(compiled.suits(&self.base.edition).then_some(compiled));
    }

    pub(in crate::script) fn abandon_loading(&self) {
        self.loading.take();
        self.running.take();
    }

    /// A script's path as the running object means it: `./x` is beside its own file.
    pub fn resolve(&self, path: &str) -> Fallible<ImmutableString> {
        self.resolve_for(path, || self.base.calls.visits.caller(0))
    }

    pub fn resolve_for(&self, path: &str, speaker: impl Fn() -> Option<Obj>) -> Fallible<ImmutableString> {
        if let Some((known, _)) = self.base.programs.by_path.borrow().get_key_value(path) {
            return Ok(known.clone());
        }
        let own = || speaker().map_or_else(|| "/".into(), |ob| ob.path.clone());
        files::script_path(path, files::folder_of(&own()))
            .map(Into::into)
            .or_else(|error| fail(error.to_string()))
    }

    pub(in crate::script) fn is_compiling(&self, path: &str) -> bool {
        self.loading.borrow().iter().any(|file| file == path)
    }

    /// Fails unless the file loads.
    pub fn require(&self, path: &str) -> Fallible<()> {
        self.program(path).map(drop)
    }

    pub(in crate::script) fn program(&self, path: &str) -> Fallible<Rc<Program>> {
        self.load_program(path).or_else(|diagnostics| self.load_failure(path, diagnostics))
    }

    fn load_failure<T>(&self, path: &str, diagnostics: Vec<Diagnostic>) -> Fallible<T> {
        self.base.budget.check()?;
        match diagnostics.as_slice() {
            [Diagnostic { place: None, message, .. }] if !self.base.calls.visits.is_in_wizards_command() => {
                fail(message)
            }
            _ => Err(Cause::Unloadable(path.into(), diagnostics).into()),
        }
    }

    pub(in crate::script) fn load_program(&self, path: &str) -> Loaded {
        if let Some(program) = self.base.programs.by_path.borrow().get(path) {
            return Ok(program.clone());
        }
        if let Some(faults) = self.examination.faults_of(path) {
            return Err(faults);
        }
        let text = self.text_to_compile(path).map_err(|error| vec![self.unreadable(path, &error)])?;
        let reusable = self.reusable.borrow().clone();
        let is_current =
            |old: &Rc<Program>| self.load_program(&old.path).is_ok_and(|new| Rc::ptr_eq(old, &new));
        let program = match reusable.as_ref().and_then(|kept| kept.find(path, &text, is_current)) {
            Some(program) => program,
            None => (self.compile_text(path.into(), &text, Form::File))
                .inspect_err(|faults| self.examination.note_faults(path, faults))
                .inspect(|new| reusable.iter().for_each(|kept| kept.keep(new)))?,
        };
        self.base.programs.by_path.borrow_mut().insert(program.path.clone(), program.clone());
        Ok(program)
    }

    fn text_to_compile(&self, path: &str) -> Result<String, files::FileError> {
        let read = self.base.files.read(&format!("{path}.rhai"));
        let is_no_version =
            read.as_ref().map_or_else(files::FileError::is_missing, |text| text.trim().is_empty())
                || self.base.files.is_arriving(path);
        match self.running.borrow().get(path) {
            Some(running) if is_no_version => Ok(running.text.clone()),
            _ => read,
        }
    }

    fn compile_text(&self, path: ImmutableString, text: &str, form: Form) -> Loaded {
        // What the prelude itself builds on cannot see it.
        let under_prelude = path == PRELUDE || self.loading.borrow().iter().any(|file| file == PRELUDE);
        let prelude = if under_prelude { None } else { Some(self.load_program(PRELUDE)?) };
        if let Some(program) = self.base.programs.by_path.borrow().get(&path).filter(|_| form == Form::File) {
            return Ok(program.clone());
        }
        self.check_chain(&path).map_err(|message| vec![Diagnostic::error(message)])?;
        self.loading.borrow_mut().push(path.clone());
        let load = |dependency: &str| {
            let allowed =
                self.gatekeeper.upgrade().expect("it owns the loader").require_inherit(&path, dependency);
            allowed.map_err(|failure| vec![Diagnostic::error(Report::of(&failure).diagnostic().message)])?;
            self.load_program(dependency)
        };
        let compiler =
            Compiler { base: &self.base, parser: &self.parser, examination: &self.examination, load: &load };
        let program = compiler.compile(Source::new(path.clone(), text), prelude, form);
        self.loading.borrow_mut().pop();
        program
    }

    /// Compiles a function that has waited for its first call.
    pub(in crate::script) fn body_of(&self, function: &Function) -> Fallible<Body> {
        let load = |_: &str| Err(Vec::new());
        let compiler =
            Compiler { base: &self.base, parser: &self.parser, examination: &self.examination, load: &load };
        let declared = function.file.declared.get().expect("only such a file defers");
        self.base
            .budget
            .exempt(|| compiler.body_of(function, declared))
            .map_err(|faults| Cause::Faults(faults).into())
    }

    fn check_chain(&self, path: &str) -> Result<(), String> {
        let loading = self.loading.borrow();
        if let Some(start) = loading.iter().position(|file| file == path) {
            let circle: Vec<&str> = loading[start..].iter().map(|file| file.as_str()).chain([path]).collect();
            return Err(format!("these files need each other: {}", circle.join(" -> ")));
        }
        if loading.len() >= DEEPEST_CHAIN {
            return Err(format!("`inherit` and `import` may nest at most {DEEPEST_CHAIN} deep"));
        }
        Ok(())
    }

    pub(in crate::script) fn unreadable(&self, path: &str, error: &files::FileError) -> Diagnostic {
        if !error.is_missing() {
            return Diagnostic::error(error.to_string());
        }
        if self.base.files.size(path).is_some() {
            return Diagnostic::error(format!("{path} is not a script; scripts end in .rhai"));
        }
        let guess = || self.script_meant_by(path).map(|meant| format!("; did you mean {meant}?"));
        let hint = self.examination.may_guess().then(|| self.misnamed(path).or_else(guess)).flatten();
        Diagnostic::error(format!("there is no file {path}.rhai{}", hint.unwrap_or_default()))
    }

    fn misnamed(&self, path: &str) -> Option<String> {
        let folder = files::folder_of(path);
        self.base.files.list(folder).iter().find_map(|name| {
            let file = files::resolve(name, folder).ok()?;
            files::misnaming(&file).filter(|(meant, _)| *meant == path).map(|(_, why)| format!("; {why}"))
        })
    }

    /// The script that a whole path would name but for its first `/`, or else a like name in the folder.
    fn script_meant_by(&self, path: &str) -> Option<String> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let mut tails = folder.match_indices('/').skip(1).map(|(at, _)| &path[at..]);
        tails.find(|tail| self.base.files.exists(&format!("{tail}.rhai"))).map(String::from).or_else(|| {
            let beside = self.base.files.list(files::folder_of(path));
            let scripts = beside.iter().filter_map(|file| file.strip_suffix(".rhai"));
            crate::text::nearest(name, scripts).map(|near| format!("{folder}/{near}"))
        })
    }

    /// The program of statements that are to be run under that name.
    pub(in crate::script) fn statements(&self, code: &str, path: &ImmutableString) -> Fallible<Rc<Program>> {
        self.compile_text(path.clone(), code, Form::Statements)
            .or_else(|faults| self.load_failure(path, faults))
    }
}
