//! Rhai's array and map methods that take a function, for closures that belong to objects.
//!
//! They work on a copy, so the function may do anything, and an error in it is never swallowed.

use std::ops::RangeInclusive;

use rhai::{Array, Dynamic, Map};

use super::nesting;
use crate::script::call::Callee;
use crate::script::failure::how_to_name_a_function;
use crate::script::value::type_name;
use crate::script::{Closure, Fallible, Host, fail};

#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Map,
    Filter,
    IndexOf,
    Find,
    FindMap,
    Some,
    All,
    Reduce,
    ReduceRev,
    Zip,
    Sort,
    Order,
    Dedup,
    Drain,
    Retain,
}

impl Callback {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "map" => Self::Map,
            "filter" => Self::Filter,
            "index_of" => Self::IndexOf,
            "find" => Self::Find,
            "find_map" => Self::FindMap,
            "some" => Self::Some,
            "all" => Self::All,
            "reduce" => Self::Reduce,
            "reduce_rev" => Self::ReduceRev,
            "zip" => Self::Zip,
            "sort" | "sort_by" => Self::Sort,
            "order" | "order_by" => Self::Order,
            "dedup" => Self::Dedup,
            "drain" => Self::Drain,
            "retain" => Self::Retain,
            _ => return None,
        })
    }

    /// How many parameters the function may have. The last is often an optional index.
    fn parameters(self) -> RangeInclusive<usize> {
        match self {
            Self::Reduce | Self::ReduceRev | Self::Zip => 2..=3,
            Self::Sort | Self::Order | Self::Dedup => 2..=2,
            _ => 0..=2,
        }
    }

    /// Whether this call is the form that takes a function.
    pub fn applies(self, receiver: &Dynamic, first: &Dynamic) -> Fallible<bool> {
        let on_map = matches!(self, Self::Map | Self::Filter | Self::Drain | Self::Retain);
        if !(receiver.is_array() || receiver.is_map() && on_map) {
            return Ok(false);
        }
        if first.is_string() && self != Self::IndexOf {
            let cure = how_to_name_a_function(&first.to_string());
            return fail(format!("a function cannot be named by a string here; {cure}"));
        }
        Ok(first.is::<Closure>() || self == Self::Zip)
    }
}

/// Gives the answer, and the receiver's new value if the method changes it.
pub fn run(
    host: &Host,
    callback: Callback,
    receiver: Dynamic,
    args: &mut [Dynamic],
) -> Fallible<(Dynamic, Option<Dynamic>)> {
    let (function, extra) = match args {
        [other, function] if callback == Callback::Zip => (function.take(), other.take()),
        [function] => (function.take(), Dynamic::UNIT),
        [function, extra] => (function.take(), extra.take()),
        _ => return fail("this method takes a function and at most one other argument"),
    };
    let closure = function
        .try_cast_result()
        .or_else(|other| fail(format!("expected a function, not {}", type_name(&other))))?;
    let allowed = callback.parameters();
    if let Some(count) = host.open_parameters(&closure).filter(|count| !allowed.contains(count)) {
        let wanted = match allowed.into_inner() {
            (0, most) => format!("at most {most}"),
            (least, most) if least == most => most.to_string(),
            (least, most) => format!("{least} or {most}"),
        };
        return fail(format!("this method wants a function of {wanted} parameters, not of {count}"));
    }
    let function = Function { host, closure };
    match receiver.try_cast_result::<Array>() {
        Ok(array) => function.over_array(callback, array, extra),
        Err(map) => function.over_map(callback, map.cast()),
    }
}

/// A negative start counts from the end.
pub fn start_index(length: usize, start: i64) -> usize {
    if start < 0 { length.saturating_sub(start.unsigned_abs() as usize) } else { start as usize }
}

struct Function<'a> {
    host: &'a Host,
    closure: Closure,
}

