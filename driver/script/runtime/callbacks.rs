//! Rhai's array and map methods that take a function, for closures that belong to objects.
//!
//! They work on the value as it was, so the function may do anything, and an error in it is never swallowed.

use std::ops::RangeInclusive;
use std::rc::Rc;

use rhai::{Array, Dynamic, Map};

use super::context::{Running, Window};
use super::tables::{self, start_index};
use crate::script::code::Callback;
use crate::script::failure::{Fallible, fail};
use crate::script::syntax::hints::how_to_name_a_function;
use crate::script::value::{Closure, Target, Value, nesting, room, type_name};
use crate::world::Slot;

/// The answer, and the receiver's new value if the method changes it.
type Outcome = (Value, Option<Value>);

/// Whether this call is the form that takes a function.
#[inline]
pub fn applies(callback: Callback, receiver: &Dynamic, first: &Value) -> Fallible<bool> {
    let on_map = matches!(callback, Callback::Map | Callback::Filter | Callback::Drain | Callback::Retain);
    match first {
        _ if !(receiver.is_array() || receiver.is_map() && on_map) => Ok(false),
        Value::Text(name) if callback != Callback::IndexOf => {
            fail(format!("a function cannot be named by a string here; {}", how_to_name_a_function(name)))
        }
        _ => Ok(matches!(first, Value::Function(_)) || callback == Callback::Zip),
    }
}

pub fn run(running: &Running, callback: Callback, receiver: Rc<Slot>, mut args: Window) -> Fallible<Outcome> {
    let (function, extra) = match args.args() {
        [other, function] if callback == Callback::Zip => (function.take(), other.take()),
        [function] => (function.take(), Value::Unit),
        [function, extra] => (function.take(), extra.take()),
        _ => return fail("this method takes a function and at most one other argument"),
    };
    let Value::Function(closure) = function else {
        return fail(format!("expected a function, not {}", function.with_dynamic(type_name)));
    };
    check_parameters(running.caller.open_parameters(&closure), callback)?;
    if Rc::strong_count(&receiver) > 1 {
        room::for_copy(&running.runtime.budget, &receiver.value.borrow())?;
    }
    let mut function = Function { running, closure: &closure, registers: args.registers };
    let length = receiver.value.borrow().read_lock::<Array>().map(|array| array.len());
    match length {
        Some(length) => function.over_array(callback, Items { slot: receiver, length }, extra),
        None => {
            function.over_map(callback, room::own(&running.runtime.budget, Value::Whole(receiver))?.cast())
        }
    }
}

fn check_parameters(count: Option<usize>, callback: Callback) -> Fallible<()> {
    // The last is often an optional index.
    let allowed: RangeInclusive<usize> = match callback {
        Callback::Reduce | Callback::ReduceRev | Callback::Zip => 2..=3,
        Callback::Sort | Callback::Order | Callback::Dedup => 2..=2,
        _ => 0..=2,
    };
    let Some(count) = count.filter(|count| !allowed.contains(count)) else { return Ok(()) };
    let wanted = match allowed.into_inner() {
        (0, most) => format!("at most {most}"),
        (least, most) if least == most => most.to_string(),
        (least, most) => format!("{least} or {most}"),
    };
    fail(format!("this method wants a function of {wanted} parameters, not of {count}"))
}

/// An array that is borrowed only between calls.
struct Items {
    slot: Rc<Slot>,
    length: usize,
}

impl Items {
    fn with<T>(&self, read: impl FnOnce(&mut Array) -> T) -> T {
        read(
            &mut self
                .slot
                .value
                .borrow_mut()
                .write_lock::<Array>()
                .expect("it was an array, and nobody changes it"),
        )
    }

    fn get(&self, index: usize) -> Value {
        self.with(|array| Value::of(&array[index]))
    }
}

struct Function<'a> {
    running: &'a Running<'a>,
    closure: &'a Closure,
    /// Free, and so they serve each call.
    registers: &'a mut [Value],
}

