//! Slips that may show in the source or only when it runs, worded the same either way.

use super::diagnostic::Diagnostic;
use super::kinds::Kinds;
use super::tree::Operator;

pub fn never_equal(operator: Operator, left: Kinds, right: Kinds) -> Diagnostic {
    let (left, right, always) = (left.plainly(), right.plainly(), operator == Operator::NotEqual);
    let other = if left.is(Kinds::INTEGER) { right } else { left };
    let help = match other {
        _ if !left.is(Kinds::INTEGER) && !right.is(Kinds::INTEGER) => None,
        Kinds::BOOL => Some("a flag is `true` or `false`, not 1 or 0"),
        Kinds::STRING => {
            Some("a string is no number; `move` gives MOVE_OK or a reason, and a missing text is `()`")
        }
        Kinds::ARRAY => Some("to count its items, as those of `sscanf`, write `.len()`"),
        _ => Some("where LPC has 0 for none, write `()`; for a number that may be unset, `(x ?? 0)`"),
    };
    Diagnostic::warning(format!("this compares {left} with {right}, which is always {always}"))
        .help(help.map(String::from))
}

pub fn never_ordered(operator: Operator, left: Kinds, right: Kinds) -> Diagnostic {
    let (symbol, left, right) = (operator.symbols().0, left.plainly(), right.plainly());
    let help = [left, right].contains(&Kinds::NOTHING).then(|| {
        "() is what an unset property or a missing function gives; write `(x ?? 0)` for a default".to_owned()
    });
    Diagnostic::warning(format!("`{symbol}` of {left} and {right} is always false")).help(help)
}

pub fn protected_call(name: &str) -> Diagnostic {
    Diagnostic::warning(format!("`{name}` is protected, so this call from outside does nothing"))
        .cure("call it in the object's own file")
}

pub fn missing_function(path: &str, name: &str, guess: Option<String>) -> Diagnostic {
    Diagnostic::warning(format!("{path} has no function `{name}`, so this call only gives ()"))
        .help(guess.unwrap_or_else(|| "if that is meant, follow it with `?? ()`".to_owned()))
}

/// Stricter than a "did you mean", since here the name alone is the evidence.
pub fn is_slip(name: &str, meant: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace('_', "");
    if name.len().abs_diff(meant.len()) > 2 {
        return false;
    }
    let (name, meant) = (plain(name), plain(meant));
    let has_same_letters =
        || name.chars().all(|c| meant.contains(c)) && meant.chars().all(|c| name.contains(c));
    match strsim::osa_distance(&name, &meant) {
        0 => true,
        // Another letter makes another word of a short one: `wear` and `tear`.
        1 => meant.len() > "wield".len() || has_same_letters(),
        2 => meant.len() >= "queryrecover".len() && has_same_letters(),
        _ => false,
    }
}
