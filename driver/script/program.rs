//! Compiled files, and the flattened inheritance that objects run.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rhai::{Dynamic, ImmutableString, Position};
use rustc_hash::FxHashMap;

use super::diagnostic::{Diagnostic, Source};
use super::engine::Body;
use super::{Name, is_library};
use crate::world::{Slot, Slots};

#[derive(Clone, Copy, PartialEq)]
pub enum Visibility {
    Public,
    Protected,
    Private,
}

pub struct Function {
    pub name: ImmutableString,
    pub source: Rc<Source>,
    pub position: Position,
    pub visibility: Visibility,
    pub nomask: bool,
    /// For a closure this includes what it captured.
    pub arity: usize,
    pub body: Body,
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
    pub functions: FxHashMap<Name, Rc<Function>>,
    /// The names of those that came after the game's edition.
    pub later: Vec<Name>,
    pub variables: Vec<Variable>,
    pub constants: FxHashMap<Name, Rc<Constant>>,
    pub parents: Vec<Rc<Program>>,
    /// What it imports, and the prelude.
    pub libraries: Vec<Rc<Program>>,
    pub prelude: Option<Rc<Program>>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Constant {
    pub name: ImmutableString,
    pub value: Rc<Slot>,
    /// It came after the game's edition.
    pub is_later: bool,
}

pub struct Part {
    pub unit: Rc<Unit>,
    /// The slot of the unit's first variable.
    pub base: usize,
}

#[derive(Clone)]
pub struct Method {
    pub function: Rc<Function>,
    pub part: usize,
    /// It came after the game's edition, so it gives way to the game's own.
    pub is_later: bool,
}

impl Method {
    pub fn is_sealed(&self) -> bool {
        self.function.nomask && !self.is_later
    }
}

pub struct Program {
    pub path: ImmutableString,
    /// Ancestors first and the file itself last. A file that is reached twice stands once.
    pub parts: Vec<Part>,
    /// The most derived function of each name that is not private.
    pub methods: FxHashMap<Name, Method>,
    /// Each variable's constant initial value, or `()` until it is computed.
    pub initial: Slots,
    /// The part, slot and code of each initial value that must be computed.
    pub computed: Vec<(usize, usize, Rc<Function>)>,
    /// The variables of its first object after `create`, which later ones share where they agree.
    pub usual: RefCell<Option<Rc<[Rc<Slot>]>>>,
    /// Set once a reload has replaced it.
    pub outdated: Cell<bool>,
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
            methods: FxHashMap::default(),
            initial: Slots::default(),
            computed: Vec::new(),
            usual: RefCell::default(),
            outdated: Cell::new(false),
        }
    }

    fn add_part(&mut self, unit: &Rc<Unit>, initial: &mut Vec<Rc<Slot>>, errors: &mut Vec<Diagnostic>) {
        let part = self.parts.len();
        self.parts.push(Part { unit: unit.clone(), base: initial.len() });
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
            let method = Method { function: function.clone(), part, is_later: false };
            if let Some(plain) = unit.later.iter().find(|plain| [**plain, plain.set_apart()].contains(name)) {
                let is_games =
                    |own: &Method| !own.is_later && (plain != name || !is_library(&own.function.source.path));
                if !self.methods.get(plain).is_some_and(is_games) {
                    self.methods.insert(*plain, Method { is_later: true, ..method.clone() });
                }
                if plain == name {
                    continue;
                }
            }
            if let Some(Method { function: sealed, .. }) =
                self.methods.insert(*name, method).filter(Method::is_sealed)
            {
                let message = format!(
                    "`{}` is nomask in {}, so it cannot be overridden",
                    sealed.name, sealed.source.path
                );
                let help =
                    self.open_hook_like(&sealed.name, part).map(|hook| format!("write `{hook}` instead"));
                errors.push(Diagnostic::error(message).help(help).at(&function.source, function.position));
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
                    && self.methods.get(name).is_some_and(|method| !method.function.nomask)
            });
            open.map(|(_, function)| &function.name).min()
        })
    }

    pub fn part_of(&self, file: Name) -> Option<usize> {
        self.parts.iter().rposition(|part| part.unit.file == file)
    }

    /// The next function of that name up the flattened order from a part.
    pub fn above(&self, part: usize, name: Name) -> Option<(usize, &Rc<Function>)> {
        self.parts[..part].iter().enumerate().rev().find_map(|(index, part)| {
            let function = part.unit.functions.get(&name)?;
            (function.visibility != Visibility::Private).then_some((index, function))
        })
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
        part.unit.variables.iter().zip(part.base..).find(|(variable, _)| variable.name == name)
    }

    pub fn slot_of(&self, file: Name, name: &str) -> Option<usize> {
        self.variable(file, name).map(|(_, slot)| slot)
    }

    /// The programs that it inherits or imports directly.
    pub fn dependencies(&self) -> impl Iterator<Item = &Rc<Program>> {
        self.parts.last().into_iter().flat_map(|own| own.unit.parents.iter().chain(&own.unit.libraries))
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
