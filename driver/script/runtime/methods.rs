//! `value.name(...)`: a call to an object, to a closure, or to one of Rhai's functions.

use std::rc::Rc;

use rhai::{Array, Dynamic, Map};
use smallvec::SmallVec;

use super::context::{Running, Runtime, Window, take};
use super::edit::{Edit, edit};
use super::place::{length, locate, peek, release};
use super::{callbacks, tables, text, watch};
use crate::script::code::{Builtin, Callback, MethodSite, Root};
use crate::script::failure::{Fallible, fail};
use crate::script::value::{Bound, Closure, Mapping, Value, live, nesting, room, type_name};
use crate::world::Slot;

/// What is left to do once the receiver is no longer borrowed.
enum Next {
    Done(Value),
    /// The receiver is no array, map or the like.
    Simple(Value),
    Call(Value),
    Callback(Callback, Option<Rc<Slot>>),
    Change,
}

/// A receiver that is a whole variable, and is only read, need not be located.
pub fn call(
    running: &Running,
    registers: &mut [Value],
    site: &MethodSite,
    mut args: Window,
) -> Fallible<Value> {
    let root = site.receiver.root;
    if !site.receiver.steps.is_empty() || site.builtin == Builtin::Changes {
        return on_place(running, registers, site, args);
    }
    if let Root::Register(root) = root
        && !matches!(registers[usize::from(root.register)], Value::Whole(_) | Value::Shared(_))
    {
        return on_simple(running, site, take(registers, root), args);
    }
    let answer = |whole: &Dynamic| {
        // A map may hold a function of that name.
        let is_plain = site.callback.is_none() && !(site.reaches_objects && whole.is_map());
        is_plain.then(|| on_container(running.runtime, site.builtin, whole, args.args()).transpose())?
    };
    match peek(running, registers, root, answer) {
        Some(answer) => answer.inspect(|_| {
            release(registers, root);
            args.args().iter_mut().for_each(|arg| arg.set(Value::Unit));
        }),
        None => on_place(running, registers, site, args),
    }
}

#[inline(never)]
fn on_place(
    running: &Running,
    registers: &mut [Value],
    site: &MethodSite,
    mut args: Window,
) -> Fallible<Value> {
    let (runtime, mut place) = (running.runtime, locate(running, registers, &site.receiver)?);
    let (root, is_whole) = (place.root(), place.keys.is_empty());
    let next = match &root {
        Value::Whole(slot) => {
            for arg in args.args() {
                if matches!(arg, Value::Whole(same) if Rc::ptr_eq(same, slot)) {
                    *arg = Value::Whole(Slot::new(room::copy(&runtime.budget, &slot.value.borrow())?));
                }
            }
            place.look(runtime, slot, |part| on_part(runtime, site, part, args.args(), is_whole))?
        }
        _ if is_whole => Next::Simple(root.clone()),
        _ => Next::Simple(
            place.look(runtime, &Slot::new(root.clone().into_dynamic()), |part| Ok(Value::of(part)))?,
        ),
    };
    // Holding the root would have an edit copy it.
    let root = Some(root).filter(|_| matches!(next, Next::Callback(_, None)));
    match (next, root) {
        (Next::Done(answer), _) => Ok(answer),
        (Next::Simple(receiver), _) if !would_change(site, &receiver) => {
            on_simple(running, site, receiver, args)
        }
        (Next::Call(Value::Function(closure)), _) => running.caller.call_function(&closure, args),
        (Next::Callback(callback, Some(receiver)), _)
        | (Next::Callback(callback, None), Some(Value::Whole(receiver))) => {
            if let super::place::Holder::Temporary(temporary) = &mut place.holder {
                // Then its items can be moved, and no change of it can be seen.
                temporary.take();
                return Ok(callbacks::run(running, callback, receiver, args)?.0);
            }
            let (answer, changed) = callbacks::run(running, callback, receiver, args)?;
            changed.map(|changed| edit(runtime, &mut place, Edit::Set(changed))).transpose().map(|_| answer)
        }
        held => {
            drop(held);
            edit(runtime, &mut place, Edit::Method(&site.name, args.args()))
        }
    }
}

fn would_change(site: &MethodSite, receiver: &Value) -> bool {
    site.builtin == Builtin::Changes
        && !(site.reaches_objects && matches!(receiver, Value::Object(_) | Value::Unit))
}

