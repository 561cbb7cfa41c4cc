//! A variable or a part of one, read where it lies so that its size does not matter.

use std::rc::Rc;

use rhai::{Array, Blob, Dynamic, EvalAltResult, ImmutableString, Map};
use smallvec::SmallVec;

use super::context::{Reach, Running, Runtime, take};
use super::library::size;
use super::tables::{array_index, from_start, map_key, mapping_key};
use crate::script::code::{Operand, Place, Root};
use crate::script::failure::{Cause, Failure, Fallible, fail};
use crate::script::tree::{Key, Step};
use crate::script::value::{Mapping, Value, is_destructed, room, type_name};
use crate::world::{Obj, Slot};

/// A place with its keys at hand.
pub struct Located<'a> {
    pub holder: Holder<'a>,
    pub steps: &'a [Step<Operand>],
    pub keys: SmallVec<[Value; 2]>,
}

pub enum Holder<'a> {
    Local(&'a mut Value),
    Temporary(Value),
    Constant(Value),
    Field(&'a Obj, usize),
}

#[inline]
pub fn locate<'a>(
    running: &Running<'a>,
    registers: &'a mut [Value],
    place: &'a Place,
) -> Fallible<Located<'a>> {
    let mut keys = SmallVec::new();
    for step in &place.steps {
        keys.push(match &step.key {
            Key::Property(name) => Value::Text(name.clone()),
            Key::Index(index) => match take(registers, *index) {
                // It could be the very value that is about to be borrowed.
                Value::Whole(slot) if Rc::strong_count(&slot) > 1 => Value::Whole(Slot::new(slot.get())),
                key => key,
            },
        });
    }
    let holder = match place.root {
        Root::Register(root) if root.is_temporary => Holder::Temporary(take(registers, root)),
        Root::Register(root) => Holder::Local(&mut registers[usize::from(root.register)]),
        Root::Constant(root) => Holder::Constant(take(registers, root).unshared()),
        Root::Field(field) => Holder::Field(running.frame.this, running.slot_of(field)?),
    };
    Ok(Located { holder, steps: &place.steps, keys })
}

/// Lends the value at a place's root, unless a register holds that in a form of its own.
#[inline(always)]
pub fn peek<T>(
    running: &Running,
    registers: &[Value],
    root: Root,
    look: impl FnOnce(&Dynamic) -> Option<T>,
) -> Option<T> {
    let variables;
    let slot = match (root, running.frame.variables) {
        (Root::Field(field), Reach::Slots(base)) => {
            variables = running.frame.this.lend_slots();
            &variables[base + field]
        }
        (Root::Field(_), _) => return None,
        (Root::Register(root) | Root::Constant(root), _) => match &registers[usize::from(root.register)] {
            Value::Whole(slot) => slot,
            _ => return None,
        },
    };
    look(&slot.value.borrow())
}

/// Follows a `peek` that was enough, so that nothing stays shared with a temporary.
#[inline(always)]
pub fn release(registers: &mut [Value], root: Root) {
    if let Root::Register(Operand { register, is_temporary: true }) = root {
        registers[usize::from(register)].set(Value::Unit);
    }
}

#[inline]
pub fn read(running: &Running, registers: &mut [Value], place: &Place) -> Fallible<Value> {
    if let [step] = &*place.steps
        && let Some(item) = peek(running, registers, place.root, |whole| simple_item(whole, step, registers))
    {
        release(registers, place.root);
        return Ok(item);
    }
    read_by_steps(running, registers, place)
}

/// What most reads are: an item with no parts, by an index or by a key too short to charge for.
#[inline(always)]
fn simple_item(whole: &Dynamic, step: &Step<Operand>, registers: &[Value]) -> Option<Value> {
    const SHORT_KEY: usize = 100;
    let key = match &step.key {
        Key::Property(name) => name,
        Key::Index(index) => match &registers[usize::from(index.register)] {
            Value::Text(key) => key,
            Value::Int(index) => {
                let array = whole.read_lock::<Array>()?;
                return Value::if_simple(&array[from_start(array.len(), *index)?]);
            }
            _ => return None,
        },
    };
    let map = whole.read_lock::<Map>().filter(|_| key.len() <= SHORT_KEY)?;
    map.get(key.as_str()).map_or(Some(Value::Unit), Value::if_simple)
}

#[inline(never)]
fn read_by_steps(running: &Running, registers: &mut [Value], place: &Place) -> Fallible<Value> {
    let (runtime, located) = (running.runtime, locate(running, registers, place)?);
    match (located.root(), located.steps) {
        (Value::Whole(slot), _) => located.look(runtime, &slot, |part| room::read(&runtime.budget, part)),
        (other, _) => {
            located.look(runtime, &Slot::new(other.into_dynamic()), |part| room::read(&runtime.budget, part))
        }
    }
}

