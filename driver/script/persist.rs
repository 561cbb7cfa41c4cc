//! An object's variables as plain data that can leave the game thread, and back.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::value::{Key, inspect, weight};
use super::{Fallible, Host, Mapping};
use crate::store::{Value, Variable};
use crate::world::Obj;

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

    /// The variables that are not static. Objects and closures become `()`.
    pub fn export_variables(&self, ob: &Obj) -> Fallible<Vec<Variable>> {
        let program = self.program_of(ob)?;
        let kept = program.variables().filter(|(_, variable, _)| !variable.is_static);
        kept.map(|(unit, variable, index)| {
            let slot = ob.slot(index);
            let value = slot.value.borrow();
            self.reserve(weight(&value))?;
            Ok(Variable {
                file: unit.source.path.to_string(),
                name: variable.name.to_string(),
                value: export(&value),
            })
        })
        .collect()
    }

    /// Sets the variables that the object still declares, and ignores the rest.
    pub fn import_variables(&self, ob: &Obj, mut stored: Vec<Variable>) -> Fallible<()> {
        let program = self.program_of(ob)?;
        for (unit, variable, index) in program.variables().filter(|(_, variable, _)| !variable.is_static) {
            let at = stored.iter().position(|old| variable.name == old.name && unit.source.path == old.file);
            if let Some(at) = at {
                self.world.set_variable(ob, index, import(stored.swap_remove(at).value));
            }
        }
        Ok(())
    }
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
