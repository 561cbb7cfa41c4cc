//! Turns one file's text into a program: its declarations in order, then its functions.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;

use rhai::{ImmutableString, Position, Stmt};

use super::examination::Examination;
use super::names::Names;
use super::review;
use crate::files;
use crate::script::base::Base;
use crate::script::code::generate;
use crate::script::contract::Contract;
use crate::script::diagnostic::Diagnostic;
use crate::script::lint;
use crate::script::name::Name;
use crate::script::program::{
    Alias, Body, Constant, Declared, File, Function, Initial, Program, STATEMENTS, Unit, Variable,
};
use crate::script::report::Report;
use crate::script::runtime::{Frame, Reach};
use crate::script::source::{Source, is_command, is_library};
use crate::script::syntax::{Form, Item, ItemKind, Outline, Parsed, Parser, Visibility, hints, skeleton};
use crate::script::tree::{Kind, Lowering, Scope, Tree};
use crate::script::value::{Closure, any_within};
use crate::world::{Obj, Slot, World};

pub type Loaded = Result<Rc<Program>, Vec<Diagnostic>>;
type Outcome<T> = Result<T, Vec<Diagnostic>>;

/// What compiling one file takes.
pub struct Compiler<'a> {
    pub base: &'a Base,
    pub parser: &'a Parser,
    pub examination: &'a Examination,
    /// Gives the program at a path that the file inherits or imports. A fault with no place is the asking line's.
    pub load: &'a dyn Fn(&str) -> Loaded,
}

struct Compilation<'a> {
    compiler: &'a Compiler<'a>,
    outline: &'a Outline,
    names: Names<'a>,
    diagnostics: Vec<Diagnostic>,
}

/// A top-level statement, with the expression that gives its value.
struct Declaration {
    name: ImmutableString,
    at: Position,
    value: rhai::Expr,
    parsed: Parsed,
}

impl Compiler<'_> {
    pub fn compile(&self, source: Rc<Source>, prelude: Option<Rc<Program>>, form: Form) -> Loaded {
        let Self { base, examination, .. } = *self;
        let is_built_in = form == Form::File
            && !examination.is_asked_for(&source.path)
            && files::is_built_in(&source.path, &source.text);
        let outline = base.budget.exempt(|| {
            let outline = Outline::read(&if is_built_in { skeleton(&source) } else { source.clone() }, form);
            outline.tokens.fault.clone().map_or(Ok(outline), |fault| Err(vec![fault]))
        })?;
        let (name, asks) = (Name::of(&source.path), is_library(&source.path) || is_command(&source.path));
        let libraries = RefCell::new(prelude.iter().cloned().collect());
        let is_reviewed = form == Form::File && !is_built_in && !examination.spares_slips.get();
        let (variables, declared, warned, doubts) = Default::default();
        let file =
            Rc::new(File { name, source, asks, libraries, variables, declared, is_reviewed, warned, doubts });
        let names =
            Names::new(base, examination, file, Cow::Owned(Declared { prelude, ..Declared::default() }));
        let mut compilation =
            Compilation { compiler: self, outline: &outline, names, diagnostics: Vec::new() };
        let variables = compilation.declarations(form)?;
        base.budget.exempt(|| compilation.finish(variables, form, is_built_in))
    }

    /// The body of a function that was read from a skeleton.
    pub fn body_of(&self, function: &Function, declared: &Declared) -> Outcome<Body> {
        let outline = Outline::read(&function.source().only(function.lines.clone()), Form::File);
        let names = Names::new(self.base, self.examination, function.file.clone(), Cow::Borrowed(declared));
        let mut compilation =
            Compilation { compiler: self, outline: &outline, names, diagnostics: Vec::new() };
        let body = outline
            .items
            .first()
            .and_then(|item| compilation.tree(item))
            .and_then(|tree| compilation.function_of(&function.name, &tree)?.body.into_inner());
        let errors: Vec<_> =
            compilation.diagnostics.into_iter().filter(|diagnostic| diagnostic.is_error).collect();
        body.filter(|_| errors.is_empty()).ok_or(errors)
    }
}

