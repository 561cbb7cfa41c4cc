//! Compiled files, and the flattened inheritance that objects run.

use std::cell::{Cell, OnceCell, RefCell};
use std::ops::RangeInclusive;
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Cache, Code};
use super::contract::Contract;
use super::diagnostic::Diagnostic;
use super::name::Name;
use super::source::{Source, is_library};
use super::syntax::Visibility;
use super::tree::Own;
use crate::world::{Slot, Slots};

/// Its `catch_msg` and `catch_tell` only pass text on to the connection, which the driver does far quicker.
const RELAY: Name = Name::of("/std/living/hearing");
const EARS: [Name; 3] = [Name::of("catch_msg"), Name::of("catch_tell"), Name::of("catch_tell").set_apart()];

pub struct Function {
    pub name: ImmutableString,
    pub file: Rc<File>,
    pub visibility: Visibility,
    pub nomask: bool,
    pub at: Position,
    /// For a closure this includes what it captured.
    pub arity: usize,
    /// That of a built-in file's function is compiled at its first call, from these lines.
    pub body: OnceCell<Body>,
    pub lines: RangeInclusive<usize>,
    pub contract: Contract,
    /// It has been looked at as a shadow's.
    pub is_watched: Cell<bool>,
}

pub struct Body {
    pub code: Code,
    /// The closures that are written in it.
    pub closures: Vec<Rc<Function>>,
}

/// All that a file's top level says, which settles the names in its functions.
#[derive(Clone, Default)]
pub struct Declared {
    /// It is the first of the file's libraries.
    pub prelude: Option<Rc<Program>>,
    pub parents: Vec<Rc<Program>>,
    pub aliases: FxHashMap<ImmutableString, Alias>,
    pub constants: FxHashMap<Name, Rc<Constant>>,
    pub variables: FxHashMap<ImmutableString, usize>,
    pub functions: FxHashMap<Name, (ImmutableString, Visibility)>,
}

#[derive(Clone)]
pub struct Alias {
    pub program: Rc<Program>,
    /// `None` for a parent.
    pub library: Option<usize>,
}

/// What the code of one version of a file refers to by number. It grows while the file is compiled.
pub struct File {
    pub name: Name,
    pub source: Rc<Source>,
    /// Its calls of other objects are questions.
    pub asks: bool,
    /// The prelude, and what it imports.
    pub libraries: RefCell<Vec<Rc<Program>>>,
    pub variables: RefCell<Vec<ImmutableString>>,
    /// Kept if its functions wait for their first calls.
    pub declared: OnceCell<Declared>,
    /// Its slips are warned of. Those of a built-in file are only for `check` to find.
    pub is_reviewed: bool,
    /// The lines that have been warned of.
    pub warned: RefCell<FxHashSet<usize>>,
    /// Its comparisons with a written 0 or 1.
    pub doubts: RefCell<FxHashSet<Position>>,
}

impl Body {
    pub fn new(file: &Rc<File>, mut code: Code) -> Self {
        let closures = std::mem::take(&mut code.closures).into_iter();
        Self {
            closures: closures.map(|code| Rc::new(Function::new("a closure".into(), file, code))).collect(),
            code,
        }
    }
}

impl Function {
    /// A private function.
    pub fn new(name: ImmutableString, file: &Rc<File>, code: Code) -> Self {
        let head = Self::deferred(name, file, code.at, code.arity);
        Self { body: Body::new(file, code).into(), ..head }
    }

    /// The same, with no body yet.
    pub fn deferred(name: ImmutableString, file: &Rc<File>, at: Position, arity: usize) -> Self {
        Self {
            name,
            file: file.clone(),
            visibility: Visibility::Private,
            nomask: false,
            at,
            arity,
            body: OnceCell::new(),
            lines: 1..=1,
            contract: Contract::open([]),
            is_watched: Cell::new(false),
        }
    }

    pub fn source(&self) -> &Rc<Source> {
        &self.file.source
    }
}

