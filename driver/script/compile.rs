//! Turns one file's text into a program: its declarations in order, then its functions.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString, Position};
use rustc_hash::FxHashMap;

use super::call::{Frame, Reach};
use super::diagnostic::{Diagnostic, Source};
use super::engine::{Declaration, Declared, Outline, Scope};
use super::loader::Loaded;
use super::program::{Constant, Function, Initial, Program, Unit, Variable, Visibility, first_choice};
use super::value::any_within;
use super::{Closure, Host, Name};
use crate::files;
use crate::world::{Obj, Slot, World};

/// The function that holds the statements given to `eval`.
pub const STATEMENTS: &str = "eval";

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    File,
    Statements,
}

/// Everything that a name in a file can mean.
pub struct Names {
    pub source: Rc<Source>,
    pub prelude: Option<Rc<Program>>,
    pub parents: Vec<Rc<Program>>,
    pub aliases: Vec<Alias>,
    pub constants: FxHashMap<Name, Rc<Constant>>,
    pub variables: Vec<ImmutableString>,
    pub functions: FxHashMap<Name, (ImmutableString, Visibility)>,
}

pub struct Alias {
    pub name: ImmutableString,
    pub program: Rc<Program>,
    pub is_parent: bool,
}

impl Names {
    pub fn constant(&self, name: &str) -> Option<&Rc<Constant>> {
        let name = Name::of(name);
        let inherited =
            self.parents.iter().rev().chain(&self.prelude).filter_map(|program| program.constant(name));
        self.constants.get(&name).or_else(|| first_choice(inherited))
    }

    pub fn alias(&self, name: &str) -> Option<&Alias> {
        self.aliases.iter().find(|alias| alias.name == name)
    }
}

struct Compiler<'a> {
    host: &'a Host,
    names: Names,
    diagnostics: Vec<Diagnostic>,
}

impl Host {
    pub(super) fn compile(&self, source: Rc<Source>, prelude: Option<Rc<Program>>, form: Form) -> Loaded {
        let outline =
            self.budget.exempt(|| self.engine.outline(&source, form)).map_err(|error| vec![error])?;
        let names = Names {
            source,
            prelude,
            parents: Vec::new(),
            aliases: Vec::new(),
            constants: FxHashMap::default(),
            variables: Vec::new(),
            functions: FxHashMap::default(),
        };
        let mut compiler = Compiler { host: self, names, diagnostics: outline.warnings.clone() };
        let variables = compiler.declarations(&outline)?;
        self.budget.exempt(|| compiler.finish(&outline, variables))
    }
}

