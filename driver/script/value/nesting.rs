//! Bounds how deep values nest, since copying, comparing or dropping one recurses to its depth.
//!
//! A value gets deeper only by being put into another: in a literal, by an edit, as what a closure
//! binds, or in the answer of a callback or of `call_other`. Each of those checks what it puts in.

use rhai::{Array, Dynamic, Map};

use super::mapping::Mapping;
use super::register::{Bound, Closure, Value};
use super::room;
use super::within::any_within;
use crate::script::budget::Budget;
use crate::script::failure::{Fallible, fail};

/// How deep arrays, maps and closures may nest inside a task, and in a value that outlives it.
const DEEPEST: usize = 10_000;
const DEEPEST_KEPT: usize = 64;

/// Refuses a value that would be too deep inside that many others.
#[inline]
pub fn check(budget: &Budget, value: &mut Dynamic, levels_above: usize) -> Fallible<()> {
    if !may_have_parts(value) {
        return Ok(());
    }
    for_each_part(budget, value, &mut |part| match levels_above < DEEPEST {
        true => check(budget, part, levels_above + 1),
        false => fail(format!("a value may nest at most {DEEPEST} deep")),
    })
}

/// The value, ready to lie inside that many others.
#[inline]
pub fn admit(budget: &Budget, value: Value, levels_above: usize) -> Fallible<Dynamic> {
    if !value.has_parts() {
        return Ok(value.into_dynamic());
    }
    let mut value = room::own(budget, value)?;
    check(budget, &mut value, levels_above).map(|()| value)
}

/// The value, ready to be kept inside that many others.
#[inline]
pub fn keep(budget: &Budget, value: Value, levels_above: usize) -> Fallible<Dynamic> {
    if !value.has_parts() {
        return Ok(value.into_dynamic());
    }
    let mut value = room::own(budget, value)?;
    detach(budget, &mut value, levels_above).map(|()| value)
}

/// Readies a value to be kept or handed on: its closures get copies of what they captured.
pub fn detach(budget: &Budget, value: &mut Dynamic, depth: usize) -> Fallible<()> {
    if !may_have_parts(value) {
        return Ok(());
    }
    if depth >= DEEPEST_KEPT {
        return fail(format!("a value that is kept may nest at most {DEEPEST_KEPT} deep"));
    }
    if let Some(mut closure) = value.write_lock::<Closure>() {
        for bound in &mut closure.bound {
            if let Bound::Simple(shared @ Value::Shared(_)) = bound {
                budget.step()?;
                *bound = Bound::of(shared.unshared());
            }
        }
    }
    for_each_part(budget, value, &mut |part| detach(budget, part, depth + 1))
}

/// Detaches a value that goes to another object, if it needs that.
pub fn hand_on(budget: &Budget, value: &mut Value) -> Fallible<()> {
    let shares = |closure: &Closure| {
        closure.bound.iter().any(|bound| matches!(bound, Bound::Simple(Value::Shared(_))))
    };
    let is_attached = match &*value {
        Value::Function(closure) => {
            closure.bound.iter().any(|bound| !matches!(bound, Bound::Simple(_))) || shares(closure)
        }
        Value::Whole(slot) => {
            let mut parts = 0;
            let found = any_within(&slot.value.borrow(), &mut |part| {
                parts += 1;
                part.is_variant() && part.read_lock::<Closure>().is_some_and(|closure| shares(&closure))
            });
            budget.charge(parts * size_of::<Dynamic>()).map(|()| found)?
        }
        _ => false,
    };
    if is_attached {
        *value = keep(budget, value.take(), 0)?.into();
    }
    Ok(())
}

#[inline]
fn may_have_parts(value: &Dynamic) -> bool {
    value.is_array() || value.is_map() || value.is_variant()
}

/// A captured variable is a value of its own, which its closures only point to.
fn for_each_part(
    budget: &Budget,
    value: &mut Dynamic,
    visit: &mut dyn FnMut(&mut Dynamic) -> Fallible<()>,
) -> Fallible<()> {
    budget.charge(room::own_size(value))?;
    if let Some(mut array) = value.write_lock::<Array>() {
        return array.iter_mut().try_for_each(visit);
    }
    if let Some(mut map) = value.write_lock::<Map>() {
        return map.values_mut().try_for_each(visit);
    }
    // Only this way reaches the entries of destructed keys, which are still copied and dropped.
    if let Some(mut mapping) = value.write_lock::<Mapping>() {
        return mapping.values_mut().try_for_each(visit);
    }
    let Some(mut closure) = value.write_lock::<Closure>() else { return Ok(()) };
    closure
        .bound
        .iter_mut()
        .try_for_each(|bound| if let Bound::Nested(part) = bound { visit(part) } else { Ok(()) })
}
