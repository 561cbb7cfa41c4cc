//! Changes to a copy that nothing reads again.

use rhai::Position;
use rustc_hash::FxHashMap;

use super::inference::Inference;
use super::rhais;
use super::walk::{Use, children, keys};
use crate::script::diagnostic::Diagnostic;
use crate::script::kinds::Kinds;
use crate::script::tree::{Body, Expr, Kind, LocalId, MethodCall, Place};

/// Time is counted in the order in which the code is written.
#[derive(Default)]
struct History {
    now: usize,
    born: FxHashMap<LocalId, usize>,
    last_read: FxHashMap<LocalId, usize>,
    /// When each loop that is open began.
    loops: Vec<usize>,
    /// Each with the earliest time at which a read could see it.
    changes: Vec<(LocalId, usize, Position)>,
    of_temporaries: Vec<Position>,
}

pub fn lost(known: &Inference, body: &Body) -> Vec<Diagnostic> {
    let mut history = History::default();
    history.follow(known, &body.value, Use::Given);
    let is_lost = |(local, from, _): &&(LocalId, usize, _)| {
        !known.tree.locals[*local].is_captured && history.last_read.get(local).is_none_or(|read| read < from)
    };
    let of_locals = history.changes.iter().filter(is_lost).map(|(local, _, at)| {
        let name = &known.tree.locals[*local].name;
        let help = match known.subject.variables.contains_key(name) {
            true => format!("did you mean `this.{name}`?"),
            false => {
                format!("`{name}` is a copy of its own; store it, or end the function with it to give it")
            }
        };
        known
            .subject
            .warning(format!("this change is lost, since nothing reads `{name}` again"), *at)
            .help(help)
    });
    let of_temporaries = history.of_temporaries.iter().map(|at| {
        let warning = known.subject.warning("this changes a copy, which is then thrown away", *at);
        warning.cure("what a call gives is a copy; have the object make the change, or give it the new value")
    });
    of_locals.chain(of_temporaries).collect()
}

impl History {
    fn follow(&mut self, known: &Inference, expr: &Expr, usage: Use) {
        self.now += 1;
        match &expr.kind {
            Kind::Local(local) => drop(self.last_read.insert(*local, self.now)),
            Kind::Let(local, value) => {
                self.follow(known, value, Use::Read);
                self.born.insert(*local, self.now);
                let name = &known.tree.locals[*local].name;
                if known.subject.variables.contains_key(name) && !known.tree.locals[*local].is_changed {
                    self.changes.push((*local, self.now + 1, expr.at));
                }
            }
            Kind::Assign(assignment) => {
                self.follow(known, &assignment.value, Use::Read);
                self.change(known, &assignment.target, expr.at);
            }
            Kind::Method(call) if only_changes(known, call, usage) => {
                call.args.iter().for_each(|arg| self.follow(known, arg, Use::Read));
                self.change(known, &call.receiver, expr.at);
            }
            Kind::For(each) => {
                self.follow(known, &each.over, Use::Read);
                self.loops.push(self.now);
                self.born
                    .extend(each.counter.into_iter().chain([each.item]).map(|local| (local, self.now + 1)));
                self.follow(known, &each.body, Use::Dropped);
                self.loops.pop();
            }
            Kind::Loop(_) => {
                self.loops.push(self.now);
                children(expr, usage, &mut |child, usage| self.follow(known, child, usage));
                self.loops.pop();
            }
            _ => children(expr, usage, &mut |child, usage| self.follow(known, child, usage)),
        }
    }

    fn change(&mut self, known: &Inference, place: &Place, at: Position) {
        keys(place, &mut |key, usage| self.follow(known, key, usage));
        match place.root.kind {
            Kind::Local(local) => {
                let born = self.born.get(&local).copied().unwrap_or(0);
                let outermost_loop = self.loops.iter().find(|began| **began >= born);
                self.changes.push((local, outermost_loop.unwrap_or(&self.now) + 1, at));
            }
            Kind::Call(..) | Kind::Method(_) => {
                self.follow(known, &place.root, Use::Read);
                self.of_temporaries.push(at);
            }
            _ => self.follow(known, &place.root, Use::Read),
        }
    }
}

fn only_changes(known: &Inference, call: &MethodCall, usage: Use) -> bool {
    // An object may well have a function of one of these names.
    let is_ambiguous = matches!(call.name.as_str(), "clear" | "insert" | "remove" | "set");
    let is_on_container = || usage == Use::Dropped && known.of_receiver(call).is_never(Kinds::OBJECT);
    rhais::works_in_place(&call.name) && known.is_rhais(call) || is_ambiguous && is_on_container()
}
