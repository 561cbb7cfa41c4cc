//! Calls that do not fit the function that they reach.

use super::inference::{Inference, spelt};
use super::walk::receiver;
use crate::script::contract::Contract;
use crate::script::diagnostic::Diagnostic;
use crate::script::kinds::Kinds;
use crate::script::name::Name;
use crate::script::slips::{is_slip, missing_function, protected_call};
use crate::script::syntax::{Visibility, hints};
use crate::script::tree::{Callee, Expr, Kind, MethodCall, Own};

pub fn misfit(known: &Inference, expr: &Expr) -> Option<Diagnostic> {
    match &expr.kind {
        Kind::Call(callee, args) => of_call(known, expr, *callee, args),
        Kind::Method(call) if matches!(receiver(call), Some(Expr { kind: Kind::This, .. })) => {
            of_call(known, expr, Callee::Own(Own::MostDerived(call.key)), &call.args)
        }
        Kind::Method(call) => match known.method(call) {
            Some((function, true)) if function.visibility == Visibility::Protected => {
                Some(protected_call(&call.name).at(&known.subject.outline.source, expr.at))
            }
            Some((function, is_exact)) => {
                // An override may take more, and need less.
                let most = if is_exact { usize::MAX } else { function.contract.parameters.len() };
                let args = &call.args[..call.args.len().min(most)];
                against(known, expr, &call.name, &function.contract, args)
            }
            None if call.has_default => None,
            None => lacking(known, expr, call),
        },
        _ => None,
    }
}

fn of_call(known: &Inference, expr: &Expr, callee: Callee, args: &[Expr]) -> Option<Diagnostic> {
    let reached = known.subject.reach(callee, args.len())?;
    against(known, expr, &reached.name, &reached.contract, args)
}

fn against(
    known: &Inference,
    call: &Expr,
    name: &str,
    contract: &Contract,
    args: &[Expr],
) -> Option<Diagnostic> {
    let given: Vec<_> = args.iter().map(|arg| known.of(arg)).collect();
    let warning = contract
        .objection(name, &given)
        .or_else(|| crossed(known, name, contract, args))
        .or_else(|| quoted(known, contract, args))
        .or_else(|| match (name, args) {
            ("add_prop", [property, value]) if contract.is_declared => {
                of_property(&spelt(property)?, known.of(value))
            }
            _ => None,
        });
    Some(warning?.at(&known.subject.outline.source, call.at))
}

/// Two locals that each have the name of the other's parameter. Short names, as `from` and `to`, are often meant to cross.
fn crossed(known: &Inference, name: &str, contract: &Contract, args: &[Expr]) -> Option<Diagnostic> {
    let named_for = |number: usize| {
        let Kind::Local(local) = args.get(number)?.kind else { return None };
        let name = Some(&known.tree.locals[local].name).filter(|name| name.len() > "to".len())?;
        contract.parameters.iter().position(|term| term.name == *name).filter(|other| *other != number)
    };
    let (first, second) = (0..args.len()).find_map(|first| {
        named_for(first).filter(|second| named_for(*second) == Some(first)).map(|second| (first, second))
    })?;
    let [first, second] = [first, second].map(|number| &contract.parameters[number].name);
    let warning =
        Diagnostic::warning(format!("`{first}` and `{second}` are each given in the other's place"));
    Some(warning.help(format!("it is called as `{}`", contract.signature(name))))
}

/// The name of one of the file's functions, in quotes where a text or a function will do.
fn quoted(known: &Inference, contract: &Contract, args: &[Expr]) -> Option<Diagnostic> {
    let pairs = contract.parameters.iter().zip(args).filter(|(term, _)| {
        contract.is_declared && term.takes != Kinds::ANY && term.takes.meets(Kinds::FUNCTION)
    });
    pairs.filter_map(|(term, arg)| Some((term, spelt(arg)?))).find_map(|(term, text)| {
        // A plain word may well be meant as a text.
        let is_telling = (text.contains('_') || term.name == "check")
            && known.subject.numbers.contains_key(&Name::of(&text));
        let warning = Diagnostic::warning(format!("\"{text}\" is only a text here, and calls nothing"));
        is_telling.then(|| warning.help(hints::how_to_name_a_function(&text)))
    })
}

/// The middle letter of a property's name tells its value.
fn of_property(property: &str, given: Kinds) -> Option<Diagnostic> {
    let takes = match property.split('_').collect::<Vec<_>>()[..] {
        [_, "i", _, ..] => Kinds::NUMBER | Kinds::BOOL,
        [_, "s", _, ..] => Kinds::STRING,
        ["OBJ" | "ROOM" | "CONT" | "LIVE" | "NPC" | "HEAP", _, _, ..] => {
            let warning = Diagnostic::warning(format!(
                "\"{property}\" in quotes is another property than the constant"
            ));
            return Some(warning.cure("leave out the quotes"));
        }
        _ => return None,
    };
    given.is_never(takes | Kinds::FUNCTION | Kinds::NOTHING | Kinds::ARRAY).then(|| {
        Diagnostic::warning(format!("{} holds {takes}, not {}", property.to_uppercase(), given.plainly()))
    })
}

fn lacking(known: &Inference, expr: &Expr, call: &MethodCall) -> Option<Diagnostic> {
    let class = known.class_of(receiver(call)?).filter(|_| call.is_dotted && call.name != "type_of")?;
    let is_efun = known.subject.efuns.number_of(Name::of(&call.name)).is_some();
    // It may have asked `function_exists`.
    if known.subject.outline.source.text.contains(&format!("\"{}\"", call.name)) {
        return None;
    }
    let names = class
        .methods
        .iter()
        .map(|method| method.function.name.as_str())
        .filter(|name| is_slip(&call.name, name));
    let guess = hints::unknown("function", &call.name, names).help.filter(|_| !is_efun);
    Some(missing_function(&class.path, &call.name, guess).at(&known.subject.outline.source, expr.at))
}
