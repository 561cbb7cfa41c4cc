//! Script values as JSON, and back. Either way, strings lose colour and control characters.

use bytesize::ByteSize;
use rhai::{Array, Dynamic, Map};
use serde_json::Value;

use crate::script::{Fallible, Host, Mapping, fail, map_of, text_of, type_name, weight};
use crate::text::printable;

/// A message cannot be sent in pieces, and is copied and escaped several times on its way.
const HEAVIEST: usize = 4 << 20;

pub fn to_json(host: &Host, mut value: Dynamic, what: &str) -> Fallible<String> {
    // This bounds the depth, and the size of what shares its strings.
    host.calls.detach(&mut value)?;
    if weight(&value) > HEAVIEST {
        return fail(format!("{what} may hold at most {}", ByteSize(HEAVIEST as u64)));
    }
    let json = export(&value)?.to_string();
    host.budget.commit_to(json.len())?;
    Ok(json)
}

/// No text at all is `()`.
pub fn from_json(json: &str) -> Option<Dynamic> {
    if json.is_empty() { Some(Dynamic::UNIT) } else { serde_json::from_str(json).ok().map(import) }
}

fn export(value: &Dynamic) -> Fallible<Value> {
    let entry = |key: &str, item| Ok((printable(key).into_owned(), export(item)?));
    if let Some(array) = value.read_lock::<Array>() {
        array.iter().map(export).collect()
    } else if let Some(map) = value.read_lock::<Map>() {
        map.iter().map(|(key, item)| entry(key, item)).collect()
    } else if let Some(mapping) = value.read_lock::<Mapping>() {
        mapping.in_order().map(|(key, item)| entry(&text_of(&key.to_dynamic()), item)).collect()
    } else {
        export_scalar(value)
    }
}

fn export_scalar(value: &Dynamic) -> Fallible<Value> {
    let text = || value.as_immutable_string_ref().map(|text| printable(&text).into());
    let scalar = (value.as_int().map(Value::from))
        .or_else(|_| text())
        .or_else(|_| value.as_bool().map(Value::from))
        .or_else(|_| value.as_float().map(Value::from))
        .or_else(|_| value.as_char().map(|character| printable(&character.to_string()).into()))
        .or_else(|_| value.as_unit().map(Value::from));
    scalar.or_else(|_| fail(format!("{} cannot be sent as JSON", type_name(value))))
}

fn import(value: Value) -> Dynamic {
    match value {
        Value::Null => Dynamic::UNIT,
        Value::Bool(truth) => truth.into(),
        Value::Number(number) => number
            .as_i64()
            .map(Dynamic::from_int)
            .or(number.as_f64().map(Dynamic::from_float))
            .unwrap_or_default(),
        Value::String(text) => printable(&text).as_ref().into(),
        Value::Array(items) => Dynamic::from_array(items.into_iter().map(import).collect()),
        Value::Object(entries) => {
            map_of(entries.into_iter().map(|(key, item)| (printable(&key).into_owned(), import(item)))).into()
        }
    }
}
