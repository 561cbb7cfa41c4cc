//! The values that rhaimud adds to Rhai's, and what can be asked of any value.

mod inspect;
mod mapping;

use std::rc::Rc;

use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

pub use inspect::{inspect, text_of, type_name};
pub use mapping::{Key, Mapping};

use super::call::Callee;
use super::program::Program;
use super::{Fallible, Host, Name, fail};
use crate::world::Obj;

/// How deep arrays and maps may nest in a value that outlives its task.
const DEEPEST_KEPT: usize = 64;
/// Marks an integer as an alarm's id, which a reload must leave alone.
const ALARM_TAG: i32 = 1;

/// A function bound to the object that made it.
#[derive(Clone)]
pub struct Closure {
    pub(super) name: ImmutableString,
    pub(super) owner: Obj,
    pub(super) file: Name,
    /// The imported program that made it, if it was not the owner's own.
    pub(super) library: Option<Rc<Program>>,
    pub(super) callee: Callee,
    /// What it captured, then what was curried.
    pub(super) bound: Vec<Dynamic>,
}

impl Closure {
    fn is_same(&self, other: &Self) -> bool {
        let same_code = match (&self.callee, &other.callee) {
            (Callee::Anonymous(a), Callee::Anonymous(b)) => Rc::ptr_eq(a, b),
            _ => self.name == other.name && self.file == other.file,
        };
        same_code && self.owner == other.owner && all_same(&self.bound, &other.bound)
    }
}

pub fn object_in(value: &Dynamic) -> Option<Obj> {
    value.read_lock::<Obj>().map(|ob| ob.clone())?.if_alive()
}

pub fn objects(list: Vec<Obj>) -> Dynamic {
    list.into_iter().map(Dynamic::from).collect::<Array>().into()
}

#[inline]
pub fn is_destructed(value: &Dynamic) -> bool {
    value.is_variant() && value.read_lock::<Obj>().is_some_and(|ob| !ob.is_alive())
}

/// A destructed object reads as `()`.
#[inline]
pub fn live(value: Dynamic) -> Dynamic {
    if is_destructed(&value) { Dynamic::UNIT } else { value }
}

pub fn alarm_id(id: u64) -> Dynamic {
    let mut value = Dynamic::from_int(id as i64);
    value.set_tag(ALARM_TAG);
    value
}

pub fn is_alarm_id(value: &Dynamic) -> bool {
    value.is_int() && value.tag() == ALARM_TAG
}

/// `==` as a script sees it.
pub fn equal(a: &Dynamic, b: &Dynamic) -> bool {
    compare(a, b, true)
}

/// Whether one value could stand for the other for ever: `1` is not `1.0`, and no object is `()`.
pub fn identical(a: &Dynamic, b: &Dynamic) -> bool {
    compare(a, b, false)
}

fn all_same(a: &[Dynamic], b: &[Dynamic]) -> bool {
    // Following a variable that is still shared could lead round in a circle.
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| !a.is_shared() && !b.is_shared() && identical(a, b))
}

