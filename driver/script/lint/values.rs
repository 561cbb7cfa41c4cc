//! Values that are thrown away, and the `()` that is taken for a value.

use super::inference::Inference;
use super::rhais;
use super::walk::Use;
use crate::script::diagnostic::Diagnostic;
use crate::script::kinds::Kinds;
use crate::script::syntax::Word;
use crate::script::tree::{Expr, Kind};

/// Beside those whose names begin as a question's does.
#[rustfmt::skip]
const ONLY_ANSWER: [&str; 18] = [
    "all_inventory", "as_array", "capitalize", "deep_inventory", "describe_things", "environment", "inherits",
    "inspect", "interactive", "living", "number_word", "pluralize", "present", "random", "sprintf", "sscanf",
    "this_player", "with_article",
];

pub fn is_question(name: &str) -> bool {
    ["query_", "is_", "has_", "can_", "may_", "describe_"].iter().any(|start| name.starts_with(start))
}

pub fn misused(known: &Inference, expr: &Expr, usage: Use) -> Option<Diagnostic> {
    match &expr.kind {
        Kind::Block(statements) => in_block(known, statements, usage),
        Kind::Method(call)
            if usage.is_wanted() && rhais::works_in_place(&call.name) && known.is_rhais(call) =>
        {
            let message = format!("`{}` works in place, and gives ()", call.name);
            let help = format!("call `{}` in a statement of its own, and then use the variable", call.name);
            Some(known.subject.warning(message, expr.at).help(help))
        }
        _ => None,
    }
}

fn in_block(known: &Inference, statements: &[Expr], usage: Use) -> Option<Diagnostic> {
    let (last, others) = statements.split_last()?;
    let semicolon = match (&last.kind, known.subject.words_around(last.at)) {
        (Kind::Nothing, ([.., (Word::Sign(";"), at)], [(Word::Sign("}"), _), ..])) => Some(*at),
        _ => None,
    };
    let others = if usage == Use::Dropped && semicolon.is_none() { statements } else { others };
    others.iter().enumerate().find_map(|(number, statement)| {
        let ending = semicolon.filter(|_| number + 1 == others.len() && usage != Use::Dropped);
        let is_call = matches!(statement.kind, Kind::Call(..) | Kind::Method(_));
        let is_lost = ending.is_some() && usage.is_wanted() && is_call && may_give(known, statement);
        if !is_lost && !only_answers(known, statement)
            || ending.is_some() && usage == Use::Given && known.gives_nothing
        {
            return None;
        }
        Some(match ending {
            Some(at) => (known.subject.warning("this `;` throws the value away, so the block gives ()", at))
                .cure("leave it out")
                .fix(at, 1, ""),
            None => (known.subject.warning("this value is thrown away", statement.at))
                .cure("to give it, write `return` before it; to keep it, assign it"),
        })
    })
}

fn may_give(known: &Inference, call: &Expr) -> bool {
    !is_refusal(known, call)
        && known.of(call) != Kinds::NOTHING
        && !matches!(&call.kind, Kind::Method(call) if rhais::works_in_place(&call.name))
}

/// Whether it is there for its value alone.
fn only_answers(known: &Inference, expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Literal(_)
        | Kind::Constant(_)
        | Kind::Local(_)
        | Kind::Field(_)
        | Kind::This
        | Kind::Master => true,
        Kind::Function(..) | Kind::Closure(_) | Kind::Interpolation(_) | Kind::Array(_) | Kind::Map(_) => {
            true
        }
        Kind::Unary(..) | Kind::Binary(..) | Kind::Part(_) => true,
        Kind::And(parts) | Kind::Or(parts) | Kind::Coalesce(parts) => {
            parts.last().is_some_and(|last| only_answers(known, last))
        }
        Kind::Call(callee, args) => (known.subject.reach(*callee, args.len())).is_some_and(|reached| {
            is_question(&reached.name) || ONLY_ANSWER.contains(&reached.name.as_str())
        }),
        Kind::Method(call) => {
            is_question(&call.name) || rhais::only_answers(&call.name) && known.is_rhais(call)
        }
        _ => false,
    }
}

/// Finds each `notify_fail` whose `false` is dropped just before the function ends, or its branch does.
/// `then` is the statement that would run next, if there is one.
pub fn refusals(known: &Inference, expr: &Expr, then: Option<&Expr>, found: &mut Vec<Diagnostic>) {
    match &expr.kind {
        Kind::Block(statements) => {
            for (number, statement) in statements.iter().enumerate() {
                let next = statements.get(number + 1).filter(|next| !matches!(next.kind, Kind::Nothing));
                let is_dropped = number + 1 < statements.len() || then.is_some();
                // LPC also sets the text first, and decides later.
                let has_decided =
                    next.is_none_or(|next| matches!(next.kind, Kind::Return(_) | Kind::Literal(_)));
                if is_refusal(known, statement)
                    && is_dropped
                    && has_decided
                    && !next.or(then).is_some_and(|next| may_refuse(known, next))
                {
                    let message = "the `false` of `notify_fail` is dropped, so the command counts as handled";
                    let warning = known.subject.warning(message, statement.at);
                    found.push(warning.cure("write `return notify_fail(...);`").fix(
                        statement.at,
                        0,
                        "return ",
                    ));
                }
                refusals(known, statement, next.or(then), found);
            }
        }
        Kind::If(parts) => parts[1..].iter().for_each(|branch| refusals(known, branch, then, found)),
        Kind::Switch(switch) => switch.arms.iter().for_each(|(_, arm)| refusals(known, arm, then, found)),
        _ => {}
    }
}

fn is_refusal(known: &Inference, expr: &Expr) -> bool {
    matches!(&expr.kind, Kind::Call(callee, _) if known.subject.efun_name(*callee) == Some("notify_fail"))
}

fn may_refuse(known: &Inference, next: &Expr) -> bool {
    match &next.kind {
        Kind::Literal(slot) => slot.value.borrow().as_bool() == Ok(false),
        Kind::Return(value) if matches!(value.kind, Kind::Literal(_)) => may_refuse(known, value),
        Kind::Return(value) => known.of(value).meets(Kinds::BOOL),
        _ => false,
    }
}