impl Compiler<'_> {
    /// Settles parents, imports and constants, and gives back the variables still to compile.
    fn declarations(&mut self, outline: &Outline) -> Result<Vec<Declaration>, Vec<Diagnostic>> {
        let mut variables = Vec::new();
        for declaration in self.host.engine.declarations(outline).map_err(|error| vec![error])? {
            match declaration.kind {
                Declared::Inherit | Declared::Import => self.dependency(outline, &declaration)?,
                Declared::Constant => self.constant(outline, &declaration)?,
                Declared::Variable { .. } => {
                    if self.names.variables.contains(&declaration.name) {
                        self.complain(
                            format!("`{}` is declared twice", declaration.name),
                            declaration.position,
                        );
                    }
                    self.names.variables.push(declaration.name.clone());
                    variables.push(declaration);
                }
            }
        }
        Ok(variables)
    }

    fn dependency(&mut self, outline: &Outline, declaration: &Declaration) -> Result<(), Vec<Diagnostic>> {
        let Declaration { kind, name, position, .. } = declaration;
        let value = self.evaluate(outline, declaration)?;
        let source = self.names.source.clone();
        let here = |message: String| vec![Diagnostic::error(message).at(&source, *position)];
        let given =
            value.into_immutable_string().map_err(|_| here("the path must be a string".to_owned()))?;
        let path = files::script_path(&given, files::folder_of(&source.path))
            .map_err(|error| here(error.to_string()))?;
        let allowed = self.host.require_inherit(&source.path, &path);
        allowed.map_err(|failure| here(self.host.diagnose(&failure).message))?;
        let program = self.host.load_program(&path).map_err(|diagnostics| match diagnostics.as_slice() {
            [Diagnostic { place: None, message, .. }] => here(message.clone()),
            _ => diagnostics,
        })?;
        let is_parent = *kind == Declared::Inherit;
        if is_parent {
            self.names.parents.push(program.clone());
        } else if name.is_empty() {
            return Err(here(format!("an import needs a name: `import \"{given}\" as name;`")));
        }
        if name == "efun" || name == "super" || self.names.alias(name).is_some() {
            return Err(here(format!("the name `{name}` is taken")));
        }
        if !name.is_empty() {
            self.names.aliases.push(Alias { name: name.clone(), program, is_parent });
        }
        Ok(())
    }

    fn constant(&mut self, outline: &Outline, declaration: &Declaration) -> Result<(), Vec<Diagnostic>> {
        let Declaration { name, position, .. } = declaration;
        let value = self.evaluate(outline, declaration)?;
        if any_within(&value, &mut |item| item.is::<Obj>() || item.is::<Closure>()) {
            self.complain("a constant cannot hold an object or a function".to_owned(), *position);
        }
        let is_later = self.host.edition.is_later(Name::of(&self.names.source.path), Name::of(name));
        let constant = Rc::new(Constant { name: name.clone(), value: Slot::new(value), is_later });
        if self.names.constants.insert(Name::of(name), constant).is_some()
            || name == "MASTER"
            || name == "DIR"
        {
            self.complain(format!("`{name}` is already a constant"), *position);
        }
        Ok(())
    }

    /// Computes a declaration's value while the file loads. Whatever else it does is undone.
    fn evaluate(&mut self, outline: &Outline, declaration: &Declaration) -> Result<Dynamic, Vec<Diagnostic>> {
        let function = match self.initial(outline, declaration) {
            _ if self.has_errors() => return Err(self.diagnostics.clone()),
            Initial::Constant(slot) => return Ok(slot.get()),
            Initial::Computed(function) => function,
        };
        let path = self.names.source.path.clone();
        let program = Rc::new(Program::empty(path.clone()));
        let frame = Frame {
            this: World::placeholder(path, program.clone()),
            program,
            part: 0,
            variables: Reach::Imported,
        };
        let savepoint = self.host.world.begin();
        let result = self.host.run(frame, &function, &mut []);
        self.host.world.undo(savepoint);
        result.map_err(|failure| vec![self.host.diagnose(&failure)])
    }

    fn initial(&mut self, outline: &Outline, declaration: &Declaration) -> Initial {
        let scope =
            Scope { host: self.host, names: &self.names, outline, diagnostics: &mut self.diagnostics };
        scope.initial(declaration)
    }

    fn finish(mut self, outline: &Outline, declared: Vec<Declaration>) -> Loaded {
        for item in &outline.functions {
            let known =
                self.names.functions.insert(Name::of(&item.name), (item.name.clone(), item.visibility));
            if known.is_some() {
                let message = format!("`{}` is defined twice; a file has one function to a name", item.name);
                self.complain(message, item.position);
            }
        }
        let variables = declared.iter().map(|declaration| Variable {
            name: declaration.name.clone(),
            is_static: declaration.kind == Declared::Variable { is_static: true },
            initial: self.initial(outline, declaration),
        });
        let variables = variables.collect();
        let (file, edition) = (Name::of(&self.names.source.path), &self.host.edition);
        let later =
            self.names.functions.keys().copied().filter(|name| edition.is_later(file, *name)).collect();
        let functions = outline.functions.iter().filter_map(|item| {
            let scope =
                Scope { host: self.host, names: &self.names, outline, diagnostics: &mut self.diagnostics };
            scope
                .function(item)
                .map(|function: Rc<Function>| (edition.key_in(file, Name::of(&item.name), true), function))
        });
        let functions = functions.collect();
        self.diagnostics.sort_by_key(|diagnostic| diagnostic.place.as_ref().map(|(_, position)| *position));
        if self.has_errors() {
            return Err(self.diagnostics);
        }
        for warning in &self.diagnostics {
            self.host.notice(log::Level::Warn, warning.to_string());
        }
        let Names { source, prelude, parents, aliases, constants, .. } = self.names;
        let imported = aliases.into_iter().filter(|alias| !alias.is_parent).map(|alias| alias.program);
        let libraries = imported.chain(prelude.clone()).collect();
        Program::link(Rc::new(Unit {
            file,
            source,
            functions,
            later,
            variables,
            constants,
            parents,
            libraries,
            prelude,
            warnings: self.diagnostics,
        }))
        .map(Rc::new)
    }

    fn complain(&mut self, message: String, position: Position) {
        self.diagnostics.push(Diagnostic::error(message).at(&self.names.source, position));
    }

    fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(|diagnostic| diagnostic.is_error)
    }
}
