//! Script values as plain data that can leave the game thread, and back.

use std::ops::{Range, RangeInclusive};

use rhai::{Array, Blob, Dynamic, ImmutableString, Map};

use super::map::map_of;
use super::mapping::{Key, Mapping};
use crate::store::Value;

/// Objects and closures become `()`.
pub fn export(value: &Dynamic) -> Value {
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
                Value::Mapping(plain.map(|(key, item)| (export(&key.to_dynamic()), export(item))).collect())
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

pub fn import(value: Value) -> Dynamic {
    match value {
        Value::Unit | Value::Patch(_) => Dynamic::UNIT,
        Value::Bool(truth) => truth.into(),
        Value::Int(int) => int.into(),
        Value::Float(float) => float.into(),
        Value::Char(character) => character.into(),
        Value::Text(text) => text.into(),
        Value::Blob(blob) => Dynamic::from_blob(blob),
        Value::Array(items) => Dynamic::from_array(items.into_iter().map(import).collect()),
        Value::Map(entries) => map_of(entries.into_iter().map(|(key, item)| (key, import(item)))).into(),
        Value::Mapping(entries) => {
            let keyed =
                entries.into_iter().filter_map(|(key, item)| Some((Key::of(&import(key))?, import(item))));
            Dynamic::from(keyed.collect::<Mapping>())
        }
        Value::Range { start, end, inclusive: false } => (start..end).into(),
        Value::Range { start, end, inclusive: true } => (start..=end).into(),
    }
}
