//! Slips that show only when code runs. Each line is warned of once, and a call is looked at on its first use.

use rhai::Position;
use rustc_hash::FxHashSet;

use crate::script::code::MethodSite;
use crate::script::diagnostic::Diagnostic;
use crate::script::hooks;
use crate::script::kinds::Kinds;
use crate::script::name::Name;
use crate::script::program::{Body, File, Function, Method, Part, Program};
use crate::script::slips::{is_slip, missing_function, never_equal, never_ordered, protected_call};
use crate::script::syntax::Visibility;
use crate::script::tasks::Tasks;
use crate::script::tree::{Callee, Operator, Own};
use crate::script::value::{Value, kinds_of};

pub fn warn(tasks: &Tasks, file: &File, warning: Diagnostic, at: Position) {
    if file.warned.borrow_mut().insert(at.line().unwrap_or(0)) && !file.source.allows(at) {
        tasks.warn(warning.at(&file.source, at));
    }
}

/// Whether a comparison of these is worth a closer look. It must be quick to say no.
#[inline(always)]
pub fn may_be_odd(operator: Operator, a: &Value, b: &Value) -> bool {
    match operator {
        Operator::Equal | Operator::NotEqual => matches!(b, Value::Int(0 | 1)),
        _ => operator.compares() && std::mem::discriminant(a) != std::mem::discriminant(b),
    }
}

#[cold]
pub fn comparison(file: &File, operator: Operator, a: &Value, b: &Value, at: Position) -> Option<Diagnostic> {
    let [left, right] = [a, b].map(|value| value.with_dynamic(kinds_of));
    if left.comparable().meets(right) || file.warned.borrow().contains(&at.line().unwrap_or(0)) {
        return None;
    }
    if !matches!(operator, Operator::Equal | Operator::NotEqual) {
        return Some(never_ordered(operator, left, right));
    }
    // A string or an object may well stand where another time a number does.
    let differs_in_lpc = left == Kinds::BOOL || left == Kinds::NOTHING && matches!(b, Value::Int(0));
    // The library takes LPC's 0 for none on purpose.
    (differs_in_lpc && !file.asks && file.doubts.borrow().contains(&at))
        .then(|| never_equal(operator, left, right))
}

#[cold]
pub fn change_of_nothing(site: &MethodSite) -> Option<Diagnostic> {
    let adds = matches!(site.name.as_str(), "push" | "append" | "insert" | "mixin") && !site.has_default;
    let warning = adds
        .then(|| Diagnostic::warning(format!("`{}` on () does nothing, so the value is lost", site.name)))?;
    Some(warning.cure("a missing key gives (); give it an array first: `m.list = m.list ?? [];`"))
}

pub fn arguments(function: &Function, args: &[Value]) -> Option<Diagnostic> {
    let given: Vec<_> = args.iter().map(|arg| arg.with_dynamic(kinds_of)).collect();
    // That a value is missing this time may be as it should be.
    let given: Vec<_> =
        given.into_iter().map(|kinds| if kinds == Kinds::NOTHING { Kinds::ANY } else { kinds }).collect();
    function.contract.objection(&function.name, &given)
}

/// A hook may take fewer arguments than it is given, and asking for what an object may lack is usual.
pub fn dotted_call(program: &Program, site: &MethodSite, is_own: bool, args: &[Value]) -> Option<Diagnostic> {
    let name = site.name.as_str();
    let is_order = ["set_", "add_"].iter().any(|start| name.starts_with(start));
    match program.methods.get(site.key).map(|method| &method.function) {
        Some(function) if function.visibility != Visibility::Public && !is_own => Some(protected_call(name)),
        Some(function) if is_order || function.contract.is_declared => arguments(function, args),
        Some(function) => arguments(function, &args[..args.len().min(function.contract.parameters.len())]),
        None if site.has_default => None,
        None => {
            let names = program.methods.iter().map(|method| method.function.name.as_str());
            let is_near =
                |other: &&str| is_slip(name, other) && (is_order || strsim::hamming(name, other) != Ok(1));
            let guess = names.filter(is_near).min().map(|meant| format!("did you mean `{meant}`?"));
            (is_order || guess.is_some()).then(|| missing_function(&program.path, name, guess))
        }
    }
}

/// The shadow's functions that the target's own code calls bare, and so goes past.
pub fn passed_by<'a>(
    shadow: &'a Program,
    target: &Program,
    compile: &dyn Fn(&Function),
) -> Vec<(&'a Function, Diagnostic)> {
    fn gather(function: &Function, called: &mut FxHashSet<Name>) {
        let Some(Body { code, closures }) = function.body.get() else { return };
        called.extend(code.calls.iter().filter_map(|site| match site.callee {
            Callee::Own(Own::MostDerived(name)) => Some(name),
            _ => None,
        }));
        closures.iter().for_each(|closure| gather(closure, called));
    }
    let covers = |method: &&Method| {
        method.function.file.is_reviewed
            && method.name != hooks::CREATE
            && target.methods.contains(method.name)
    };
    let covering: Vec<_> =
        shadow.methods.iter().filter(covers).filter(|it| !it.function.is_watched.replace(true)).collect();
    let mut called = FxHashSet::default();
    let may_call = |part: &&Part| {
        covering.iter().any(|method| part.unit.source.text.contains(method.function.name.as_str()))
    };
    for function in target.parts.iter().filter(may_call).flat_map(|part| part.unit.functions.values()) {
        compile(function);
        gather(function, &mut called);
    }
    let passed = covering.into_iter().filter(|method| called.contains(&method.name)).map(|method| {
        let name = &method.function.name;
        let message = format!(
            "only callers from outside reach this `{name}`: {}'s own calls go past a shadow",
            target.path
        );
        (
            &*method.function,
            Diagnostic::warning(message)
                .cure("for a living or a thing, an effect changes it for every caller: `man effects`"),
        )
    });
    passed.collect()
}
