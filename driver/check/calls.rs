//! Dotted calls that nothing can answer, and which would give `()` in silence.

use super::script::{Call, Kind, Script, Via};
use super::survey::Survey;
use crate::script::{Counterpart, Diagnostic, Host, is_slip, unknown};

pub fn unanswered(survey: &Survey, host: &Host, script: &Script) -> Vec<Diagnostic> {
    let is_part = survey.is_part(script);
    let faults = script.calls.iter().filter_map(|call| match &call.via {
        Via::Bare if call.name == "call_other" => {
            // Nothing is known of a file that the index lacks.
            if let Some(target) =
                call.arguments.first()?.as_ref().and_then(|it| survey.index.text(script, it))
            {
                let is_unseen = |path: String| survey.index.get(&path).is_none();
                if target.starts_with('/') && crate::files::script_path(&target, "/").is_ok_and(is_unseen) {
                    return None;
                }
            }
            let spelt = call.arguments.get(1)?.as_ref()?;
            let name = survey.index.text(script, spelt)?;
            Some(spelt.blame(undefined(survey, host, &name, call.has_default)?, script))
        }
        Via::Dot if host.calls.is_builtin(&call.name) || survey.keys.contains(call.name.as_str()) => None,
        Via::Dot => at_call(undefined(survey, host, &call.name, call.has_default), script, call),
        Via::This if call.name == "type_of" => None,
        // A part may offer its heirs a hook that none of them has taken up.
        Via::This => at_call(undefined(survey, host, &call.name, call.has_default || is_part), script, call),
        Via::Prefix(prefix) if prefix == "super" => {
            at_call(undefined(survey, host, &call.name, true), script, call)
        }
        _ => None,
    });
    faults.collect()
}

fn at_call(fault: Option<Diagnostic>, script: &Script, call: &Call) -> Option<Diagnostic> {
    Some(fault?.at(&script.source, call.position))
}

/// An optional call is a fault only if it looks like a slip.
fn undefined(survey: &Survey, host: &Host, name: &str, is_optional: bool) -> Option<Diagnostic> {
    if survey.functions.contains(name) || survey.asked_for.contains(name) {
        return None;
    }
    // A game may ask for an optional function of its own by a name that LPC has too.
    let habit = survey.counterparts.find(name).filter(|_| !is_optional).map(Counterpart::help);
    let help = match survey.private.get(name) {
        Some(owner) => {
            let line =
                owner.defined(Kind::Function).find(|function| function.name == name)?.position.line()?;
            Some(format!(
                "the one at {}.rhai:{line} is private, and only a bare call reaches it",
                owner.path()
            ))
        }
        None if habit.is_some() => habit,
        None if host.loader.examination.may_guess() => {
            let known = survey.functions.iter().copied().chain(host.calls.builtins());
            unknown("function", name, known.filter(|known| !is_optional || is_slip(name, known))).help
        }
        None => None,
    };
    let fault =
        Diagnostic::warning(format!("no file defines a function `{name}` that this call could reach"));
    (help.is_some() || !is_optional).then(|| fault.help(help))
}
