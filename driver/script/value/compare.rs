//! Whether two values are the same.

use std::cell::Cell;
use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::mapping::Mapping;
use super::register::{Bound, Closure, Target, Value, is_destructed};
use crate::script::budget::Budget;
use crate::script::failure::Fallible;
use crate::world::Obj;

/// Many references to one long string take no memory, but long to compare.
const MOST_COMPARED: usize = 256 << 20;

struct Comparison<'a> {
    is_loose: bool,
    /// Is told of work on so many bytes, and says whether it may be done.
    allows: &'a dyn Fn(usize) -> bool,
}

/// `==` as a script sees it.
pub fn equal(budget: &Budget, a: &Dynamic, b: &Dynamic) -> Fallible<bool> {
    let same = Comparison { is_loose: true, allows: &|bytes| budget.charge(bytes).is_ok() }.same(a, b);
    budget.check().map(|()| same)
}

#[inline]
pub fn equal_values(budget: &Budget, a: &Value, b: &Value) -> Fallible<bool> {
    Ok(match (a, b) {
        (Value::Int(a), Value::Int(b)) => a == b,
        (Value::Text(a), Value::Text(b)) => a.len() == b.len() && budget.charge(a.len()).map(|()| a == b)?,
        (Value::Bool(a), Value::Bool(b)) => a == b,
        (Value::Object(a), Value::Object(b)) => a == b || !a.is_alive() && !b.is_alive(),
        (Value::Unit | Value::Object(_), _) | (_, Value::Unit | Value::Object(_)) => {
            a.is_nothing() && b.is_nothing()
        }
        (Value::Bool(_), _) | (_, Value::Bool(_)) => false,
        _ => return equal_otherwise(budget, a, b),
    })
}

fn equal_otherwise(budget: &Budget, a: &Value, b: &Value) -> Fallible<bool> {
    a.with_dynamic(|a| b.with_dynamic(|b| equal(budget, a, b)))
}

/// Whether one value could stand for the other for ever: `1` is not `1.0`, and no object is `()`.
/// Values that would take too long to compare are taken to differ.
pub fn identical(a: &Dynamic, b: &Dynamic) -> bool {
    let compared = Cell::new(0);
    let allows = |bytes| compared.replace(compared.get() + bytes) < MOST_COMPARED;
    Comparison { is_loose: false, allows: &allows }.same(a, b)
}

/// As in Rhai, floats that differ by no more than a rounding error are equal.
pub fn order_of_floats(a: f64, b: f64) -> Option<Ordering> {
    let difference = (a - b) / if a * b == 0.0 { 1.0 } else { a.abs().max(b.abs()) };
    if difference.abs() <= f64::EPSILON { Some(Ordering::Equal) } else { difference.partial_cmp(&0.0) }
}

impl Comparison<'_> {
    fn same(&self, a: &Dynamic, b: &Dynamic) -> bool {
        fn both<T: Clone + 'static>(
            a: &Dynamic,
            b: &Dynamic,
            same: impl FnOnce(&T, &T) -> bool,
        ) -> Option<bool> {
            Some(same(&*a.read_lock::<T>()?, &*b.read_lock::<T>()?))
        }
        let may_go_through = |a: usize, b: usize, each: usize| a == b && (self.allows)(a * each);
        let item = size_of::<Dynamic>();
        both::<i64>(a, b, |x, y| x == y && (self.is_loose || a.tag() == b.tag()))
            .or_else(|| {
                both::<ImmutableString>(a, b, |a, b| {
                    a.ptr_eq(b) || may_go_through(a.len(), b.len(), 1) && a == b
                })
            })
            .or_else(|| both::<bool>(a, b, PartialEq::eq))
            .or_else(|| {
                let is_nothing = |value: &Dynamic| value.is_unit() || self.is_loose && is_destructed(value);
                (is_nothing(a) || is_nothing(b)).then(|| is_nothing(a) && is_nothing(b))
            })
            .or_else(|| both::<Obj>(a, b, PartialEq::eq))
            .or_else(|| {
                both::<Array>(a, b, |a, b| {
                    may_go_through(a.len(), b.len(), item) && a.iter().zip(b).all(|(a, b)| self.same(a, b))
                })
            })
            .or_else(|| {
                both::<Map>(a, b, |a, b| {
                    may_go_through(a.len(), b.len(), item)
                        && a.iter().zip(b).all(|(a, b)| a.0 == b.0 && self.same(a.1, b.1))
                })
            })
            .or_else(|| both::<char>(a, b, PartialEq::eq))
            .or_else(|| {
                both::<Mapping>(a, b, |a, b| {
                    (self.allows)(a.weight_of_keys()) && a.matches(b, !self.is_loose, |a, b| self.same(a, b))
                })
            })
            .or_else(|| both::<Closure>(a, b, |a, b| self.same_closure(a, b)))
            .or_else(|| both::<Blob>(a, b, |a, b| may_go_through(a.len(), b.len(), 1) && a == b))
            .or_else(|| both::<Range<i64>>(a, b, PartialEq::eq))
            .or_else(|| both::<RangeInclusive<i64>>(a, b, PartialEq::eq))
            .or_else(|| both::<std::time::Instant>(a, b, PartialEq::eq))
            .or_else(|| self.is_loose.then(|| are_loosely_alike(a, b)))
            .or_else(|| both::<f64>(a, b, PartialEq::eq))
            .unwrap_or(false)
    }

    fn same_closure(&self, a: &Closure, b: &Closure) -> bool {
        let same_code = match (&a.target, &b.target) {
            (Target::Anonymous(a), Target::Anonymous(b)) => Rc::ptr_eq(a, b),
            _ => a.name == b.name && a.file == b.file,
        };
        let strict = Comparison { is_loose: false, ..*self };
        let same = |(a, b): (&Bound, &Bound)| {
            a.with_dynamic(|a| b.with_dynamic(|b| strict.same(a, b))) == Some(Some(true))
        };
        same_code
            && a.owner == b.owner
            && a.bound.len() == b.bound.len()
            && a.bound.iter().zip(&b.bound).all(same)
    }
}

/// Two numbers, or a character and a string.
fn are_loosely_alike(a: &Dynamic, b: &Dynamic) -> bool {
    let number = |value: &Dynamic| value.as_float().or(value.as_int().map(|int| int as f64)).ok();
    let spells = |text: &Dynamic, character: &Dynamic| {
        text.read_lock::<ImmutableString>()
            .zip(character.as_char().ok())
            .is_some_and(|(text, it)| text.chars().eq([it]))
    };
    number(a).zip(number(b)).is_some_and(|(a, b)| order_of_floats(a, b) == Some(Ordering::Equal))
        || spells(a, b)
        || spells(b, a)
}