/// `is_whole` tells that the part is the root itself.
fn on_part(
    runtime: &Runtime,
    site: &MethodSite,
    part: &mut Dynamic,
    args: &mut [Value],
    is_whole: bool,
) -> Fallible<Next> {
    if !is_whole && (Value::if_simple(part).is_some() || part.is::<Closure>()) {
        return Ok(Next::Simple(Value::of(part)));
    }
    if let Some(map) = part.read_lock::<Map>().filter(|_| site.reaches_objects)
        && let Some(function) =
            map.get(site.name.as_str()).filter(|value| value.is_variant() && value.is::<Closure>())
    {
        return Ok(Next::Call(Value::of(function)));
    }
    if let (Some(callback), Some(first)) = (site.callback, args.first())
        && callbacks::applies(callback, part, first)?
    {
        let copy = (!is_whole).then(|| room::copy(&runtime.budget, part).map(Slot::new));
        return Ok(Next::Callback(callback, copy.transpose()?));
    }
    if let Some(answer) = on_container(runtime, site.builtin, part, args)? {
        return Ok(Next::Done(answer));
    }
    match site.builtin {
        Builtin::Changes | Builtin::Split => Ok(Next::Change),
        Builtin::Other | Builtin::ToLower => {
            in_library(runtime, site, &mut room::copy(&runtime.budget, part)?, args).map(Next::Done)
        }
        _ => in_library(runtime, site, part, args).map(Next::Done),
    }
}

fn on_container(
    runtime: &Runtime,
    builtin: Builtin,
    receiver: &Dynamic,
    args: &[Value],
) -> Fallible<Option<Value>> {
    let budget = &*runtime.budget;
    let index = |found: Option<usize>| Value::Int(found.map_or(-1, |at| at as i64));
    let read = |found: Option<&Dynamic>| found.map_or(Ok(Value::Unit), |found| room::read(budget, found));
    match (builtin, args) {
        (Builtin::Len, []) => return Ok(length(runtime, receiver)?.map(|length| Value::Int(length as i64))),
        (Builtin::IsEmpty, []) if !receiver.is_variant() => {
            return Ok(length(runtime, receiver)?.map(|length| Value::Bool(length == 0)));
        }
        (Builtin::Keys | Builtin::Values | Builtin::Reads | Builtin::Order { .. }, _) => {
            room::for_copy(budget, receiver)?
        }
        _ => {}
    }
    let answer = if let Some(array) = receiver.read_lock::<Array>() {
        match (builtin, args) {
            (Builtin::Contains, [wanted]) => {
                Value::Bool(tables::position_of(budget, &array, wanted, 0)?.is_some())
            }
            (Builtin::IndexOf, [wanted]) => index(tables::position_of(budget, &array, wanted, 0)?),
            (Builtin::IndexOf, [wanted, Value::Int(start)]) => {
                index(tables::position_of(budget, &array, wanted, tables::start_index(array.len(), *start))?)
            }
            (Builtin::Get, [Value::Int(at)]) => {
                read(tables::from_start(array.len(), *at).map(|at| &array[at]))?
            }
            (Builtin::Join, []) => join(runtime, &array, "")?,
            (Builtin::Join, [Value::Text(between)]) => join(runtime, &array, between)?,
            (Builtin::Order { descending }, []) => tables::sorted(runtime, &array, descending)?.into(),
            _ => return Ok(None),
        }
    } else if let Some(map) = receiver.read_lock::<Map>() {
        match (builtin, args) {
            (Builtin::Contains, [key @ Value::Text(_)]) => {
                Value::Bool(map.contains_key(tables::map_key(budget, key)?.as_str()))
            }
            (Builtin::Get, [key @ Value::Text(_)]) => read(map.get(tables::map_key(budget, key)?.as_str()))?,
            (Builtin::Keys, []) => map.keys().map(|key| key.as_str().into()).collect::<Array>().into(),
            (Builtin::Values, []) => map.values().cloned().collect::<Array>().into(),
            (Builtin::ToJson, []) => text::written(runtime, |text| text.json(receiver))?,
            _ => return Ok(None),
        }
    } else if let Some(mapping) = receiver.read_lock::<Mapping>() {
        let find = |key| Fallible::Ok(tables::mapping_key(budget, key)?.and_then(|key| mapping.get(&key)));
        match (builtin, args) {
            (Builtin::IsEmpty, []) => Value::Bool(mapping.unordered().next().is_none()),
            (Builtin::Contains, [key]) => Value::Bool(find(key)?.is_some()),
            (Builtin::Get, [key]) => read(find(key)?)?,
            (Builtin::Keys, []) => mapping.keys().into(),
            (Builtin::Values, []) => {
                mapping.in_order().map(|(_, value)| live(value.clone())).collect::<Array>().into()
            }
            _ => return Ok(None),
        }
    } else {
        return Ok(None);
    };
    budget.glance().map(|()| Some(answer))
}

