//! What a function's file knows of names, and the locals that stand before those.

use std::rc::Rc;

use rhai::{ImmutableString, Position};
use rustc_hash::FxHashMap;

use super::nodes::{Callee, Local, LocalId};
use crate::script::diagnostic::Diagnostic;
use crate::script::name::Name;
use crate::script::signature::Efun;
use crate::script::syntax::{Outline, Parsed};
use crate::world::Slot;

/// How many parameters and captured variables one function may have.
const MOST_PARAMETERS: usize = 48;

/// The file that a function is compiled in.
pub trait Scope {
    /// The value, and whether it came after the game's edition.
    fn constant(&self, alias: Option<&str>, name: &str) -> Option<(Rc<Slot>, bool)>;
    fn defines(&self, function: &str) -> bool;
    fn field(&self, name: &str) -> Option<usize>;
    fn callee(&self, alias: Option<&str>, name: &str) -> Option<Callee>;
    /// What a dotted call of that name looks for in an object.
    fn dotted_key(&self, name: &str) -> Name;
    fn efun(&self, name: &str) -> Option<&'static Efun>;
    /// Whether Rhai has a function of that name for strings, arrays and the like.
    fn is_builtin(&self, name: &str) -> bool;
    /// The error for a name that means nothing, with a guess.
    fn unknown(&self, missing: Missing, alias: Option<&str>, name: &str, locals: &[&str]) -> Diagnostic;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Missing {
    Variable,
    Function,
    Field,
}

/// The state of lowering one item.
pub struct Context<'a> {
    pub scope: &'a dyn Scope,
    pub outline: &'a Outline,
    pub parsed: &'a Parsed,
    pub diagnostics: &'a mut Vec<Diagnostic>,
    pub locals: Vec<Local>,
    /// How many changes of locals have been met.
    pub changes: usize,
    /// For each name, the locals that have it, the innermost last, each with the depth of its closure.
    visible: FxHashMap<ImmutableString, Vec<(LocalId, usize)>>,
    declared: Vec<LocalId>,
    /// What each closure captures, from the function itself down to the one being lowered.
    captures: Vec<Vec<LocalId>>,
}

impl<'a> Context<'a> {
    pub fn new(
        scope: &'a dyn Scope,
        outline: &'a Outline,
        parsed: &'a Parsed,
        diagnostics: &'a mut Vec<Diagnostic>,
    ) -> Self {
        let (locals, visible, declared, captures) = Default::default();
        Self { scope, outline, parsed, diagnostics, locals, changes: 0, visible, declared, captures }
    }

    pub fn open_function(&mut self) {
        self.captures.push(Vec::new());
    }

    /// Gives what the function has captured.
    pub fn close_function(&mut self, parameters: usize, at: Position) -> Vec<LocalId> {
        let captures = self.captures.pop().unwrap_or_default();
        if parameters + captures.len() > MOST_PARAMETERS {
            self.error(
                format!("a function may have at most {MOST_PARAMETERS} parameters and captured variables"),
                at,
            );
        }
        captures
    }

    /// Gives what `close_block` takes.
    pub fn open_block(&self) -> usize {
        self.declared.len()
    }

    pub fn close_block(&mut self, opened: usize) {
        for local in self.declared.drain(opened..) {
            self.visible.get_mut(&self.locals[local].name).and_then(Vec::pop);
        }
    }

    pub fn declare(&mut self, name: &ImmutableString, at: Position) -> LocalId {
        let is_constant = self.scope.constant(None, name).is_some_and(|(_, is_later)| !is_later);
        if name == "this" || name == "super" {
            self.error(format!("`{name}` cannot be declared"), at);
        } else if name == "MASTER" || name == "DIR" || is_constant {
            self.error(format!("`{name}` is a constant, so no local may take its name"), at);
        }
        let local = self.locals.len();
        self.locals.push(Local {
            name: name.clone(),
            is_constant: false,
            is_captured: false,
            is_changed: false,
        });
        self.visible.entry(name.clone()).or_default().push((local, self.captures.len()));
        self.declared.push(local);
        local
    }

    pub fn has_local(&self, name: &str) -> bool {
        self.visible.get(name).is_some_and(|locals| !locals.is_empty())
    }

    /// The local of that name, which the closures in between then capture.
    pub fn local(&mut self, name: &str) -> Option<LocalId> {
        let &(local, depth) = self.visible.get(name)?.last()?;
        for captures in self.captures[depth..].iter_mut().filter(|captures| !captures.contains(&local)) {
            self.locals[local].is_captured = true;
            captures.push(local);
        }
        Some(local)
    }

    pub fn note_change(&mut self, local: LocalId) {
        self.locals[local].is_changed = true;
        self.changes += 1;
    }

    pub fn unknown(&mut self, missing: Missing, alias: Option<&str>, name: &str, at: Position) {
        let locals: Vec<_> = self.declared.iter().map(|local| self.locals[*local].name.as_str()).collect();
        self.report(self.scope.unknown(missing, alias, name, &locals), at);
    }

    pub fn error(&mut self, message: impl Into<String>, at: Position) {
        self.report(Diagnostic::error(message), at);
    }

    pub fn report(&mut self, diagnostic: Diagnostic, at: Position) {
        self.diagnostics.push(diagnostic.at(&self.outline.source, at));
    }
}