fn compare(a: &Dynamic, b: &Dynamic, loosely: bool) -> bool {
    fn both<T: Clone + 'static>(a: &Dynamic, b: &Dynamic, same: impl FnOnce(&T, &T) -> bool) -> Option<bool> {
        let a = a.read_lock::<T>()?;
        Some(b.read_lock::<T>().is_some_and(|b| same(&a, &b)))
    }
    let is_nothing = |value: &Dynamic| value.is_unit() || loosely && is_destructed(value);
    let as_number = |value: &Dynamic| value.as_float().or(value.as_int().map(|int| int as f64)).ok();
    if let (Ok(x), Ok(y)) = (a.as_int(), b.as_int()) {
        return x == y && (loosely || a.tag() == b.tag());
    }
    if is_nothing(a) || is_nothing(b) {
        return is_nothing(a) && is_nothing(b);
    }
    if a.is_float() || b.is_float() {
        return (loosely || a.is_float() == b.is_float()) && as_number(a) == as_number(b);
    }
    both::<ImmutableString>(a, b, PartialEq::eq)
        .or_else(|| both::<bool>(a, b, PartialEq::eq))
        .or_else(|| both::<Obj>(a, b, PartialEq::eq))
        .or_else(|| {
            both::<Array>(a, b, |a, b| {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| compare(a, b, loosely))
            })
        })
        .or_else(|| {
            both::<Map>(a, b, |a, b| {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && compare(a.1, b.1, loosely))
            })
        })
        .or_else(|| both::<Mapping>(a, b, |a, b| a.matches(b, !loosely, |a, b| compare(a, b, loosely))))
        .or_else(|| both::<Closure>(a, b, Closure::is_same))
        .or_else(|| both::<char>(a, b, PartialEq::eq))
        .or_else(|| both::<Blob>(a, b, PartialEq::eq))
        .or_else(|| both::<std::ops::Range<i64>>(a, b, PartialEq::eq))
        .or_else(|| both::<std::ops::RangeInclusive<i64>>(a, b, PartialEq::eq))
        .or_else(|| both::<std::time::Instant>(a, b, PartialEq::eq))
        .unwrap_or(false)
}

/// Whether the value, or any value inside it, passes the test.
pub fn any_within(value: &Dynamic, test: &mut impl FnMut(&Dynamic) -> bool) -> bool {
    if value.is_shared() {
        return false;
    }
    if test(value) {
        return true;
    }
    if let Some(array) = value.read_lock::<Array>() {
        array.iter().any(|item| any_within(item, test))
    } else if let Some(map) = value.read_lock::<Map>() {
        map.values().any(|item| any_within(item, test))
    } else if let Some(mapping) = value.read_lock::<Mapping>() {
        mapping.unordered().any(|(key, item)| test(&key.to_value()) || any_within(item, test))
    } else if let Some(closure) = value.read_lock::<Closure>() {
        closure.bound.iter().any(|item| any_within(item, test))
    } else {
        false
    }
}

/// About how many bytes the value takes when its shared strings are written out.
pub fn weight(value: &Dynamic) -> usize {
    let mut bytes = 0_usize;
    any_within(value, &mut |item| {
        let text = item.as_immutable_string_ref().map_or(0, |text| text.len());
        let blob = item.read_lock::<Blob>().map_or(0, |blob| blob.len());
        bytes = bytes.saturating_add(size_of::<Dynamic>() + text + blob);
        false
    });
    bytes
}

impl Host {
    /// Readies a value to be kept or handed on: its closures get copies of what they captured.
    pub fn detach(&self, value: &mut Dynamic, depth: usize) -> Fallible<()> {
        if value.is_shared() {
            self.budget.tick()?;
            *value = value.flatten_clone();
        }
        if !(value.is_array() || value.is_map() || value.is_variant()) {
            return Ok(());
        }
        if depth >= DEEPEST_KEPT {
            return fail(format!("a value that is kept may nest at most {DEEPEST_KEPT} deep"));
        }
        let inner = |item: &mut Dynamic| self.detach(item, depth + 1);
        if let Some(mut array) = value.write_lock::<Array>() {
            return array.iter_mut().try_for_each(inner);
        }
        if let Some(mut map) = value.write_lock::<Map>() {
            return map.values_mut().try_for_each(inner);
        }
        if let Some(mut mapping) = value.write_lock::<Mapping>() {
            return mapping.values_mut().try_for_each(inner);
        }
        value
            .write_lock::<Closure>()
            .map_or(Ok(()), |mut closure| closure.bound.iter_mut().try_for_each(inner))
    }

    /// A closure as the world keeps it for later.
    pub fn handler(&self, closure: Closure) -> Fallible<Dynamic> {
        let mut handler = Dynamic::from(closure);
        self.detach(&mut handler, 0)?;
        Ok(handler)
    }
}