pub struct Variable {
    pub name: ImmutableString,
    pub is_static: bool,
    pub initial: Initial,
}

pub enum Initial {
    Constant(Rc<Slot>),
    Computed(Rc<Function>),
}

/// One file, compiled once however many programs inherit it.
pub struct Unit {
    pub file: Name,
    pub source: Rc<Source>,
    pub asks: bool,
    pub functions: FxHashMap<Name, Rc<Function>>,
    /// The names of those that came after the game's edition.
    pub later: Vec<Name>,
    pub variables: Vec<Variable>,
    /// The number of each variable, by its name.
    pub numbers: FxHashMap<ImmutableString, usize>,
    pub constants: FxHashMap<Name, Rc<Constant>>,
    pub parents: Vec<Rc<Program>>,
    /// What it imports, and the prelude.
    pub libraries: Vec<Rc<Program>>,
    pub prelude: Option<Rc<Program>>,
    pub warnings: Vec<Diagnostic>,
    /// It is built in, and so is all that it builds on, so it is known to compile.
    pub is_pristine: bool,
}

pub struct Constant {
    pub name: ImmutableString,
    pub value: Rc<Slot>,
    /// It came after the game's edition.
    pub is_later: bool,
}

pub struct Part {
    /// The unit's, here so that a search of the parts follows no pointer.
    file: Name,
    pub unit: Rc<Unit>,
    /// The slot of the unit's first variable.
    pub base: usize,
}

#[derive(Clone)]
pub struct Method {
    pub name: Name,
    pub function: Rc<Function>,
    pub part: usize,
    /// It came after the game's edition, so it gives way to the game's own.
    pub is_later: bool,
    /// The place among the overridden ones of the one that it overrides.
    overrides: Option<u16>,
}

impl Method {
    pub fn is_sealed(&self) -> bool {
        self.function.nomask && !self.is_later
    }
}

/// An override takes the place of what it overrides, so an heir's table begins as its first parent's.
#[derive(Default)]
pub struct Methods {
    table: Vec<Method>,
    places: FxHashMap<Name, u32>,
    overridden: Vec<Method>,
    /// An earlier edition has set some names apart, so `overrides` does not lead through every part's.
    has_gaps: bool,
}

impl Methods {
    #[inline]
    pub fn get(&self, name: Name) -> Option<&Method> {
        self.places.get(&name).map(|place| &self.table[*place as usize])
    }

    #[inline]
    pub fn cached(&self, name: Name, cache: &Cache) -> Option<&Method> {
        self.table.get(cache.get() as usize).filter(|method| method.name == name).or_else(|| {
            cache.set(*self.places.get(&name)?);
            self.table.get(cache.get() as usize)
        })
    }

