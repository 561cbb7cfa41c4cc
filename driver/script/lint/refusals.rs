//! A `notify_fail` whose `false` never becomes the verb's answer.

use super::inference::Inference;
use super::walk::{Use, everything, results};
use crate::script::diagnostic::Diagnostic;
use crate::script::kinds::Kinds;
use crate::script::tree::{Expr, Kind};

pub fn is_refusal(known: &Inference, expr: &Expr) -> bool {
    let Kind::Call(callee, args) = &expr.kind else { return false };
    // A file of commands inherits `refuse`.
    let is_inherited = known.subject.own(*callee).is_none();
    is_inherited
        && known
            .subject
            .reach(*callee, args.len())
            .is_some_and(|it| matches!(it.name.as_str(), "notify_fail" | "refuse"))
}

pub fn dropped(known: &Inference, body: &Expr) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    if results(body).into_iter().any(|result| may_be_false(known, result)) {
        ending_branches(known, body, None, &mut found);
    } else {
        everything(body, Use::Given, &mut |expr, usage| {
            found.extend((usage == Use::Dropped && is_refusal(known, expr)).then_some(expr));
        });
    }
    let warning = |call: &Expr| {
        let message = "the `false` of this refusal is dropped, so the command counts as handled";
        known.subject.warning(message, call.at).cure("write `return` before it").fix(call.at, 0, "return ")
    };
    found.into_iter().map(warning).collect()
}

/// Finds those that end a branch with no `false` to follow. LPC also sets the text first, and decides later.
/// `then` is the statement that would run next, if there is one.
fn ending_branches<'a>(known: &Inference, expr: &'a Expr, then: Option<&Expr>, found: &mut Vec<&'a Expr>) {
    let refuses = |next: &Expr| match &next.kind {
        Kind::Literal(_) => may_be_false(known, next),
        Kind::Return(value) => may_be_false(known, value),
        _ => false,
    };
    match &expr.kind {
        Kind::Block(statements) => {
            for (number, statement) in statements.iter().enumerate() {
                let next = statements.get(number + 1).filter(|next| !matches!(next.kind, Kind::Nothing));
                let is_dropped = number + 1 < statements.len() || then.is_some();
                let ends = next.is_none_or(|next| matches!(next.kind, Kind::Return(_) | Kind::Literal(_)));
                if is_refusal(known, statement) && is_dropped && ends && !next.or(then).is_some_and(refuses) {
                    found.push(statement);
                }
                ending_branches(known, statement, next.or(then), found);
            }
        }
        Kind::If(parts) => parts[1..].iter().for_each(|branch| ending_branches(known, branch, then, found)),
        Kind::Switch(switch) => {
            switch.arms.iter().for_each(|(_, arm)| ending_branches(known, arm, then, found))
        }
        _ => {}
    }
}

fn may_be_false(known: &Inference, value: &Expr) -> bool {
    match &value.kind {
        Kind::Literal(slot) => slot.value.borrow().as_bool() == Ok(false),
        _ => known.of(value).meets(Kinds::BOOL),
    }
}
