//! Finds the parameters that a function cannot do without.

use super::walk::{Use, with_closures};
use crate::script::contract::Contract;
use crate::script::signature::Efuns;
use crate::script::tree::{Callee, Expr, Kind, Operator, Place, Tree};

/// A parameter is needed if the function works with its value, and never asks whether it has one.
pub fn note_needs(contract: &mut Contract, tree: &Tree, efuns: &Efuns) {
    let (mut is_used, mut is_asked) = (vec![false; tree.locals.len()], vec![false; tree.locals.len()]);
    let note = |marks: &mut Vec<bool>, expr: &Expr| {
        if let Kind::Local(local) = expr.kind {
            marks[local] = true;
        }
    };
    let is_optional = |place: &Place| place.steps.first().is_some_and(|step| step.is_optional);
    with_closures(&tree.body.value, Use::Given, &mut |expr, usage| match &expr.kind {
        Kind::Local(_) if usage == Use::Defaulted => note(&mut is_asked, expr),
        Kind::Local(_) if usage == Use::Tested => note(&mut is_used, expr),
        Kind::Binary(Operator::Equal | Operator::NotEqual, sides) => {
            sides.iter().for_each(|side| note(&mut is_asked, side))
        }
        Kind::Binary(_, sides) => sides.iter().for_each(|side| note(&mut is_used, side)),
        Kind::Interpolation(pieces) => pieces.iter().for_each(|piece| note(&mut is_used, piece)),
        Kind::Switch(switch) => note(&mut is_asked, &switch.subject),
        Kind::For(each) => note(&mut is_used, &each.over),
        Kind::Part(place) if is_optional(place) => note(&mut is_asked, &place.root),
        Kind::Part(place) => note(&mut is_used, &place.root),
        Kind::Method(call) if call.name == "type_of" => note(&mut is_asked, &call.receiver.root),
        Kind::Method(call) if !call.has_default => note(&mut is_used, &call.receiver.root),
        Kind::Call(Callee::Efun(efun), args) => {
            for (parameter, arg) in efuns.all[*efun].parameters.iter().zip(args) {
                note(if parameter.count.0 > 0 { &mut is_used } else { &mut is_asked }, arg);
            }
        }
        _ => {}
    });
    // What an earlier parameter is may decide whether a later one matters.
    let mut is_certain = true;
    for (term, local) in contract.parameters.iter_mut().zip(&tree.body.parameters) {
        is_certain &= !is_asked[*local];
        term.is_needed = is_certain && is_used[*local] && !tree.locals[*local].is_changed;
    }
}