impl Function<'_> {
    fn call(&mut self, args: &mut [Value]) -> Fallible<Value> {
        if self.registers.len() < args.len() {
            return self.running.caller.call_function(self.closure, Window::of(args));
        }
        self.registers.iter_mut().zip(&mut *args).for_each(|(register, arg)| register.set(arg.take()));
        self.running
            .caller
            .call_function(self.closure, Window { registers: self.registers, count: args.len() })
    }

    /// The last argument, an index, does not go to an efun.
    fn call_with_index(&mut self, args: &mut [Value]) -> Fallible<Value> {
        let wanted = args.len() - usize::from(matches!(self.closure.target, Target::Efun(_)));
        self.call(&mut args[..wanted])
    }

    fn of(&mut self, items: &Items, index: usize) -> Fallible<Value> {
        self.call_with_index(&mut [items.get(index), Value::Int(index as i64)])
    }

    /// As in Rhai, anything but `true` is a no.
    fn accepts(&mut self, items: &Items, index: usize) -> Fallible<bool> {
        Ok(matches!(self.of(items, index)?, Value::Bool(true)))
    }

    fn first_answering(&mut self, items: &Items, start: usize, wanted: bool) -> Fallible<Option<usize>> {
        for index in start..items.length {
            if self.accepts(items, index)? == wanted {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    fn collect(
        &mut self,
        length: usize,
        answer: &dyn Fn(&mut Self, usize) -> Fallible<Value>,
    ) -> Fallible<Value> {
        let mut answers = Array::with_capacity(length);
        for index in 0..length {
            answers.push(nesting::admit(&self.running.runtime.budget, answer(self, index)?, 1)?);
        }
        Ok(answers.into())
    }

    fn over_array(&mut self, callback: Callback, items: Items, extra: Value) -> Fallible<Outcome> {
        let (length, start) = (items.length, start_index(items.length, extra.as_int().unwrap_or(0)));
        let answer = match callback {
            Callback::Map => self.collect(length, &|this, index| this.of(&items, index))?,
            Callback::IndexOf => {
                Value::Int(self.first_answering(&items, start, true)?.map_or(-1, |index| index as i64))
            }
            Callback::Find => {
                self.first_answering(&items, start, true)?.map_or(Value::Unit, |index| items.get(index))
            }
            Callback::Some => Value::Bool(self.first_answering(&items, 0, true)?.is_some()),
            Callback::All => Value::Bool(self.first_answering(&items, 0, false)?.is_none()),
            Callback::FindMap => {
                let mut answers = (start..length).map(|index| self.of(&items, index));
                answers
                    .find(|answer| !answer.as_ref().is_ok_and(Value::is_nothing))
                    .unwrap_or(Ok(Value::Unit))?
            }
            Callback::Reduce | Callback::ReduceRev => (0..length).try_fold(extra, |sum, number| {
                let index = if callback == Callback::Reduce { number } else { length - 1 - number };
                self.call_with_index(&mut [sum, items.get(index), Value::Int(index as i64)])
            })?,
            Callback::Zip => {
                let other = room::own(&self.running.runtime.budget, extra)?.try_cast_result::<Array>();
                let other = other
                    .or_else(|other| fail(format!("`zip` wants an array, not {}", type_name(&other))))?;
                self.collect(length.min(other.len()), &|this, index| {
                    this.call_with_index(&mut [
                        items.get(index),
                        Value::of(&other[index]),
                        Value::Int(index as i64),
                    ])
                })?
            }
            Callback::Order | Callback::Sort | Callback::Dedup => return self.rearrange(callback, items),
            Callback::Filter | Callback::Drain | Callback::Retain => {
                let mut verdicts = tables::Verdicts::with_capacity(length);
                for index in 0..length {
                    verdicts.push(self.accepts(&items, index)?);
                }
                return Ok(partitioned(callback, |wanted| tables::chosen(&items.slot, &verdicts, wanted)));
            }
        };
        Ok((answer, None))
    }

    fn rearrange(&mut self, callback: Callback, items: Items) -> Fallible<Outcome> {
        let array: Array = room::own(&self.running.runtime.budget, Value::Whole(items.slot))?.cast();
        let mut ask = |a: &Dynamic, b: &Dynamic| self.call(&mut [Value::of(a), Value::of(b)]);
        let changed = match callback {
            Callback::Dedup => {
                tables::deduplicated(&array, &mut |a, b| Ok(matches!(ask(a, b)?, Value::Bool(true))))
            }
            _ => tables::merge_sort(array, &mut |a, b| match ask(a, b)? {
                Value::Bool(in_order) => Ok(in_order),
                order => order.as_int().map(|order| Ok(order <= 0)).unwrap_or_else(|| {
                    let kind = order.with_dynamic(type_name);
                    fail(format!("a sort's function must give an integer or a boolean, not {kind}"))
                }),
            }),
        }?;
        Ok(if callback == Callback::Order {
            (changed.into(), None)
        } else {
            (Value::Unit, Some(changed.into()))
        })
    }

    fn over_map(&mut self, callback: Callback, map: Map) -> Fallible<Outcome> {
        let mut sides = [Map::new(), Map::new()];
        for (key, value) in map {
            let answer = self.call(&mut [Value::Text(key.as_str().into()), Value::of(&value)])?;
            match callback {
                Callback::Map => {
                    sides[1].insert(key, nesting::admit(&self.running.runtime.budget, answer, 1)?)
                }
                _ => sides[usize::from(matches!(answer, Value::Bool(true)))].insert(key, value),
            };
        }
        Ok(partitioned(callback, |wanted| {
            Dynamic::from_map(std::mem::take(&mut sides[usize::from(wanted)])).into()
        }))
    }
}

/// `side` gives those that were accepted, or the others. `drain` and `retain` answer with what they took out.
fn partitioned(callback: Callback, mut side: impl FnMut(bool) -> Value) -> Outcome {
    match callback {
        Callback::Drain => (side(true), Some(side(false))),
        Callback::Retain => (side(false), Some(side(true))),
        _ => (side(true), None),
    }
}
