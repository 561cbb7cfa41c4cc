//! Values in words, for wizards and for error messages.

use std::fmt::Write;

use rhai::{Array, Blob, Dynamic, Map};

use super::mapping::Mapping;
use super::register::{Closure, is_destructed};
use crate::script::kinds::Kinds;
use crate::world::Obj;

/// Enough for any screen; the rest is cut.
const LONGEST: usize = 20_000;

/// The value as a script would write it.
pub fn inspect(value: &Dynamic) -> String {
    let mut text = String::new();
    write_value(&mut text, value);
    if text.len() > LONGEST {
        text.truncate(text.floor_char_boundary(LONGEST));
        text.push_str(" ...");
    }
    text
}

/// A string bare, and anything else as `inspect` gives it.
pub fn text_of(value: &Dynamic) -> String {
    value.as_immutable_string_ref().map_or_else(|_| inspect(value), |text| text.to_string())
}

/// The value's type with its article, as it fits a sentence.
pub fn type_name(value: &Dynamic) -> &'static str {
    match value {
        _ if value.is_unit() || is_destructed(value) => "()",
        _ if value.is_int() => "an integer",
        _ if value.is_float() => "a float",
        _ if value.is_bool() => "a boolean",
        _ if value.is_string() => "a string",
        _ if value.is_char() => "a character",
        _ if value.is_array() => "an array",
        _ if value.is_map() => "a map",
        _ if value.is_blob() => "a blob",
        _ if value.is_timestamp() => "a timestamp",
        _ if value.is::<Mapping>() => "a mapping",
        _ if value.is::<Closure>() => "a function",
        _ if value.is::<Obj>() => "an object",
        _ => "a range",
    }
}

/// A range, a blob and a timestamp have no kind of their own, so they may be any.
pub fn kinds_of(value: &Dynamic) -> Kinds {
    if let Ok(integer) = value.as_int() {
        return Kinds::of_integer(integer);
    }
    if let Ok(text) = value.as_immutable_string_ref() {
        return Kinds::of_text(&text);
    }
    match value {
        _ if value.is_unit() || is_destructed(value) => Kinds::NOTHING,
        _ if value.is_float() => Kinds::FLOAT,
        _ if value.is_bool() => Kinds::BOOL,
        _ if value.is_char() => Kinds::CHAR,
        _ if value.is_array() => Kinds::ARRAY,
        _ if value.is_map() => Kinds::MAP,
        _ if value.is::<Mapping>() => Kinds::MAPPING,
        _ if value.is::<Closure>() => Kinds::FUNCTION,
        _ if value.is::<Obj>() => Kinds::OBJECT,
        _ => Kinds::ANY,
    }
}

fn write_value(text: &mut String, value: &Dynamic) {
    if let Some(array) = value.read_lock::<Array>() {
        write_list(text, ("[", "]"), array.iter(), write_value);
    } else if let Some(map) = value.read_lock::<Map>() {
        write_list(text, ("#{", "}"), map.iter(), |text, (key, value)| {
            let _ = write!(text, "{:?}: ", start_of(key));
            write_value(text, value);
        });
    } else if let Some(mapping) = value.read_lock::<Mapping>() {
        write_list(text, ("mapping(", ")"), mapping.in_order(), |text, (key, value)| {
            write_value(text, &key.to_dynamic());
            text.push_str(": ");
            write_value(text, value);
        });
    } else if let Some(closure) = value.read_lock::<Closure>() {
        let _ = write!(text, "Fn({})", closure.name);
    } else if let Some(ob) = value.read_lock::<Obj>() {
        let _ = if ob.is_alive() { write!(text, "<{}>", ob.name()) } else { write!(text, "()") };
    } else if let Ok(string) = value.as_immutable_string_ref() {
        let _ = write!(text, "{:?}", start_of(&string));
    } else if let Some(blob) = value.read_lock::<Blob>() {
        let _ = write!(text, "{:?}", Dynamic::from_blob(blob[..blob.len().min(LONGEST)].to_vec()));
    } else {
        let _ = write!(text, "{value:?}");
    }
}

/// No less than can be shown, so that the rest is never escaped.
fn start_of(string: &str) -> &str {
    &string[..string.ceil_char_boundary(LONGEST)]
}

fn write_list<T>(
    text: &mut String,
    (open, close): (&str, &str),
    items: impl Iterator<Item = T>,
    write_item: impl Fn(&mut String, T),
) {
    text.push_str(open);
    for (index, item) in items.enumerate() {
        if text.len() > LONGEST {
            return;
        }
        text.push_str(if index == 0 { "" } else { ", " });
        write_item(text, item);
    }
    text.push_str(close);
}
