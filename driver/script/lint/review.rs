//! Applies every rule to a file.

use rustc_hash::FxHashSet;

use super::inference::Inference;
use super::subject::{Findings, Subject};
use super::walk::{Use, children, results, with_closures};
use super::{arguments, changes, comparisons, overrides, refusals, rhais, values};
use crate::script::kinds::Kinds;
use crate::script::name::Name;
use crate::script::syntax::Visibility;
use crate::script::tree::{Body, Callee, Expr, Kind, Own};

/// What the file's code does with its own functions.
#[derive(Default)]
struct Roles {
    asked: FxHashSet<Name>,
    /// Those that are called as a statement.
    steps: FxHashSet<Name>,
    verbs: FxHashSet<Name>,
    /// Those that are handed on as a value, as a verb's is.
    handlers: FxHashSet<Name>,
}

pub fn review(subject: &Subject) -> Findings {
    let (roles, mut findings) = (roles_in(subject), Findings::default());
    for (function, tree) in subject.functions {
        let (known, name) = (Inference::new(subject, function, tree), Name::of(&function.name));
        let is_asked = roles.asked.contains(&name);
        let must_answer = is_asked && seems_cut_short(&tree.body.value)
            || values::is_question(&function.name)
            || !function.contract.gives.meets(Kinds::NOTHING);
        in_body(&known, &tree.body, must_answer, &mut findings);
        // The caller of any other may go on to refuse.
        let is_helper =
            is_asked || roles.steps.contains(&name) || function.visibility == Visibility::Protected;
        if roles.handlers.contains(&name) || !is_helper {
            findings.warnings.extend(refusals::dropped(&known, &tree.body.value));
        }
        findings.warnings.extend(overrides::misfit(&known, function));
        if roles.handlers.contains(&name) && !roles.verbs.contains(&name) {
            findings.warnings.extend(overrides::mixed_answers(&known, function));
        }
        if roles.verbs.contains(&name) {
            if let Some(extra) =
                function.contract.parameters.get(1).filter(|_| !is_asked && !roles.steps.contains(&name))
            {
                let warning = subject
                    .warning(format!("nothing passes `{}` to this verb's function", extra.name), function.at);
                findings
                    .warnings
                    .push(warning.cure("it gets the rest of the line alone; `query_verb()` gives the verb"));
            }
            findings.warnings.extend(overrides::answers_other_than(
                &known,
                function,
                Kinds::BOOL | Kinds::NOTHING,
            ));
        }
    }
    findings
}

fn roles_in(subject: &Subject) -> Roles {
    let mut roles = Roles::default();
    for (_, tree) in subject.functions {
        with_closures(&tree.body.value, Use::Given, &mut |expr, usage| match &expr.kind {
            Kind::Call(Callee::Own(Own::MostDerived(name) | Own::Private(name)), _) if usage.is_wanted() => {
                roles.asked.insert(*name);
            }
            Kind::Call(Callee::Own(Own::MostDerived(name) | Own::Private(name)), _)
                if usage == Use::Dropped =>
            {
                roles.steps.insert(*name);
            }
            Kind::Function(name, _) => drop(roles.handlers.insert(Name::of(name))),
            Kind::Call(callee, args) if subject.efun_name(*callee) == Some("add_action") => {
                if let Some(Expr { kind: Kind::Function(name, _), .. }) = args.first() {
                    roles.verbs.insert(Name::of(name));
                }
            }
            _ => {}
        });
    }
    roles
}

/// It never gives a value, or it ends in a call and a `;`. A branch of any other may well mean to give `()`.
fn seems_cut_short(body: &Expr) -> bool {
    let is_nothing = |expr: &Expr| matches!(expr.kind, Kind::Nothing);
    let Kind::Block(statements) = &body.kind else { return false };
    matches!(&statements[..], [.., Expr { kind: Kind::Call(..) | Kind::Method(_), .. }, last] if is_nothing(last))
        || results(body).into_iter().all(|result| {
            is_nothing(result)
                || matches!(&result.kind, Kind::Method(call) if rhais::works_in_place(&call.name))
        })
}

fn in_body(known: &Inference, body: &Body, must_answer: bool, findings: &mut Findings) {
    in_expression(known, &body.value, if must_answer { Use::Read } else { Use::Given }, findings);
    findings.warnings.extend(changes::lost(known, body));
}

fn in_expression(known: &Inference, expr: &Expr, usage: Use, findings: &mut Findings) {
    findings.warnings.extend(values::misused(known, expr, usage));
    findings.warnings.extend(arguments::misfit(known, expr));
    comparisons::review(known, expr, usage, findings);
    children(expr, usage, &mut |child, usage| match &child.kind {
        Kind::Closure(body) => {
            in_body(known, body, asks(known, expr, child), findings);
            findings.warnings.extend(refusals::dropped(known, &body.value));
        }
        _ => in_expression(known, child, usage, findings),
    });
}

/// Whether a call wants the value of a closure among its arguments. One that may stand for a string does.
fn asks(known: &Inference, call: &Expr, closure: &Expr) -> bool {
    match &call.kind {
        Kind::Method(call) => rhais::asks_its_closure(&call.name),
        Kind::Call(callee, args) => known.subject.reach(*callee, args.len()).is_some_and(|reached| {
            let mut pairs = reached.contract.parameters.iter().zip(args);
            let takes = pairs.find(|(_, arg)| std::ptr::eq(*arg, closure)).map(|(term, _)| term.takes);
            takes.is_some_and(|takes| takes.without(Kinds::NOTHING) == Kinds::STRING | Kinds::FUNCTION)
        }),
        _ => false,
    }
}
