//! Looking into arrays and mappings, and what is done to whole arrays under the budget.

use std::cmp::Ordering;
use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, ImmutableString, Position};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::context::Runtime;
use super::library::{size, with_live_items};
use crate::script::budget::Budget;
use crate::script::failure::{Fallible, fail};
use crate::script::value::{Key, Value, equal, equal_values, type_name};
use crate::world::{Obj, Slot};

/// One for each item of an array.
pub type Verdicts = SmallVec<[bool; 64]>;

/// A negative index counts from the end.
#[inline]
pub fn array_index(length: usize, key: &Value) -> Fallible<usize> {
    let Some(index) = key.as_int() else {
        let kind = key.with_dynamic(type_name);
        let hint = if kind == "a range" { "; `list.extract(range)` gives a part" } else { "" };
        return fail(format!("an array's index is an integer, not {kind}{hint}"));
    };
    from_start(length, index)
        .ok_or_else(|| EvalAltResult::ErrorArrayBounds(length, index, Position::NONE).into())
}

#[inline]
pub fn from_start(length: usize, index: i64) -> Option<usize> {
    usize::try_from(if index < 0 { index + length as i64 } else { index }).ok().filter(|at| *at < length)
}

/// A negative start counts from the end.
pub fn start_index(length: usize, start: i64) -> usize {
    if start < 0 { length.saturating_sub(start.unsigned_abs() as usize) } else { start as usize }
}

#[inline]
pub fn map_key<'a>(budget: &Budget, key: &'a Value) -> Fallible<&'a ImmutableString> {
    match key {
        Value::Text(text) => budget.charge(text.len()).map(|()| text),
        _ => fail(format!(
            "a map's key is a string, not {}; `mapping()` takes other keys",
            key.with_dynamic(type_name)
        )),
    }
}

/// `None` for `()`, which no mapping holds.
#[inline]
pub fn mapping_key(budget: &Budget, key: &Value) -> Fallible<Option<Key>> {
    match key.as_key() {
        _ if key.is_nothing() => Ok(None),
        Some(key) => budget.charge(key.length()).map(|()| Some(key)),
        None => fail(format!(
            "a mapping's key is a string, an integer or an object, not {}",
            key.with_dynamic(type_name)
        )),
    }
}

#[inline]
pub fn required_key(budget: &Budget, key: &Value) -> Fallible<Key> {
    mapping_key(budget, key)?.map_or_else(|| fail("() cannot be a mapping's key"), Ok)
}

pub fn position_of(
    budget: &Budget,
    array: &[Dynamic],
    wanted: &Value,
    start: usize,
) -> Fallible<Option<usize>> {
    budget.charge(size_of_val(array))?;
    for (at, item) in array.iter().enumerate().skip(start) {
        let is_wanted = match (item.read_lock::<ImmutableString>(), wanted) {
            (Some(item), Value::Text(wanted)) => {
                item.len() == wanted.len() && budget.charge(item.len()).map(|()| *item == *wanted)?
            }
            _ => match Value::if_simple(item) {
                Some(item) => equal_values(budget, &item, wanted)?,
                None => wanted.with_dynamic(|wanted| equal(budget, item, wanted))?,
            },
        };
        if is_wanted {
            return Ok(Some(at));
        }
    }
    Ok(None)
}

