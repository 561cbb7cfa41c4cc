//! The file under review, and what has been found in it.

use std::borrow::Cow;
use std::rc::Rc;

use rhai::{ImmutableString, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::script::contract::Contract;
use crate::script::diagnostic::Diagnostic;
use crate::script::edition::Edition;
use crate::script::name::Name;
use crate::script::program::{Function, Program};
use crate::script::signature::Efuns;
use crate::script::syntax::{Outline, Run};
use crate::script::tree::{Callee, Own, Tree};

pub struct Subject<'a> {
    pub outline: &'a Outline,
    pub functions: &'a [(Function, Tree)],
    /// The place of each among `functions`.
    pub numbers: FxHashMap<Name, usize>,
    pub variables: &'a FxHashMap<ImmutableString, usize>,
    pub parents: &'a [Rc<Program>],
    pub libraries: &'a [Rc<Program>],
    pub efuns: &'a Efuns,
    pub edition: &'a Edition,
    pub is_builtin: &'a dyn Fn(&str) -> bool,
    /// The program at a path as this file spells it, if that has been compiled.
    pub class: &'a dyn Fn(&str) -> Option<Rc<Program>>,
}

#[derive(Default)]
pub struct Findings {
    pub warnings: Vec<Diagnostic>,
    /// The comparisons with a written 0 or 1 whose other side is known only when they run.
    pub doubts: FxHashSet<Position>,
}

/// What a call reaches.
pub struct Reached<'a> {
    pub name: ImmutableString,
    pub contract: Cow<'a, Contract>,
}

impl<'a> Subject<'a> {
    pub fn own(&self, callee: Callee) -> Option<&'a (Function, Tree)> {
        let Callee::Own(Own::MostDerived(name) | Own::Private(name)) = callee else { return None };
        self.numbers.get(&name).map(|number| &self.functions[*number])
    }

    /// The nearest ancestor's function of that name.
    pub fn inherited(&self, name: Name) -> Option<&'a Function> {
        Program::nearest(self.parents, name)
    }

    /// `given` is the number of arguments.
    pub fn reach(&self, callee: Callee, given: usize) -> Option<Reached<'a>> {
        let function = match callee {
            Callee::Efun(number) => {
                let efun = self.efuns.all[number];
                let contract = Cow::Owned(Contract::of_efun(efun, given));
                return Some(Reached { name: efun.name.into(), contract });
            }
            Callee::Own(Own::MostDerived(name) | Own::Private(name)) => {
                self.own(callee).map(|(function, _)| function).or_else(|| self.inherited(name))?
            }
            Callee::Own(Own::Super(name)) => self.inherited(name)?,
            Callee::Own(Own::Parent { file, name }) => {
                let mut parts = self.parents.iter().flat_map(|parent| &parent.parts);
                parts.find(|part| part.unit.file == file)?.unit.functions.get(&name)?
            }
            Callee::Imported { library, name } => &self.libraries[library].methods.get(name)?.function,
        };
        Some(Reached { name: function.name.clone(), contract: Cow::Borrowed(&function.contract) })
    }

    pub fn efun_name(&self, callee: Callee) -> Option<&'static str> {
        if let Callee::Efun(number) = callee { Some(self.efuns.all[number].name) } else { None }
    }

    /// The file's words before that position, and from it on.
    pub fn words_around(&self, at: Position) -> (&'a Run, &'a Run) {
        let words = &self.outline.tokens.words;
        words.split_at(words.partition_point(|(_, position)| *position < at))
    }

    pub fn warning(&self, message: impl Into<String>, at: Position) -> Diagnostic {
        Diagnostic::warning(message).at(&self.outline.source, at)
    }
}
