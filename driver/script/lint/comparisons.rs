//! Conditions whose answer is always the same, and ranges that LPC reads otherwise.

use super::inference::{Inference, written_integer};
use super::subject::Findings;
use super::walk::Use;
use crate::script::diagnostic::Diagnostic;
use crate::script::kinds::Kinds;
use crate::script::slips::{never_equal, never_ordered};
use crate::script::syntax::hints::CONDITION_CURE;
use crate::script::tree::{Expr, Key, Kind, Operator, Place};

pub fn review(known: &Inference, expr: &Expr, usage: Use, findings: &mut Findings) {
    let warning = match &expr.kind {
        Kind::Binary(operator, sides) if operator.compares() => {
            let is_flag = |side: &Expr| matches!(written_integer(side), Some(0 | 1));
            findings.doubts.extend(sides.iter().any(is_flag).then_some(expr.at));
            of_comparison(known, *operator, sides)
                .map(|warning| warning.at(&known.subject.outline.source, expr.at))
        }
        Kind::Part(place) => of_range(known, place),
        Kind::Block(_) | Kind::If(_) | Kind::Coalesce(_) => None,
        _ if usage == Use::Tested && known.of(expr).is_never(Kinds::BOOL) => {
            let message = format!("a condition must be true or false, not {}", known.of(expr).plainly());
            Some(known.subject.warning(message, expr.at).cure(CONDITION_CURE))
        }
        _ => None,
    };
    findings.warnings.extend(warning);
}

fn of_comparison(known: &Inference, operator: Operator, sides: &[Expr; 2]) -> Option<Diagnostic> {
    let [left, right] = [&sides[0], &sides[1]].map(|side| known.of(side));
    if left == Kinds::NONE || !right.is_never(left.comparable()) {
        return None;
    }
    if !matches!(operator, Operator::Equal | Operator::NotEqual) {
        return Some(never_ordered(operator, left, right));
    }
    // To ask for `()` is only to be careful.
    if sides.iter().any(|side| matches!(side.kind, Kind::Nothing)) {
        return None;
    }
    let warning = never_equal(operator, left, right);
    Some(match written_integer(&sides[1]) {
        Some(flag @ (0 | 1)) if left.is(Kinds::BOOL | Kinds::NOTHING) => {
            warning.fix(sides[1].at, 1, if flag == 1 { "true" } else { "false" })
        }
        Some(0) if left.is(Kinds::OBJECT | Kinds::NOTHING) => warning.fix(sides[1].at, 1, "()"),
        _ => warning,
    })
}

/// A written end, or one such as `len() - 1`, was most likely meant to be included.
fn of_range(known: &Inference, place: &Place) -> Option<Diagnostic> {
    place.steps.iter().find_map(|step| {
        let Key::Index(Expr { kind: Kind::Binary(Operator::Range, ends), at, .. }) = &step.key else {
            return None;
        };
        let is_last = matches!(&ends[1].kind, Kind::Binary(Operator::Subtract, sides) if written_integer(&sides[1]).is_some());
        let help = match written_integer(&ends[1]) {
            // An open end is read as the greatest integer.
            Some(i64::MAX) => return None,
            Some(end @ 1..) => format!("to include it write `..={end}`; if not, `..={}` says so", end - 1),
            Some(0) => "to include it write `..=0`".to_owned(),
            Some(_) => "an end cannot count from the back: write `text.sub_string(start, length)`".to_owned(),
            None if is_last => "to include it write `..=`; if not, `text.sub_string(start, length)` says so".to_owned(),
            None => return None,
        };
        let warning = known.subject.warning("`..` leaves out its end, so this has one fewer than in LPC", *at);
        Some(warning.help(help).fix(*at, "..".len(), "..="))
    })
}