impl Located<'_> {
    #[inline]
    pub fn root(&self) -> Value {
        match &self.holder {
            Holder::Local(value) => value.unshared(),
            Holder::Temporary(value) | Holder::Constant(value) => value.clone(),
            Holder::Field(ob, slot) => ob.with_slot(*slot, Value::of_slot),
        }
    }

    /// Lends the part to `look`, which must not change it. Rhai's functions take even what they only read as `&mut`.
    #[inline]
    pub fn look<T>(
        &self,
        runtime: &Runtime,
        root: &Slot,
        look: impl FnOnce(&mut Dynamic) -> Fallible<T>,
    ) -> Fallible<T> {
        let (mut look, mut seen) = (Some(look), None);
        follow(runtime, &mut root.value.borrow_mut(), self.steps, &self.keys, &mut |part| {
            look.take().map_or(Ok(()), |look| look(part).map(|value| seen = Some(value)))
        })?;
        Ok(seen.expect("`follow` looks unless it fails"))
    }
}

fn follow(
    runtime: &Runtime,
    value: &mut Dynamic,
    steps: &[Step<Operand>],
    keys: &[Value],
    look: &mut dyn FnMut(&mut Dynamic) -> Fallible<()>,
) -> Fallible<()> {
    let (Some((step, steps)), Some((key, keys))) = (steps.split_first(), keys.split_first()) else {
        return look(value);
    };
    let mut onward = |part: Option<&mut Dynamic>| match part {
        Some(part) if steps.is_empty() => look(part),
        part => follow(runtime, part.unwrap_or(&mut Dynamic::default()), steps, keys, look),
    };
    let here = |failure: Failure| failure.at(step.at);
    if let Some(mut map) = value.write_lock::<Map>() {
        return onward(map.get_mut(map_key(&runtime.budget, key).map_err(here)?.as_str()));
    }
    if matches!(step.key, Key::Index(_)) {
        if let Some(mut array) = value.write_lock::<Array>() {
            let index = array_index(array.len(), key).map_err(here)?;
            return onward(Some(&mut array[index]));
        }
        if let Some(mut mapping) = value.write_lock::<Mapping>() {
            return onward(
                mapping_key(&runtime.budget, key).map_err(here)?.and_then(|key| mapping.get_mut(&key)),
            );
        }
    }
    onward(Some(&mut computed_part(runtime, value, step, key).map_err(here)?))
}

/// A part that is not stored as a value of its own: a character, a slice, a bit or a getter's answer.
pub fn computed_part(
    runtime: &Runtime,
    value: &mut Dynamic,
    step: &Step<Operand>,
    key: &Value,
) -> Fallible<Dynamic> {
    let is_nothing = value.is_unit() || is_destructed(value);
    match &step.key {
        _ if is_nothing && step.is_optional => Ok(Dynamic::UNIT),
        Key::Index(_) if is_nothing || value.is_variant() => {
            fail(format!("{} cannot be indexed", type_name(value)))
        }
        Key::Index(_) => match key.as_int().and_then(|index| element(value, index)) {
            Some(element) => {
                runtime.budget.charge(if value.is_string() { size(value) } else { 0 }).map(|()| element)
            }
            None => runtime.library.index(room::copy(&runtime.budget, value)?, key.clone().into_dynamic()),
        },
        Key::Property(name) if is_nothing => fail(format!("() has no `{name}`; `?.{name}` would give ()")),
        Key::Property(name) if value.is::<Obj>() => fail(format!(
            "`.{name}` cannot reach an object's variable from outside; call a function, such as `.query_{}()`",
            name.strip_prefix("query_").unwrap_or(name)
        )),
        Key::Property(name) => match (name.as_str(), length(runtime, value)?) {
            ("len", Some(length)) => Ok((length as i64).into()),
            ("is_empty", Some(length)) => Ok((length == 0).into()),
            _ => runtime.library.call_on(&format!("get${name}"), value, &mut []).or_else(|failure| {
                match failure.cause() {
                    Cause::Rhai(EvalAltResult::ErrorDotExpr(..)) => {
                        fail(format!("{} has no property `{name}`", type_name(value)))
                    }
                    _ => Err(failure),
                }
            }),
        },
    }
}

/// A character of a string or a byte of a blob, if there is one at that index.
fn element(value: &Dynamic, index: i64) -> Option<Dynamic> {
    if let Some(blob) = value.read_lock::<Blob>() {
        return from_start(blob.len(), index).map(|at| i64::from(blob[at]).into());
    }
    let text = value.read_lock::<ImmutableString>()?;
    usize::try_from(index)
        .map_or_else(|_| text.chars().nth_back(!index as usize), |at| text.chars().nth(at))
        .map(Into::into)
}

/// Of an array, a map or a mapping.
#[inline]
pub fn length(runtime: &Runtime, value: &Dynamic) -> Fallible<Option<usize>> {
    if let Some(mapping) = value.read_lock::<Mapping>() {
        return runtime.budget.charge(mapping.cost_of_len()).map(|()| Some(mapping.len()));
    }
    Ok(value
        .read_lock::<Array>()
        .map(|array| array.len())
        .or_else(|| value.read_lock::<Map>().map(|map| map.len())))
}
