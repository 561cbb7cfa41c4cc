//! Finds a file's program, compiling it and what it depends on at first use.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};
use rustc_hash::FxHashMap;

use super::compile::Form;
use super::diagnostic::{Diagnostic, Source, render_all};
use super::program::Program;
use super::{Fallible, Host, Name, fail};
use crate::files;
use crate::world::Obj;

pub const PRELUDE: &str = "/std/prelude";
/// Follows the path in the error that a script gets for a broken file.
pub(super) const DOES_NOT_LOAD: &str = " does not load";
/// How long a chain of `inherit` and `import` may be.
const DEEPEST_CHAIN: usize = 100;

pub type Loaded = Result<Rc<Program>, Vec<Diagnostic>>;

#[derive(Default)]
pub(super) struct Programs {
    pub by_path: FxHashMap<ImmutableString, Rc<Program>>,
    /// During a reload, the text that each heir runs. It serves if the file is blank or gone.
    pub running: FxHashMap<ImmutableString, Rc<Source>>,
    /// The files now being compiled, outermost first.
    loading: Vec<ImmutableString>,
}

impl Programs {
    pub fn abandon_loading(&mut self) {
        self.loading.clear();
        self.running.clear();
    }
}

impl Host {
    /// A script's path as the running object means it: `./x` is beside its own file.
    pub fn resolve(&self, path: &str) -> Fallible<ImmutableString> {
        self.resolve_for(path, || self.caller(0))
    }

    pub fn resolve_for(&self, path: &str, speaker: impl Fn() -> Option<Obj>) -> Fallible<ImmutableString> {
        if let Some((known, _)) = self.programs.borrow().by_path.get_key_value(path) {
            return Ok(known.clone());
        }
        let own = || speaker().map_or_else(|| "/".into(), |ob| ob.path.clone());
        files::script_path(path, files::folder_of(&own()))
            .map(Into::into)
            .or_else(|error| fail(error.to_string()))
    }

    pub fn is_compiled(&self, path: &str) -> bool {
        self.programs.borrow().by_path.contains_key(path)
    }

    pub(super) fn is_compiling(&self, path: &str) -> bool {
        self.programs.borrow().loading.iter().any(|file| file == path)
    }

    /// Fails unless the file loads.
    pub fn require(&self, path: &str) -> Fallible<()> {
        self.program(path).map(drop)
    }

    pub(super) fn program(&self, path: &str) -> Fallible<Rc<Program>> {
        self.load_program(path).or_else(|diagnostics| self.load_failure(path, &diagnostics))
    }

    fn load_failure<T>(&self, path: &str, diagnostics: &[Diagnostic]) -> Fallible<T> {
        self.budget.check()?;
        match diagnostics {
            [Diagnostic { place: None, message, .. }] if !self.is_in_wizards_command() => fail(message),
            _ => fail(format!("{path}{DOES_NOT_LOAD}\n{}", render_all(diagnostics))),
        }
    }

    pub(super) fn load_program(&self, path: &str) -> Loaded {
        if let Some(program) = self.programs.borrow().by_path.get(path) {
            return Ok(program.clone());
        }
        if let Some(faults) = self.known_faults_of(path) {
            return Err(faults);
        }
        let text = self.text_to_compile(path).map_err(|error| vec![self.unreadable(path, &error)])?;
        let program = match self.reused(path, &text) {
            Some(program) => program,
            None => {
                let loaded = self.compile_text(path.into(), text, Form::File);
                self.note_outcome(path, &loaded);
                loaded.inspect(|new| self.keep_for_reuse(new))?
            }
        };
        self.programs.borrow_mut().by_path.insert(program.path.clone(), program.clone());
        Ok(program)
    }

    fn text_to_compile(&self, path: &str) -> Result<String, files::FileError> {
        let read = self.files.read(&format!("{path}.rhai"));
        let is_no_version =
            read.as_ref().map_or_else(files::FileError::is_missing, |text| text.trim().is_empty())
                || self.files.is_arriving(path);
        match self.programs.borrow().running.get(path) {
            Some(running) if is_no_version => Ok(running.text.clone()),
            _ => read,
        }
    }

    fn compile_text(&self, path: ImmutableString, text: String, form: Form) -> Loaded {
        // What the prelude itself builds on cannot see it.
        let under_prelude =
            path == PRELUDE || self.programs.borrow().loading.iter().any(|file| file == PRELUDE);
        let prelude = if under_prelude { None } else { Some(self.load_program(PRELUDE)?) };
        if let Some(program) = self.programs.borrow().by_path.get(&path).filter(|_| form == Form::File) {
            return Ok(program.clone());
        }
        self.check_chain(&path).map_err(|message| vec![Diagnostic::error(message)])?;
        self.programs.borrow_mut().loading.push(path.clone());
        let program = self.compile(Rc::new(Source { path, text }), prelude, form);
        self.programs.borrow_mut().loading.pop();
        program
    }

    fn check_chain(&self, path: &str) -> Result<(), String> {
        let loading = &self.programs.borrow().loading;
        if let Some(start) = loading.iter().position(|file| file == path) {
            let circle: Vec<&str> = loading[start..].iter().map(|file| file.as_str()).chain([path]).collect();
            return Err(format!("these files need each other: {}", circle.join(" -> ")));
        }
        if loading.len() >= DEEPEST_CHAIN {
            return Err(format!("`inherit` and `import` may nest at most {DEEPEST_CHAIN} deep"));
        }
        Ok(())
    }

    pub(super) fn unreadable(&self, path: &str, error: &files::FileError) -> Diagnostic {
        if !error.is_missing() {
            return Diagnostic::error(error.to_string());
        }
        if self.files.size(path).is_some() {
            return Diagnostic::error(format!("{path} is not a script; scripts end in .rhai"));
        }
        let guess = self.may_guess().then(|| self.script_meant_by(path)).flatten();
        let hint = guess.map(|meant| format!("; did you mean {meant}?")).unwrap_or_default();
        Diagnostic::error(format!("there is no file {path}.rhai{hint}"))
    }

    /// The script that a whole path would name but for its first `/`, or else a like name in the folder.
    fn script_meant_by(&self, path: &str) -> Option<String> {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let mut tails = folder.match_indices('/').skip(1).map(|(at, _)| &path[at..]);
        tails.find(|tail| self.files.exists(&format!("{tail}.rhai"))).map(String::from).or_else(|| {
            let beside = self.files.list(files::folder_of(path));
            let scripts = beside.iter().filter_map(|file| file.strip_suffix(".rhai"));
            crate::text::nearest(name, scripts).map(|near| format!("{folder}/{near}"))
        })
    }

    /// Runs statements as a new blueprint of that name, which replaces the last one.
    pub fn evaluate(&self, code: &str, path: ImmutableString) -> Fallible<Dynamic> {
        let compiled = self.compile_text(path.clone(), code.to_owned(), Form::Statements);
        let program = compiled.or_else(|diagnostics| self.load_failure(&path, &diagnostics))?;
        if let Some(previous) = self.world.blueprint(&path) {
            self.destruct(&previous)?;
        }
        match self.create(&program, false, None)? {
            Some(ob) => self.hook(&ob, Name::of(super::compile::STATEMENTS), &mut []),
            None => Ok(Dynamic::UNIT),
        }
    }
}