/// Whether each item is missing from `others`. Plain values are looked up, so that two long lists do not take quadratic time.
pub fn absent_from(budget: &Budget, array: &Array, others: &Array) -> Fallible<Verdicts> {
    const FEW: usize = 32;
    let key = |item: &Dynamic| {
        if let Some(ob) = item.read_lock::<Obj>() {
            return Ok(Some(ob.is_alive().then(|| Key::Object(ob.clone()))));
        }
        budget.charge(size(item))?;
        Fallible::Ok(match item.as_float() {
            // `1.0 == 1`, so the two share a key.
            Ok(float) if float as i64 as f64 == float => Some(Some(Key::Int(float as i64))),
            _ if item.is_unit() => Some(None),
            _ => Key::of(item).map(Some),
        })
    };
    budget.charge(size_of_val(array.as_slice()) + size_of_val(others.as_slice()))?;
    let (mut few, mut many, mut nested) = (SmallVec::<[_; FEW]>::new(), FxHashSet::default(), Vec::new());
    for other in others {
        match key(other)? {
            Some(key) if few.len() < FEW && key.as_ref().is_none_or(|key| key.length() < FEW) => {
                few.push(key)
            }
            Some(key) => drop(many.insert(key)),
            None => nested.push(other),
        }
    }
    let mut verdicts = Verdicts::with_capacity(array.len());
    for item in array {
        let mut is_there = key(item)?.is_some_and(|key| few.contains(&key) || many.contains(&key));
        for other in &nested {
            budget.charge(size_of::<Dynamic>())?;
            is_there = is_there || equal(budget, other, item)?;
        }
        verdicts.push(!is_there);
    }
    Ok(verdicts)
}

/// The items of an array that have the verdict. They are moved if nobody else holds the array.
pub fn chosen(array: &Rc<Slot>, verdicts: &[bool], wanted: bool) -> Value {
    let (is_own, mut whole) = (Rc::strong_count(array) == 1, array.value.borrow_mut());
    let mut chosen = Array::with_capacity(verdicts.iter().filter(|verdict| **verdict == wanted).count());
    if let Some(mut items) = whole.write_lock::<Array>() {
        let items = items.iter_mut().zip(verdicts).filter(|(_, verdict)| **verdict == wanted);
        chosen.extend(items.map(|(item, _)| if is_own { item.take() } else { item.clone() }));
    }
    chosen.into()
}

/// Rhai's own sort cannot be stopped amid long strings, and may panic on floats that are not numbers.
pub fn sorted(runtime: &Runtime, array: &Array, descending: bool) -> Fallible<Array> {
    let array = with_live_items(array);
    if !array.iter().all(Dynamic::is_string) && !array.iter().all(Dynamic::is_float) {
        let mut array = Dynamic::from_array(array);
        drop(runtime.library.call_on(if descending { "sort_desc" } else { "sort" }, &mut array, &mut [])?);
        return Ok(array.cast());
    }
    merge_sort(array, &mut |a, b| {
        runtime.budget.charge(size_of::<Dynamic>() + size(a).min(size(b)))?;
        let texts = a.read_lock::<ImmutableString>().zip(b.read_lock::<ImmutableString>());
        let order =
            texts.map_or_else(|| a.as_float().partial_cmp(&b.as_float()), |(a, b)| a.partial_cmp(&*b));
        Ok(order != Some(if descending { Ordering::Less } else { Ordering::Greater }))
    })
}

/// It is stable, stops at an error, and bears an order that contradicts itself.
pub fn merge_sort(
    mut front: Array,
    in_order: &mut dyn FnMut(&Dynamic, &Dynamic) -> Fallible<bool>,
) -> Fallible<Array> {
    if front.len() < 2 {
        return Ok(front);
    }
    let back = front.split_off(front.len() / 2);
    let mut front = merge_sort(front, in_order)?.into_iter().peekable();
    let mut back = merge_sort(back, in_order)?.into_iter().peekable();
    let mut merged = Array::with_capacity(front.len() + back.len());
    while let (Some(a), Some(b)) = (front.peek(), back.peek()) {
        merged.extend(if in_order(a, b)? { front.next() } else { back.next() });
    }
    merged.extend(front.chain(back));
    Ok(merged)
}

pub fn deduplicated(
    array: &Array,
    repeats: &mut dyn FnMut(&Dynamic, &Dynamic) -> Fallible<bool>,
) -> Fallible<Array> {
    let mut kept = Array::new();
    for item in array {
        if !kept.last().map_or(Ok(false), |last| repeats(last, item))? {
            kept.push(item.clone());
        }
    }
    Ok(kept)
}
