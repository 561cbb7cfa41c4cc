//! Goes through a tree, telling what becomes of each value.

use crate::script::tree::{Expr, Key, Kind, MethodCall, Place};

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Dropped,
    /// It is a function's value, which nobody may want.
    Given,
    Read,
    /// It stands before `??`, so it may be `()`.
    Defaulted,
    /// It is a condition.
    Tested,
}

impl Use {
    pub fn is_wanted(self) -> bool {
        !matches!(self, Self::Dropped | Self::Given)
    }
}

pub type Visit<'v, 'a> = &'v mut dyn FnMut(&'a Expr, Use);

/// Visits what an expression is made of, in the order in which that runs. A closure's body is its own function.
pub fn children<'a>(expr: &'a Expr, usage: Use, visit: Visit<'_, 'a>) {
    match &expr.kind {
        Kind::Nothing | Kind::Literal(_) | Kind::Constant(_) | Kind::Local(_) | Kind::Field(_) => {}
        Kind::This | Kind::Master | Kind::Function(..) | Kind::Builtin(_) | Kind::Continue => {}
        Kind::Closure(_) => {}
        Kind::Interpolation(items) | Kind::Array(items) | Kind::Call(_, items) => {
            items.iter().for_each(|item| visit(item, Use::Read))
        }
        Kind::Map(entries) => entries.iter().for_each(|(_, value)| visit(value, Use::Read)),
        Kind::Unary(_, value) | Kind::Let(_, value) | Kind::Throw(value) | Kind::Break(value) => {
            visit(value, Use::Read)
        }
        Kind::Return(value) => visit(value, Use::Given),
        Kind::Binary(_, sides) => sides.iter().for_each(|side| visit(side, Use::Read)),
        Kind::And(parts) | Kind::Or(parts) => parts.iter().for_each(|part| visit(part, Use::Tested)),
        Kind::Coalesce(parts) => in_turn(parts, Use::Defaulted, usage, visit),
        Kind::Block(statements) => in_turn(statements, Use::Dropped, usage, visit),
        Kind::Part(place) => whole_place(place, visit),
        Kind::Method(call) => {
            whole_place(&call.receiver, visit);
            call.args.iter().for_each(|arg| visit(arg, Use::Read));
        }
        Kind::Assign(assignment) => {
            visit(&assignment.value, Use::Read);
            whole_place(&assignment.target, visit);
        }
        Kind::If(parts) => {
            visit(&parts[0], Use::Tested);
            parts[1..].iter().for_each(|branch| visit(branch, usage));
        }
        Kind::Switch(switch) => {
            visit(&switch.subject, Use::Read);
            for (guard, arm) in &switch.arms {
                visit(guard, Use::Read);
                visit(arm, usage);
            }
        }
        Kind::Loop(repeated) => {
            visit(&repeated.condition, Use::Tested);
            visit(&repeated.body, Use::Dropped);
        }
        Kind::For(each) => {
            visit(&each.over, Use::Read);
            visit(&each.body, Use::Dropped);
        }
        Kind::Try(attempt) => {
            // Code is tried for the error that it may raise, so its value need not be used.
            visit(&attempt.body, Use::Given);
            visit(&attempt.handler, Use::Given);
        }
    }
}

/// Visits the expression and all that is in it, but for closures' bodies.
pub fn everything<'a>(expr: &'a Expr, usage: Use, visit: Visit<'_, 'a>) {
    visit(expr, usage);
    children(expr, usage, &mut |child, usage| everything(child, usage, visit));
}

/// The same, and closures' bodies too.
pub fn with_closures<'a>(expr: &'a Expr, usage: Use, visit: Visit<'_, 'a>) {
    everything(expr, usage, &mut |expr, usage| {
        visit(expr, usage);
        if let Kind::Closure(body) = &expr.kind {
            with_closures(&body.value, Use::Given, visit);
        }
    });
}

/// The expressions whose value may be that of a function with this body.
pub fn results(body: &Expr) -> Vec<&Expr> {
    let mut found = Vec::new();
    endings(body, &mut found);
    everything(body, Use::Dropped, &mut |expr, _| {
        if let Kind::Return(value) = &expr.kind {
            endings(value, &mut found);
        }
    });
    found
}

fn endings<'a>(expr: &'a Expr, found: &mut Vec<&'a Expr>) {
    match &expr.kind {
        Kind::Block(statements) if !statements.is_empty() => {
            endings(&statements[statements.len() - 1], found)
        }
        Kind::If(parts) => parts[1..].iter().for_each(|branch| endings(branch, found)),
        Kind::Switch(switch) => switch.arms.iter().for_each(|(_, arm)| endings(arm, found)),
        Kind::Return(_) | Kind::Throw(_) => {}
        _ => found.push(expr),
    }
}

pub fn keys<'a>(place: &'a Place, visit: Visit<'_, 'a>) {
    for step in &place.steps {
        if let Key::Index(index) = &step.key {
            visit(index, Use::Read);
        }
    }
}

/// The receiver, if it is a whole value and not a part of one.
pub fn receiver(call: &MethodCall) -> Option<&Expr> {
    call.receiver.steps.is_empty().then_some(&call.receiver.root)
}

fn whole_place<'a>(place: &'a Place, visit: Visit<'_, 'a>) {
    visit(&place.root, Use::Read);
    keys(place, visit);
}

fn in_turn<'a>(parts: &'a [Expr], of_others: Use, of_last: Use, visit: Visit<'_, 'a>) {
    for (number, part) in parts.iter().enumerate() {
        visit(part, if number + 1 == parts.len() { of_last } else { of_others });
    }
}