impl Function<'_> {
    /// The last argument, an index, goes only to a function that has a parameter for it.
    fn call_with_index(&self, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        let wanted = if matches!(self.closure.callee, Callee::Efun(_)) { args.len() - 1 } else { args.len() };
        self.call(&mut args[..wanted])
    }

    fn call(&self, args: &mut [Dynamic]) -> Fallible<Dynamic> {
        self.host.budget.tick()?;
        nesting::call_closure(self.host, &self.closure, args)
    }

    fn of(&self, index: usize, item: &Dynamic) -> Fallible<Dynamic> {
        self.call_with_index(&mut [item.clone(), Dynamic::from_int(index as i64)])
    }

    /// As in Rhai, anything but `true` is a no.
    fn accepts(&self, index: usize, item: &Dynamic) -> Fallible<bool> {
        Ok(self.of(index, item)?.as_bool().unwrap_or(false))
    }

    fn first_answering(&self, array: &Array, start: &Dynamic, wanted: bool) -> Fallible<Option<usize>> {
        for (index, item) in
            array.iter().enumerate().skip(start_index(array.len(), start.as_int().unwrap_or(0)))
        {
            if self.accepts(index, item)? == wanted {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn over_array(
        &self,
        callback: Callback,
        mut array: Array,
        extra: Dynamic,
    ) -> Fallible<(Dynamic, Option<Dynamic>)> {
        let answer = match callback {
            Callback::Map => array
                .iter()
                .enumerate()
                .map(|(index, item)| self.of(index, item))
                .collect::<Fallible<Array>>()?
                .into(),
            Callback::IndexOf => {
                self.first_answering(&array, &extra, true)?.map_or(-1, |index| index as i64).into()
            }
            Callback::Find => self
                .first_answering(&array, &extra, true)?
                .map_or(Dynamic::UNIT, |index| array.swap_remove(index)),
            Callback::Some => self.first_answering(&array, &Dynamic::UNIT, true)?.is_some().into(),
            Callback::All => self.first_answering(&array, &Dynamic::UNIT, false)?.is_none().into(),
            Callback::FindMap => {
                let rest =
                    array.iter().enumerate().skip(start_index(array.len(), extra.as_int().unwrap_or(0)));
                let mut answers = rest.map(|(index, item)| self.of(index, item));
                answers
                    .find(|answer| !answer.as_ref().is_ok_and(Dynamic::is_unit))
                    .unwrap_or(Ok(Dynamic::UNIT))?
            }
            Callback::Reduce | Callback::ReduceRev => {
                let step = |sum, (index, item): (usize, Dynamic)| {
                    self.call_with_index(&mut [sum, item, Dynamic::from_int(index as i64)])
                };
                let mut items = array.into_iter().enumerate();
                if callback == Callback::Reduce {
                    items.try_fold(extra, step)?
                } else {
                    items.try_rfold(extra, step)?
                }
            }
            Callback::Zip => {
                let other = extra
                    .try_cast_result::<Array>()
                    .or_else(|other| fail(format!("`zip` wants an array, not {}", type_name(&other))))?;
                let pairs = array.into_iter().zip(other).zip(0_i64..);
                pairs
                    .map(|((a, b), index)| self.call_with_index(&mut [a, b, index.into()]))
                    .collect::<Fallible<Array>>()?
                    .into()
            }
            Callback::Order => self.sorted(array)?.into(),
            Callback::Sort => return Ok((Dynamic::UNIT, Some(self.sorted(array)?.into()))),
            Callback::Dedup => return Ok((Dynamic::UNIT, Some(self.deduplicated(array)?.into()))),
            Callback::Filter | Callback::Drain | Callback::Retain => {
                let (mut accepted, mut rejected) = (Array::new(), Array::new());
                for (index, item) in array.into_iter().enumerate() {
                    if self.accepts(index, &item)? { &mut accepted } else { &mut rejected }.push(item);
                }
                return Ok(partitioned(callback, accepted.into(), rejected.into()));
            }
        };
        Ok((answer, None))
    }

    fn over_map(&self, callback: Callback, map: Map) -> Fallible<(Dynamic, Option<Dynamic>)> {
        let (mut accepted, mut rejected) = (Map::new(), Map::new());
        for (key, value) in map {
            let answer = self.call(&mut [key.as_str().into(), value.clone()])?;
            match callback {
                Callback::Map => accepted.insert(key, answer),
                _ if answer.as_bool().unwrap_or(false) => accepted.insert(key, value),
                _ => rejected.insert(key, value),
            };
        }
        Ok(partitioned(callback, accepted.into(), rejected.into()))
    }

    /// A stable merge sort: the library's sort cannot stop at an error, and may panic on an
    /// order that contradicts itself.
    fn sorted(&self, mut front: Array) -> Fallible<Array> {
        if front.len() < 2 {
            return Ok(front);
        }
        let back = front.split_off(front.len() / 2);
        let (mut front, mut back) =
            (self.sorted(front)?.into_iter().peekable(), self.sorted(back)?.into_iter().peekable());
        let mut merged = Array::with_capacity(front.len() + back.len());
        while let (Some(a), Some(b)) = (front.peek(), back.peek()) {
            let order = self.call(&mut [a.clone(), b.clone()])?;
            let Ok(in_order) = order.as_int().map(|order| order <= 0).or(order.as_bool()) else {
                return fail(format!(
                    "a sort's function must give an integer or a boolean, not {}",
                    type_name(&order)
                ));
            };
            merged.extend(if in_order { front.next() } else { back.next() });
        }
        merged.extend(front.chain(back));
        Ok(merged)
    }

    fn deduplicated(&self, array: Array) -> Fallible<Array> {
        let mut kept = Array::new();
        for item in array {
            let repeats = kept.last().map(|last| self.call(&mut [last.clone(), item.clone()])).transpose()?;
            if !repeats.is_some_and(|answer| answer.as_bool().unwrap_or(false)) {
                kept.push(item);
            }
        }
        Ok(kept)
    }
}

/// `drain` and `retain` answer with what they took out.
fn partitioned(callback: Callback, accepted: Dynamic, rejected: Dynamic) -> (Dynamic, Option<Dynamic>) {
    match callback {
        Callback::Drain => (accepted, Some(rejected)),
        Callback::Retain => (rejected, Some(accepted)),
        _ => (accepted, None),
    }
}