fn join(runtime: &Runtime, array: &Array, between: &str) -> Fallible<Value> {
    runtime.budget.charge(size_of_val(array.as_slice()))?;
    text::written(runtime, |text| text.list(["", between, ""], array.iter(), text::Text::plain))
}

fn on_simple(running: &Running, site: &MethodSite, receiver: Value, mut args: Window) -> Fallible<Value> {
    let (runtime, budget) = (running.runtime, &*running.runtime.budget);
    match (&receiver, site.builtin) {
        (Value::Object(ob), _) if site.reaches_objects => {
            return running.caller.call_object(running, ob, site, args);
        }
        (Value::Unit, builtin) if site.reaches_objects => {
            if builtin == Builtin::Changes && running.file.is_reviewed {
                watch::change_of_nothing(site)
                    .into_iter()
                    .for_each(|it| running.caller.warn(running.file, it, site.first_use.at));
            }
            return Ok(Value::Unit);
        }
        (Value::Function(closure), Builtin::Call) => return running.caller.call_function(closure, args),
        _ => {}
    }
    let about = |text: &str, truth| budget.charge(text.len()).map(|()| Value::Bool(truth));
    match (&receiver, site.builtin, args.args()) {
        (Value::Text(text), Builtin::IsEmpty, []) => Ok(Value::Bool(text.is_empty())),
        (Value::Text(text), Builtin::Len, []) => {
            budget.charge(text.len()).map(|()| Value::Int(text.chars().count() as i64))
        }
        (Value::Text(text), Builtin::Contains, [Value::Text(part)]) => {
            about(text, text.contains(part.as_str()))
        }
        (Value::Text(text), Builtin::StartsWith, [Value::Text(part)]) => {
            about(part, text.starts_with(part.as_str()))
        }
        (Value::Text(text), Builtin::EndsWith, [Value::Text(part)]) => {
            about(part, text.ends_with(part.as_str()))
        }
        (Value::Int(a), Builtin::Least, [Value::Int(b)]) => Ok(Value::Int(*a.min(b))),
        (Value::Int(a), Builtin::Greatest, [Value::Int(b)]) => Ok(Value::Int(*a.max(b))),
        (Value::Function(closure), Builtin::Curry, args) => {
            let mut closure = Closure::clone(closure);
            for arg in args {
                closure.bound.push(Bound::of(nesting::admit(budget, arg.take(), 1)?.into()));
            }
            budget.glance().map(|()| Value::Function(Rc::new(closure)))
        }
        (Value::Text(name), Builtin::Named, _) => match running.caller.target_named(running.frame, name) {
            Some(target) => Ok(running.closure(name.clone(), target, Vec::new())),
            None => fail(format!("this file can call no function named `{name}`")),
        },
        (Value::Text(text), Builtin::ToLower, []) if text.is_ascii() => {
            let has_capitals = text.bytes().any(|byte| byte.is_ascii_uppercase());
            budget.reserve(text.len())?;
            Ok(if has_capitals { Value::Text(text.to_ascii_lowercase().into()) } else { receiver })
        }
        (.., args) => in_library(runtime, site, &mut receiver.into_dynamic(), args),
    }
}

/// What any value answers, and last Rhai's own functions.
fn in_library(
    runtime: &Runtime,
    site: &MethodSite,
    receiver: &mut Dynamic,
    args: &mut [Value],
) -> Fallible<Value> {
    let name = &site.name;
    match (site.builtin, &*args) {
        (Builtin::TypeOf, []) => Ok(Value::Text(runtime.library.type_of(receiver))),
        (Builtin::ToText, []) => text::written(runtime, |text| text.plain(receiver)),
        (Builtin::ToDebug, []) => text::written(runtime, |text| text.quoted(receiver)),
        (Builtin::Call | Builtin::Curry, _) => {
            fail(format!("`{name}` wants a function, not {}", type_name(receiver)))
        }
        (Builtin::Named, _) => fail(format!("`Fn` wants a function's name, not {}", type_name(receiver))),
        (Builtin::TurnedOff(instead), _) => fail(format!("`{name}` is turned off: {instead}")),
        _ => {
            let mut own = SmallVec::<[Dynamic; 4]>::new();
            for arg in args {
                own.push(room::own(&runtime.budget, arg.take())?);
            }
            runtime.library.call_on(name, receiver, &mut own).map(Value::from)
        }
    }
}
