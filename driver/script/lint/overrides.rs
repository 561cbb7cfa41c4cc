//! Functions that take the place of a hook or an ancestor's function, and do not fit it.

use super::inference::{Inference, written_integer};
use super::walk::{Use, everything, results, with_closures};
use crate::script::diagnostic::Diagnostic;
use crate::script::hooks::{self, Owner};
use crate::script::kinds::Kinds;
use crate::script::name::Name;
use crate::script::program::Function;
use crate::script::source::is_library;
use crate::script::syntax::{Visibility, Word};
use crate::script::tree::{Callee, Expr, Kind, Own};

/// The driver tells of an event through these, and every ancestor that listens must hear of it.
#[rustfmt::skip]
const EVENTS: [&str; 12] = [
    "init", "enter_env", "leave_env", "enter_inv", "leave_inv", "enter_game", "leave_game", "prepare_quit",
    "net_dead", "reconnected", "renamed", "reloaded",
];

pub fn misfit(known: &Inference, function: &Function) -> Vec<Diagnostic> {
    let above = known.subject.inherited(Name::of(&function.name));
    let is_later = |above: &&Function| known.subject.edition.is_later(above.file.name, Name::of(&above.name));
    let above = above.filter(|above| function.visibility != Visibility::Private && !is_later(above));
    let may_have_parent = above.is_some() || EVENTS.contains(&function.name.as_str());
    let of_parent = endless(known, function)
        .filter(|_| may_have_parent)
        .or_else(|| without_super(known, function, above?));
    of_parent
        .into_iter()
        .chain(extra_parameters(known, function, above))
        .chain(unasked(known, function))
        .chain(wrong_answers(known, function))
        .collect()
}

fn calls_above(expr: &Expr, own: Name) -> bool {
    matches!(expr.kind, Kind::Call(Callee::Own(Own::Super(name) | Own::Parent { name, .. }), _) if name == own)
}

/// A call of itself with its own arguments.
fn endless(known: &Inference, function: &Function) -> Option<Diagnostic> {
    let (own, tree, mut found) = (Name::of(&function.name), known.tree, None);
    let is_own = |(arg, parameter): (&Expr, &usize)| matches!(arg.kind, Kind::Local(local) if local == *parameter && !tree.locals[local].is_changed);
    everything(&tree.body.value, Use::Given, &mut |expr, _| {
        if let Kind::Call(Callee::Own(Own::MostDerived(name)), args) = &expr.kind
            && *name == own
            && args.len() == tree.body.parameters.len()
            && args.iter().zip(&tree.body.parameters).all(is_own)
        {
            found.get_or_insert(expr.at);
        }
    });
    let warning =
        known.subject.warning(format!("`{}` calls itself, and not its parent's", function.name), found?);
    Some(warning.help(format!("write `super::{}`", function.name)).fix(found?, 0, "super::"))
}

fn without_super(known: &Inference, function: &Function, above: &Function) -> Option<Diagnostic> {
    let is_event = EVENTS.contains(&function.name.as_str());
    let mut is_heard = !above.contract.needs_super && (!is_event || above.contract.is_empty);
    for (_, tree) in known.subject.functions.iter().filter(|_| is_event || above.contract.needs_super) {
        with_closures(&tree.body.value, Use::Given, &mut |expr, _| {
            is_heard |= calls_above(expr, Name::of(&function.name))
        });
    }
    let call = format!("super::{};", function.contract.signature(&function.name));
    let message = format!("this `{}` keeps the one in {} from running", function.name, above.source().path);
    let warning = (!is_heard).then(|| known.subject.warning(message, function.at))?;
    let mut words = known.subject.words_around(function.at).1.iter();
    let (_, brace) = words.find(|(word, _)| *word == Word::Sign("{"))?;
    Some(warning.help(format!("begin it with `{call}`")).fix(*brace, 1, format!("{{\n    {call}")))
}

