//! An object's variables as plain data that can leave the game thread, and back.

use std::ops::{Range, RangeInclusive};
use std::rc::Rc;

use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::leftovers::claim;
use super::program::Program;
use super::value::{Key, inspect, weight};
use super::{Fallible, Host, Mapping};
use crate::store::{Value, Variable};
use crate::world::{Leftover, Leftovers, Obj, Slot};

pub struct Described {
    pub file: ImmutableString,
    pub name: ImmutableString,
    pub is_static: bool,
    pub value: String,
}

impl Host {
    /// Every variable, with its value in words so that no closure gets out.
    pub fn describe_variables(&self, ob: &Obj) -> Fallible<Vec<Described>> {
        let program = self.program_of(ob)?;
        let described = program.variables().map(|(unit, variable, index)| {
            self.budget.tick()?;
            Ok(Described {
                file: unit.source.path.clone(),
                name: variable.name.clone(),
                is_static: variable.is_static,
                value: inspect(&ob.slot(index).value.borrow()),
            })
        });
        described.collect()
    }

    /// What to store under the name `source`: the variables that are not static, with objects and
    /// closures as `()`, and the leftovers. `stored` gives what is there now, in case the object has not read it.
    pub fn save_variables(
        &self,
        ob: &Obj,
        source: &str,
        stored: impl FnOnce() -> Option<Vec<Variable>>,
    ) -> Fallible<Vec<Variable>> {
        let program = self.program_of(ob)?;
        let saved = |file: &str, name: &str, slot: &Slot, is_carried| {
            let value = slot.value.borrow();
            self.reserve(weight(&value))?;
            Ok(Variable { file: file.to_owned(), name: name.to_owned(), value: export(&value), is_carried })
        };
        let leftovers = self.carry_leftovers(ob, &program, source, stored);
        let declared = program.variables().filter(|(_, variable, _)| !variable.is_static);
        let declared = declared
            .map(|(unit, variable, at)| saved(&unit.source.path, &variable.name, &ob.slot(at), false));
        let carried = leftovers.values.iter().filter(|value| !value.is_static);
        declared.chain(carried.map(|value| saved(&value.file, &value.name, &value.value, true))).collect()
    }

    /// Readies the object's leftovers for a save under that name.
    fn carry_leftovers(
        &self,
        ob: &Obj,
        program: &Program,
        source: &str,
        stored: impl FnOnce() -> Option<Vec<Variable>>,
    ) -> Rc<Leftovers> {
        let old = ob.leftovers().unwrap_or_default();
        let is_same_source = old.source.as_deref() == Some(source);
        if is_same_source && old.values.iter().all(|value| value.is_static || value.is_carried) {
            return old;
        }
        let mut values = old.values.clone();
        if !is_same_source {
            // What was read from one save file must not spread to another.
            values.retain(|value| value.is_static || old.source.is_none());
            let mut unread = leftovers_of(stored().unwrap_or_default());
            unread.retain(|it| !values.iter().any(|own| own.name == it.name && own.file == it.file));
            claim(program, |_, variable| !variable.is_static, |slot| ob.variable(slot), &mut unread);
            values.append(&mut unread);
        }
        for value in values.iter_mut().filter(|value| !value.is_static) {
            value.is_carried = true;
            self.report_unmatched(ob, value);
        }
        self.world.set_leftovers(ob, Leftovers { source: Some(source.into()), values });
        ob.leftovers().unwrap_or_default()
    }

    /// Sets variables from what was stored under the name `source`. The rest become the object's leftovers.
    pub fn restore_variables(&self, ob: &Obj, source: &str, stored: Vec<Variable>) -> Fallible<()> {
        let program = self.program_of(ob)?;
        let mut values = leftovers_of(stored);
        let claimed =
            claim(&program, |_, variable| !variable.is_static, |slot| ob.variable(slot), &mut values);
        for (slot, Leftover { value, .. }) in claimed {
            self.world.set_variable(ob, slot, value.value.take());
        }
        values.extend(
            ob.leftovers().iter().flat_map(|old| &old.values).filter(|value| value.is_static).cloned(),
        );
        self.world.set_leftovers(ob, Leftovers { source: Some(source.into()), values });
        self.migrate_leftovers(ob)?;
        let left = ob.leftovers().unwrap_or_default();
        left.values
            .iter()
            .filter(|value| !value.is_static)
            .for_each(|value| self.report_unmatched(ob, value));
        Ok(())
    }
}

fn leftovers_of(stored: Vec<Variable>) -> Vec<Leftover> {
    let leftover = |Variable { file, name, value, is_carried }| Leftover {
        file: file.into(),
        name: name.into(),
        value: Slot::new(import(value)),
        base: None,
        is_static: false,
        is_carried,
    };
    stored.into_iter().map(leftover).collect()
}

fn export(value: &Dynamic) -> Value {
    fn read<T: Clone + 'static>(value: &Dynamic, convert: impl FnOnce(&T) -> Value) -> Option<Value> {
        value.read_lock::<T>().map(|inner| convert(&inner))
    }
    read(value, |int| Value::Int(*int))
        .or_else(|| read(value, |text: &ImmutableString| Value::Text(text.to_string())))
        .or_else(|| read(value, |truth| Value::Bool(*truth)))
        .or_else(|| read(value, |float| Value::Float(*float)))
        .or_else(|| read(value, |character| Value::Char(*character)))
        .or_else(|| read(value, |blob: &Blob| Value::Blob(blob.clone())))
        .or_else(|| read(value, |array: &Array| Value::Array(array.iter().map(export).collect())))
        .or_else(|| {
            read(value, |map: &Map| {
                Value::Map(map.iter().map(|(key, item)| (key.to_string(), export(item))).collect())
            })
        })
        .or_else(|| {
            read(value, |mapping: &Mapping| {
                let plain = mapping.in_order().filter(|(key, _)| !matches!(key, Key::Object(_)));
                Value::Mapping(plain.map(|(key, item)| (export(&key.to_value()), export(item))).collect())
            })
        })
        .or_else(|| {
            read(value, |range: &Range<i64>| Value::Range {
                start: range.start,
                end: range.end,
                inclusive: false,
            })
        })
        .or_else(|| {
            read(value, |range: &RangeInclusive<i64>| Value::Range {
                start: *range.start(),
                end: *range.end(),
                inclusive: true,
            })
        })
        .unwrap_or(Value::Unit)
}

fn import(value: Value) -> Dynamic {
    match value {
        Value::Unit => Dynamic::UNIT,
        Value::Bool(truth) => truth.into(),
        Value::Int(int) => int.into(),
        Value::Float(float) => float.into(),
        Value::Char(character) => character.into(),
        Value::Text(text) => text.into(),
        Value::Blob(blob) => Dynamic::from_blob(blob),
        Value::Array(items) => Dynamic::from_array(items.into_iter().map(import).collect()),
        Value::Map(entries) => {
            Dynamic::from_map(entries.into_iter().map(|(key, item)| (key.into(), import(item))).collect())
        }
        Value::Mapping(entries) => {
            let keyed = entries
                .into_iter()
                .filter_map(|(key, item)| Some((Key::of(&import(key)).ok()??, import(item))));
            Dynamic::from(keyed.collect::<Mapping>())
        }
        Value::Range { start, end, inclusive: false } => (start..end).into(),
        Value::Range { start, end, inclusive: true } => (start..=end).into(),
    }
}
