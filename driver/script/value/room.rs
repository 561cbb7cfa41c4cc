//! A variable can grow over many tasks until one step, which copies or doubles it, takes more than
//! the host has left. So when memory is tight, such a step first asks the task's budget.

use std::rc::Rc;

use rhai::{Array, Blob, Dynamic, Map};

use super::mapping::Mapping;
use super::register::Value;
use super::within::any_within;
use crate::script::budget::{Budget, memory};
use crate::script::failure::Fallible;
use crate::world::Slot;

/// Roughly what any value on the heap takes, and each entry of a map or a mapping.
const BOX: usize = 64;
const ENTRY: usize = 96;
/// A map's first node has room for eleven entries.
const LEAST_MAP: usize = 512;

#[inline]
pub fn copy(budget: &Budget, value: &Dynamic) -> Fallible<Dynamic> {
    for_copy(budget, value)?;
    let copy = value.clone();
    budget.glance().map(|()| copy)
}

/// The value as a register holds it.
#[inline]
pub fn read(budget: &Budget, value: &Dynamic) -> Fallible<Value> {
    Value::if_simple(value).map_or_else(|| copy(budget, value).map(Value::from), Ok)
}

/// The value as a variable, an array or a map holds it.
#[inline]
pub fn own(budget: &Budget, value: Value) -> Fallible<Dynamic> {
    match &value {
        Value::Whole(slot) if Rc::strong_count(slot) > 1 => copy(budget, &slot.value.borrow()),
        _ => Ok(value.into_dynamic()),
    }
}

/// A variable is copied only when one side changes, but the task must have room for that from the start.
pub fn for_sharing(budget: &Budget, slot: &Slot) -> Fallible<()> {
    budget.reserve(own_size(&slot.value.borrow()))
}

/// An efun may copy its argument, and go through it.
pub fn for_argument(budget: &Budget, slot: &Rc<Slot>) -> Fallible<()> {
    let value = slot.value.borrow();
    if Rc::strong_count(slot) > 1 {
        for_copy(budget, &value)?;
    }
    budget.charge(own_size(&value))
}

#[inline]
pub fn for_copy(budget: &Budget, value: &Dynamic) -> Fallible<()> {
    if memory::is_tight() { budget.reserve(whole_size(value)) } else { Ok(()) }
}

/// For adding to a value, which may then move to a place of twice the size. A map never does.
#[inline]
pub fn for_growth(budget: &Budget, value: &Dynamic) -> Fallible<()> {
    if memory::is_tight() && !value.is_map() { budget.reserve(own_size(value)) } else { Ok(()) }
}

#[cold]
fn whole_size(value: &Dynamic) -> usize {
    let mut bytes = 0;
    any_within(value, &mut |part| {
        bytes += own_size(part);
        false
    });
    bytes
}

/// A string counts for nothing, since its copies share it.
pub fn own_size(value: &Dynamic) -> usize {
    (value.read_lock::<Array>().map(|array| BOX + array.len() * size_of::<Dynamic>()))
        .or_else(|| value.read_lock::<Map>().map(|map| LEAST_MAP.max(map.len() * ENTRY)))
        .or_else(|| value.read_lock::<Mapping>().map(|mapping| BOX + mapping.size_hint() * ENTRY))
        .or_else(|| value.read_lock::<Blob>().map(|blob| BOX + blob.len()))
        .unwrap_or(if value.is_variant() { BOX } else { 0 })
}