/// The driver and the library pass what they declare, whatever CD's hook of that name takes.
fn extra_parameters(known: &Inference, function: &Function, above: Option<&Function>) -> Option<Diagnostic> {
    let own = &function.contract.parameters;
    let is_shared = function.visibility != Visibility::Private;
    let hook = hooks::ALL.iter().find(|hook| hook.name == function.name && hook.owner == Owner::AnyObject);
    let (passed, signature) = match above.filter(|above| is_library(&above.source().path)) {
        Some(above) => (above.contract.parameters.len(), above.contract.signature(&above.name)),
        None => hook
            .filter(|_| is_shared && above.is_none())
            .map(|hook| (hook.parameters.len(), hook.signature()))?,
    };
    // A library's heirs may widen it, and an optional parameter that is asked for does no harm.
    let is_hook = above.is_none_or(|above| above.contract.is_empty);
    let extra = own.get(passed..)?.iter().find(|term| is_hook || term.is_needed)?;
    let message = format!("nothing passes `{}` to this `{}`, so it is always ()", extra.name, function.name);
    let warning = known.subject.warning(message, function.at).help(format!("it is called as `{signature}`"));
    (!is_library(&function.source().path)).then_some(warning)
}

/// Gear's hooks are asked only in the object that has been named for that.
fn unasked(known: &Inference, function: &Function) -> Option<Diagnostic> {
    let (setter, with_all) = match function.name.as_str() {
        "wield" | "unwield" => ("set_wf", "set_default_weapon"),
        "wear" | "remove" => ("set_af", "set_default_armour"),
        _ => return None,
    };
    known.subject.inherited(Name::of(setter))?;
    let ancestors =
        known.subject.parents.iter().flat_map(|parent| &parent.parts).map(|part| &part.unit.source);
    let names_it = |line: &str| {
        line.contains(setter) || line.contains(with_all) && !line.ends_with(");") || line.contains(", this)")
    };
    let is_named = ancestors
        .filter(|source| !is_library(&source.path))
        .chain([function.source()])
        .any(|source| source.text.lines().any(names_it));
    let warning = known.subject.warning(format!("nothing asks this `{}`", function.name), function.at);
    (!is_named).then(|| warning.help(format!("call `{setter}(this)` as the object is made")))
}

fn wrong_answers(known: &Inference, function: &Function) -> Vec<Diagnostic> {
    let asks_yes_or_no = ["is_", "has_", "can_", "may_"].iter().any(|start| function.name.starts_with(start));
    let is_flag = |result: &&Expr| matches!(written_integer(result), Some(0 | 1));
    let has_flags = asks_yes_or_no
        && function.contract.gives == Kinds::ANY
        && results(&known.tree.body.value).iter().any(is_flag);
    let wanted = if has_flags { Kinds::BOOL } else { function.contract.gives };
    answers_other_than(known, function, wanted | Kinds::NOTHING)
}

/// A function that is handed on, and answers with LPC's 0 or 1 in one place and a text or a flag in another.
pub fn mixed_answers(known: &Inference, function: &Function) -> Vec<Diagnostic> {
    let (results, plain) = (results(&known.tree.body.value), Kinds::BOOL | Kinds::STRING);
    let is_mixed = results.iter().any(|result| known.of(result).is(plain))
        && results.iter().any(|result| matches!(written_integer(result), Some(0 | 1)));
    if is_mixed { answers_other_than(known, function, plain | Kinds::NOTHING) } else { Vec::new() }
}

pub fn answers_other_than(known: &Inference, function: &Function, wanted: Kinds) -> Vec<Diagnostic> {
    let wrong =
        results(&known.tree.body.value).into_iter().filter(|result| known.of(result).is_never(wanted));
    // What gives `()` may end in a call whose value nobody reads, but a number there is LPC's answer.
    let is_meant = |result: &&Expr| {
        wanted != Kinds::NOTHING
            || matches!(result.kind, Kind::Literal(_)) && known.of(result).is(Kinds::NUMBER)
    };
    let warning = |result: &Expr| {
        let message = format!("`{}` must give {wanted}, not {}", function.name, known.of(result).plainly());
        let is_lpcs = known.of(result).is(Kinds::INTEGER) && wanted.meets(Kinds::BOOL);
        let help = is_lpcs
            .then(|| "LPC's 0, 1 and -1 mean nothing here; `man scripting` has the answers".to_owned());
        known.subject.warning(message, result.at).help(help)
    };
    wrong.filter(is_meant).map(warning).collect()
}
