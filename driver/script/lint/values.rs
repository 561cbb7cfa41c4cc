//! Values that are thrown away, and the `()` that is taken for a value.

use super::inference::Inference;
use super::refusals::is_refusal;
use super::rhais;
use super::walk::Use;
use crate::script::diagnostic::Diagnostic;
use crate::script::kinds::Kinds;
use crate::script::syntax::Word;
use crate::script::tree::{Expr, Kind, Operator};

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
        Kind::Binary(Operator::Add, sides) => sides.iter().find_map(|side| uncalled(known, side)),
        Kind::Interpolation(pieces) => pieces.iter().find_map(|piece| uncalled(known, piece)),
        _ => None,
    }
}

fn uncalled(known: &Inference, piece: &Expr) -> Option<Diagnostic> {
    let Kind::Function(name, _) = &piece.kind else { return None };
    let warning = known
        .subject
        .warning(format!("this is the function `{name}` itself, and not what it gives"), piece.at);
    Some(warning.help(format!("did you mean `{name}()`?")))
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
            _ if matches!(&statement.kind, Kind::Binary(Operator::Equal, sides) if matches!(sides[0].kind, Kind::Field(_) | Kind::Local(_) | Kind::Part(_))) && !usage.is_wanted() => {
                let warning = known.subject.warning("this compares, and the answer is thrown away", statement.at);
                warning.cure("to assign, write `=`; to give the answer, leave out the `;`")
            }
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
