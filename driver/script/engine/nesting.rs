//! Bounds how deep values nest, since copying, comparing or dropping one recurses to its depth.
//!
//! A value gets deeper only by being put into another: in a literal, by an edit, as what a closure
//! binds, or in the answer of an efun or a callback. Each of those checks what it puts in.

use rhai::{Array, Dynamic, Expr, Map};

use super::ops::Op;
use crate::script::call::Callee;
use crate::script::stack::DEEPEST_VALUE;
use crate::script::{Closure, Fallible, Host, Mapping, fail};

/// Has an array's or a map's literal check its value, unless that is known now.
pub fn guard(literal: &mut Expr) {
    if !literal.get_literal_value(None).is_some_and(|mut value| fits(&mut value, DEEPEST_VALUE)) {
        let position = literal.position();
        *literal = Op::Literal(std::mem::take(literal)).at(position);
    }
}

/// Refuses a value that would be too deep inside that many others.
#[inline]
pub fn check(value: &mut Dynamic, levels_above: usize) -> Fallible<()> {
    if fits(value, DEEPEST_VALUE.saturating_sub(levels_above)) { Ok(()) } else { too_deep() }
}

#[inline]
pub fn checked(mut value: Dynamic) -> Fallible<Dynamic> {
    check(&mut value, 0).map(|()| value)
}

/// A script's function has checked what it made, but an efun has not.
pub fn call_closure(host: &Host, closure: &Closure, args: &mut [Dynamic]) -> Fallible<Dynamic> {
    let answer = host.call_closure(closure, args)?;
    if matches!(closure.callee, Callee::Efun(_)) { checked(answer) } else { Ok(answer) }
}

#[cold]
fn too_deep() -> Fallible<()> {
    fail(format!("a value may nest at most {DEEPEST_VALUE} deep"))
}

/// A captured variable is a value of its own, which its closures only point to.
#[inline]
fn fits(value: &mut Dynamic, levels: usize) -> bool {
    value.is_shared()
        || !(value.is_array() || value.is_map() || value.is_variant())
        || parts_fit(value, levels)
}

fn parts_fit(value: &mut Dynamic, levels: usize) -> bool {
    let part_fits = |part: &mut Dynamic| levels > 0 && fits(part, levels - 1);
    if let Some(mut array) = value.write_lock::<Array>() {
        return array.iter_mut().all(part_fits);
    }
    if let Some(mut map) = value.write_lock::<Map>() {
        return map.values_mut().all(part_fits);
    }
    // Only this way reaches the entries of destructed keys, which are still copied and dropped.
    if let Some(mut mapping) = value.write_lock::<Mapping>() {
        return mapping.values_mut().all(part_fits);
    }
    value.write_lock::<Closure>().is_none_or(|mut closure| closure.bound.iter_mut().all(part_fits))
}