impl Compilation<'_> {
    /// Settles parents, imports and constants, and gives back the variables still to compile.
    fn declarations(&mut self, form: Form) -> Outcome<Vec<(Declaration, bool)>> {
        let is_declaration = |item: &&Item| {
            item.kind != ItemKind::Function && (item.kind != ItemKind::Statement || form == Form::File)
        };
        let mut variables = Vec::new();
        for item in self.outline.items.iter().filter(is_declaration) {
            let declaration =
                self.compiler.base.budget.exempt(|| self.declaration(item)).map_err(|fault| vec![fault])?;
            match (declaration, item.kind) {
                (None, _) => {}
                (Some(declaration), ItemKind::Constant) => self.constant(&declaration)?,
                (Some(declaration), ItemKind::Variable { is_static }) => {
                    if self
                        .names
                        .declared
                        .to_mut()
                        .variables
                        .insert(declaration.name.clone(), variables.len())
                        .is_some()
                    {
                        self.complain(format!("`{}` is declared twice", declaration.name), declaration.at);
                    }
                    self.names.file.variables.borrow_mut().push(declaration.name.clone());
                    variables.push((declaration, is_static));
                }
                (Some(declaration), kind) => self.dependency(&declaration, kind == ItemKind::Inherit)?,
            }
        }
        Ok(variables)
    }

    /// `None` for a lone `;`.
    fn declaration(&self, item: &Item) -> Result<Option<Declaration>, Diagnostic> {
        let parsed = self.parse(Some(item))?;
        let (name, at, value) =
            match (parsed.ast.statements().iter().find(|statement| !statement.is_noop()), item.kind) {
                (None, _) => return Ok(None),
                (Some(Stmt::Import(import, _)), _) => (&import.1.name, import.0.start_position(), &import.0),
                (Some(Stmt::Var(variable, ..)), ItemKind::Constant | ItemKind::Variable { .. }) => {
                    (&variable.0.name, variable.0.pos, &variable.1)
                }
                (Some(other), _) => {
                    return Err(
                        hints::not_a_declaration().at(&self.outline.source, parsed.place(other.position()))
                    );
                }
            };
        Ok(Some(Declaration { name: name.clone(), at: parsed.place(at), value: value.clone(), parsed }))
    }

    /// One item, or with `None` all the plain statements.
    fn parse(&self, item: Option<&Item>) -> Result<Parsed, Diagnostic> {
        let is_plain = |slot: &Rc<Slot>| !slot.value.borrow().is_array() && !slot.value.borrow().is_map();
        let case = |alias: Option<&str>, name: &str| {
            Some(self.names.constant(alias, name).map(|(slot, _)| slot).filter(is_plain)?.get())
        };
        match item {
            Some(item) => self.compiler.parser.item(self.outline, item, &case),
            None => self.compiler.parser.statements(self.outline, &case),
        }
    }

    fn dependency(&mut self, declaration: &Declaration, is_parent: bool) -> Outcome<()> {
        let (Declaration { name, at, .. }, source) = (declaration, &self.outline.source);
        let here = |message: String| vec![Diagnostic::error(message).at(source, *at)];
        let given = self.evaluate(declaration)?.get().into_immutable_string();
        let given = given.map_err(|_| here("the path must be a string".to_owned()))?;
        let path = files::script_path(&given, files::folder_of(&source.path))
            .map_err(|error| here(error.to_string()))?;
        let program = (self.compiler.load)(&path).map_err(|diagnostics| match diagnostics.as_slice() {
            [Diagnostic { place: None, message, .. }] => here(message.clone()),
            _ => diagnostics,
        })?;
        if !is_parent && name.is_empty() {
            return Err(here(format!("an import needs a name: `import \"{given}\" as name;`")));
        }
        if name == "efun" || name == "super" || self.names.declared.aliases.contains_key(name) {
            return Err(here(format!("the name `{name}` is taken")));
        }
        let file = self.names.file.clone();
        let mut libraries = file.libraries.borrow_mut();
        let library = (!is_parent).then_some(libraries.len());
        if !is_parent {
            libraries.push(program.clone());
        } else {
            self.compiler
                .base
                .edition
                .note_heir(self.names.file.name, |file| program.part_of(file).is_some());
            self.names.declared.to_mut().parents.push(program.clone());
        }
        self.names
            .declared
            .to_mut()
            .aliases
            .extend((!name.is_empty()).then(|| (name.clone(), Alias { program, library })));
        Ok(())
    }

    fn constant(&mut self, declaration: &Declaration) -> Outcome<()> {
        let (Declaration { name, at, .. }, value) = (declaration, self.evaluate(declaration)?);
        let is_shared = Rc::strong_count(&value) > 1;
        if !is_shared
            && any_within(&value.value.borrow(), &mut |item| item.is::<Obj>() || item.is::<Closure>())
        {
            self.complain("a constant cannot hold an object or a function".to_owned(), *at);
        }
        let is_later = self.compiler.base.edition.is_later(self.names.file.name, Name::of(name));
        let constant = Rc::new(Constant { name: name.clone(), value, is_later });
        if self.names.declared.to_mut().constants.insert(Name::of(name), constant).is_some()
            || name == "MASTER"
            || name == "DIR"
        {
            self.complain(format!("`{name}` is already a constant"), *at);
        }
        Ok(())
    }

    /// Computes a declaration's value while the file loads. Whatever else it does is undone.
    fn evaluate(&mut self, declaration: &Declaration) -> Outcome<Rc<Slot>> {
        let (base, checked) = (self.compiler.base, self.diagnostics.len());
        let initial = base.budget.exempt(|| match self.initial(declaration) {
            Some(initial) if !self.diagnostics[checked..].iter().any(|it| it.is_error) => Ok(initial),
            _ => Err(self.diagnostics.clone()),
        })?;
        let function = match initial {
            Initial::Constant(slot) => return Ok(slot),
            Initial::Computed(function) => function,
        };
        let path = &self.outline.source.path;
        let program = Rc::new(Program::empty(path.clone()));
        let this = World::placeholder(path.clone(), base.programs.code_for(&program));
        let savepoint = base.world.begin();
        let result = base.calls.run_alone(
            Frame { this: &this, program: &program, part: 0, variables: Reach::Imported },
            &function,
        );
        let result = result.map(|value| Slot::new(value.into_dynamic()));
        base.world.undo(savepoint);
        result.map_err(|failure| vec![Report::of(&failure).diagnostic()])
    }

    fn initial(&mut self, Declaration { name, at, value, parsed }: &Declaration) -> Option<Initial> {
        let tree = self.lowering(parsed).statements([Stmt::Expr(Box::new(value.clone()))], *at);
        let Kind::Block(statements) = &tree.body.value.kind else { return None };
        match &statements.first()?.kind {
            Kind::Literal(slot) | Kind::Constant(slot) => Some(Initial::Constant(slot.clone())),
            Kind::Nothing => Some(Initial::Constant(Slot::new(().into()))),
            _ => self.function_of(name, &tree).map(|function| Initial::Computed(Rc::new(function))),
        }
    }

    fn lowering<'b>(&'b mut self, parsed: &'b Parsed) -> Lowering<'b> {
        Lowering::new(&self.names, self.outline, parsed, &mut self.diagnostics)
    }

    fn function_of(&mut self, name: &ImmutableString, tree: &Tree) -> Option<Function> {
        let code = generate(tree, self.names.file.asks)
            .map_err(|(fault, at)| self.complain(fault.to_owned(), at))
            .ok()?;
        Some(Function::new(name.clone(), &self.names.file, code))
    }

    fn tree(&mut self, item: &Item) -> Option<Tree> {
        let parsed = self.parse(Some(item)).map_err(|fault| self.diagnostics.push(fault)).ok()?;
        let tree = self.lowering(&parsed).function(&item.name, item.at);
        if tree.is_none() {
            let at = self.outline.words_of(item)[0].1;
            self.complain("a function is written `fn name(parameters) { ... }`".to_owned(), at);
        }
        tree
    }

    fn function(&mut self, item: &Item) -> Option<(Function, Tree)> {
        let tree = self.tree(item)?;
        let (visibility, nomask, contract) = (item.visibility, item.nomask, self.contract(item, Some(&tree)));
        Some((Function { visibility, nomask, contract, ..self.function_of(&item.name, &tree)? }, tree))
    }

    /// If the file builds on one that a game has changed, the function may not compile, so that is tried at once.
    fn deferred(&mut self, item: &Item, is_pristine: bool) -> Function {
        let (contract, lines) = (self.contract(item, None), self.outline.lines_of(item));
        let head =
            Function::deferred(item.name.clone(), &self.names.file, item.at, contract.parameters.len());
        let mut function =
            Function { visibility: item.visibility, nomask: item.nomask, contract, lines, ..head };
        match (!is_pristine).then(|| self.compiler.body_of(&function, &self.names.declared)) {
            Some(Ok(body)) => function.body = body.into(),
            Some(Err(errors)) => self.diagnostics.extend(errors),
            None => {}
        }
        function
    }

    fn contract(&mut self, item: &Item, tree: Option<&Tree>) -> Contract {
        let (parameters, body) = self.outline.parameters_of(item);
        let mut contract = Contract::open(parameters);
        // In a skeleton, every body of several lines looks empty.
        contract.is_empty =
            body.len() == "{}".len() && (tree.is_some() || body[0].1.line() == body[1].1.line());
        if let Some(tree) = tree.filter(|_| self.names.file.is_reviewed) {
            lint::note_needs(&mut contract, tree, &self.compiler.base.calls.efuns);
        }
        if let Err(warning) = contract.read(&self.outline.doc_of(item)) {
            self.diagnostics.push(warning.at(&self.outline.source, item.at));
        }
        // A later function of the library is only a default to an earlier game.
        let name = Name::of(&item.name);
        let is_override =
            item.visibility != Visibility::Private && !self.compiler.base.edition.is_unheard_of(name);
        if let Some(above) = Program::nearest(&self.names.declared.parents, name).filter(|_| is_override) {
            contract.inherit(&above.contract);
        }
        contract
    }

    fn statements(&mut self) -> Option<Function> {
        let parsed = self.parse(None).map_err(|fault| self.diagnostics.push(fault)).ok()?;
        let tree =
            self.lowering(&parsed).statements(parsed.ast.statements().iter().cloned(), Position::START);
        Some(Function { visibility: Visibility::Protected, ..self.function_of(&STATEMENTS.into(), &tree)? })
    }

    fn reviewed(&mut self, items: Vec<&Item>) -> Vec<Function> {
        let functions: Vec<_> = items.into_iter().filter_map(|item| self.function(item)).collect();
        if self.names.file.is_reviewed && !self.diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            self.diagnostics.extend(review::warnings(&self.names, self.outline, &functions));
        }
        functions.into_iter().map(|(function, _)| function).collect()
    }

    fn finish(mut self, declared: Vec<(Declaration, bool)>, form: Form, is_built_in: bool) -> Loaded {
        let items = || self.outline.items.iter().filter(|item| item.kind == ItemKind::Function);
        let (items, base, file): (Vec<_>, _, _) =
            (items().collect(), self.compiler.base, self.names.file.clone());
        let of_statements =
            (form == Form::Statements).then(|| (STATEMENTS.into(), Visibility::Protected, Position::START));
        for (name, visibility, at) in
            items.iter().map(|item| (item.name.clone(), item.visibility, item.at)).chain(of_statements)
        {
            if self
                .names
                .declared
                .to_mut()
                .functions
                .insert(Name::of(&name), (name.clone(), visibility))
                .is_some()
            {
                self.complain(format!("`{name}` is defined twice; a file has one function to a name"), at);
            }
        }
        let variable = |(declaration, is_static): (Declaration, _)| {
            Some(Variable { initial: self.initial(&declaration)?, name: declaration.name, is_static })
        };
        let variables = declared.into_iter().filter_map(variable).collect();
        let mut dependencies =
            file.libraries.borrow().clone().into_iter().chain(self.names.declared.parents.clone());
        let is_pristine = is_built_in
            && dependencies.all(|program| program.parts.last().is_some_and(|own| own.unit.is_pristine));
        let mut functions = match is_built_in {
            true => items.into_iter().map(|item| self.deferred(item, is_pristine)).collect(),
            false => self.reviewed(items),
        };
        functions.extend((form == Form::Statements).then(|| self.statements()).flatten());
        let Self { names, mut diagnostics, outline, .. } = self;
        diagnostics.extend(outline.tokens.warnings.iter().cloned());
        tiny_sort::stable::sort_by_key(&mut diagnostics, |diagnostic| {
            diagnostic.place.as_ref().map(|(_, position)| *position)
        });
        diagnostics.retain(|diagnostic| !diagnostic.is_allowed());
        if diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            return Err(diagnostics);
        }
        let place = |warning: &Diagnostic| warning.place.as_ref().map(|(_, at)| *at);
        diagnostics.dedup_by_key(|warning| place(warning));
        file.warned.replace(diagnostics.iter().filter_map(|warning| place(warning)?.line()).collect());
        diagnostics.iter().for_each(|warning| base.tasks.notice(log::Level::Warn, warning.clone()));
        let keyed = |function: Function| {
            (base.edition.key_in(file.name, Name::of(&function.name), true), Rc::new(function))
        };
        if is_pristine {
            _ = file.declared.set(names.declared.clone().into_owned());
        }
        let names = names.declared.into_owned();
        let unit = Unit {
            file: file.name,
            source: file.source.clone(),
            asks: file.asks,
            functions: functions.into_iter().map(keyed).collect(),
            later: names
                .functions
                .keys()
                .copied()
                .filter(|name| base.edition.is_later(file.name, *name))
                .collect(),
            variables,
            numbers: names.variables,
            constants: names.constants,
            parents: names.parents,
            libraries: file.libraries.borrow().clone(),
            prelude: names.prelude,
            warnings: diagnostics,
            is_pristine,
        };
        Program::link(Rc::new(unit)).map(Rc::new)
    }

    fn complain(&mut self, message: String, at: Position) {
        self.diagnostics.push(Diagnostic::error(message).at(&self.outline.source, at));
    }
}