    pub fn contains(&self, name: Name) -> bool {
        self.places.contains_key(&name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Method> {
        self.table.iter()
    }

    /// Gives the one that it replaces.
    fn insert(&mut self, method: Method) -> Option<&Method> {
        let place = *self.places.entry(method.name).or_insert(self.table.len() as u32) as usize;
        if place == self.table.len() {
            self.table.push(method);
            return None;
        }
        let overrides = self.overridden.len().try_into().ok();
        self.has_gaps |= overrides.is_none();
        self.overridden.push(std::mem::replace(&mut self.table[place], Method { overrides, ..method }));
        self.overridden.last()
    }
}

pub struct Program {
    pub path: ImmutableString,
    /// Ancestors first and the file itself last. A file that is reached twice stands once.
    pub parts: Vec<Part>,
    /// The most derived function of each name that is not private.
    pub methods: Methods,
    /// Whether it hears in a way of its own, and not just by the library's relay.
    pub listens: bool,
    /// Each variable's constant initial value, or `()` until it is computed.
    pub initial: Slots,
    /// The part, slot and code of each initial value that must be computed.
    pub computed: Vec<(usize, usize, Rc<Function>)>,
    /// The variables of its first object after `create`, which later ones share where they agree.
    pub usual: RefCell<Option<Rc<[Rc<Slot>]>>>,
    /// Set once a reload has replaced it.
    pub outdated: Cell<bool>,
    /// Its last place among the programs that objects run.
    pub seat: Cell<usize>,
}

impl Program {
    pub fn link(unit: Rc<Unit>) -> Result<Self, Vec<Diagnostic>> {
        let mut program = Self::empty(unit.source.path.clone());
        let (mut initial, mut errors) = (Vec::new(), Vec::new());
        let inherited = unit.parents.iter().flat_map(|parent| &parent.parts).map(|part| &part.unit);
        for unit in inherited.chain([&unit]) {
            if program.part_of(unit.file).is_none() {
                program.add_part(unit, &mut initial, &mut errors);
            }
        }
        program.initial = initial.into();
        if errors.is_empty() { Ok(program) } else { Err(errors) }
    }

    pub fn empty(path: ImmutableString) -> Self {
        Self {
            path,
            parts: Vec::new(),
            methods: Methods::default(),
            listens: false,
            initial: Slots::default(),
            computed: Vec::new(),
            usual: RefCell::default(),
            outdated: Cell::new(false),
            seat: Cell::new(0),
        }
    }

    fn add_part(&mut self, unit: &Rc<Unit>, initial: &mut Vec<Rc<Slot>>, errors: &mut Vec<Diagnostic>) {
        let part = self.parts.len();
        self.methods.has_gaps |= !unit.later.is_empty();
        self.parts.push(Part { file: unit.file, unit: unit.clone(), base: initial.len() });
        self.listens |= unit.file != RELAY && EARS.iter().any(|name| unit.functions.contains_key(name));
        for variable in &unit.variables {
            initial.push(match &variable.initial {
                Initial::Constant(slot) => slot.clone(),
                Initial::Computed(function) => {
                    self.computed.push((part, initial.len(), function.clone()));
                    Slot::new(Dynamic::UNIT)
                }
            });
        }
        for (name, function) in unit.functions.iter().filter(|(_, f)| f.visibility != Visibility::Private) {
            let method =
                Method { name: *name, function: function.clone(), part, is_later: false, overrides: None };
            if let Some(plain) = unit.later.iter().find(|plain| [**plain, plain.set_apart()].contains(name)) {
                let is_games = |own: &Method| {
                    !own.is_later && (plain != name || !is_library(&own.function.source().path))
                };
                if !self.methods.get(*plain).is_some_and(is_games) {
                    self.methods.insert(Method { name: *plain, is_later: true, ..method.clone() });
                }
                if plain == name {
                    continue;
                }
            }
            let sealed =
                self.methods.insert(method).filter(|old| old.is_sealed()).map(|old| old.function.clone());
            if let Some(sealed) = sealed {
                let message = format!(
                    "`{}` is nomask in {}, so it cannot be overridden",
                    sealed.name,
                    sealed.source().path
                );
                let help =
                    self.open_hook_like(&sealed.name, part).map(|hook| format!("write `{hook}` instead"));
                errors.push(Diagnostic::error(message).help(help).at(function.source(), function.at));
            }
        }
    }

    /// A class seals `create` or `reset`, and offers its heirs a hook such as `create_room`.
    fn open_hook_like(&self, sealed: &str, heir: usize) -> Option<&ImmutableString> {
        let family = family_of(sealed)?;
        self.parts[..heir].iter().rev().find_map(|part| {
            let open = part.unit.functions.iter().filter(|(name, function)| {
                function.visibility == Visibility::Protected
                    && family_of(&function.name) == Some(family)
                    && !function.nomask
                    && self.methods.get(**name).is_some_and(|method| !method.function.nomask)
            });
            open.map(|(_, function)| &function.name).min()
        })
    }

    pub fn part_of(&self, file: Name) -> Option<usize> {
        self.parts.iter().rposition(|part| part.file == file)
    }

    /// The function that code in that part means, and the function's own part.
    #[inline]
    pub fn find(&self, own: Own, part: usize, cache: &Cache) -> Option<(usize, &Rc<Function>)> {
        let function_in = |part: usize, name| Some((part, self.parts.get(part)?.unit.functions.get(&name)?));
        match own {
            Own::MostDerived(name) => {
                self.methods.cached(name, cache).map(|method| (method.part, &method.function))
            }
            Own::Private(name) => function_in(part, name),
            Own::Super(name) => self.above(part, name, cache),
            Own::Parent { file, name } => function_in(self.part_of(file)?, name),
        }
    }

    /// The next function of that name up the flattened order from a part.
    fn above(&self, part: usize, name: Name, cache: &Cache) -> Option<(usize, &Rc<Function>)> {
        if !self.methods.has_gaps {
            let mut method = self.methods.cached(name, cache)?;
            while method.part >= part {
                method = &self.methods.overridden[usize::from(method.overrides?)];
            }
            return Some((method.part, &method.function));
        }
        self.parts[..part].iter().enumerate().rev().find_map(|(index, part)| {
            let function = part.unit.functions.get(&name)?;
            (function.visibility != Visibility::Private).then_some((index, function))
        })
    }

    /// The function that an heir of these parents would get. Of two parents that share an ancestor, it is the one that overrides.
    pub fn nearest(parents: &[Rc<Self>], name: Name) -> Option<&Function> {
        let found = parents.iter().filter_map(|parent| Some((parent, &*parent.methods.get(name)?.function)));
        let nearest =
            found.reduce(
                |earlier, later| if earlier.0.part_of(later.1.file.name).is_some() { earlier } else { later },
            );
        nearest.map(|(_, function)| function)
    }

    pub fn constant(&self, name: Name) -> Option<&Rc<Constant>> {
        first_choice(self.parts.iter().rev().filter_map(|part| part.unit.constants.get(&name)))
    }

    /// Each variable with its declaring file and its slot.
    pub fn variables(&self) -> impl Iterator<Item = (&Unit, &Variable, usize)> {
        self.parts.iter().flat_map(|part| {
            let numbered = part.unit.variables.iter().zip(part.base..);
            numbered.map(|(variable, slot)| (&*part.unit, variable, slot))
        })
    }

    /// A file's variable, with its slot.
    pub fn variable(&self, file: Name, name: &str) -> Option<(&Variable, usize)> {
        let part = &self.parts[self.part_of(file)?];
        part.unit.numbers.get(name).map(|number| (&part.unit.variables[*number], part.base + number))
    }

    pub fn slot_of(&self, file: Name, name: &str) -> Option<usize> {
        self.variable(file, name).map(|(_, slot)| slot)
    }

    /// The programs that it inherits or imports directly.
    pub fn dependencies(&self) -> impl Iterator<Item = &Rc<Program>> {
        self.parts.last().into_iter().flat_map(|own| own.unit.parents.iter().chain(&own.unit.libraries))
    }
}

/// The function that holds the statements given to `eval`. No script may call it.
pub const STATEMENTS: &str = "eval";

/// The object's own function that a bare name means in a file, given how the file itself defines it, if it does.
pub fn settle(name: Name, own: Option<Visibility>, parents: &[Rc<Program>]) -> Option<Own> {
    match own {
        _ if name == const { Name::of(STATEMENTS) } => None,
        Some(Visibility::Private) => Some(Own::Private(name)),
        None if !parents.iter().any(|parent| parent.methods.contains(name)) => None,
        _ => Some(Own::MostDerived(name)),
    }
}

/// The first of these, unless that came after the game's edition and another did not.
pub fn first_choice<'a>(constants: impl Iterator<Item = &'a Rc<Constant>>) -> Option<&'a Rc<Constant>> {
    constants.min_by_key(|constant| constant.is_later)
}

/// Each class has its own hook of these families: `create_room`, `create_weapon`.
pub fn family_of(name: &str) -> Option<&str> {
    name.split('_').next().filter(|first| matches!(*first, "create" | "reset"))
}
