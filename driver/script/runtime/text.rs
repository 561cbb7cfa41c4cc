//! Values as text: in `${}`, `+`, `to_string`, `join` and `to_json`.
//!
//! Many references to one long string take no memory until they are written out, so each piece asks first.

use std::fmt::{self, Write};

use rhai::{Array, Blob, Dynamic, FloatWrapper, ImmutableString, Map};

use super::context::Runtime;
use crate::script::failure::Fallible;
use crate::script::value::{Closure, Mapping, Value, inspect, is_destructed, text_of};
use crate::world::Obj;

pub struct Text<'a> {
    runtime: &'a Runtime,
    written: String,
}

/// It fails only when the budget is spent, which `finish` then tells.
impl Write for Text<'_> {
    #[inline]
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        if self.written.capacity() - self.written.len() < piece.len() {
            self.runtime.budget.reserve(piece.len().max(self.written.len())).map_err(|_| fmt::Error)?;
        }
        self.written.push_str(piece);
        Ok(())
    }
}

pub fn joined(runtime: &Runtime, pieces: &[Value]) -> Fallible<Value> {
    const USUAL_PIECE: usize = 8;
    let length =
        pieces.iter().map(|piece| if let Value::Text(text) = piece { text.len() } else { USUAL_PIECE }).sum();
    runtime.budget.reserve(length)?;
    let mut text = Text { runtime, written: String::with_capacity(length) };
    let written = pieces.iter().try_for_each(|piece| match piece {
        Value::Text(piece) => text.write_str(piece),
        Value::Int(int) => text.write_str(itoa::Buffer::new().format(*int)),
        other => other.with_dynamic(|other| text.plain(other)),
    });
    text.finish(written)
}

/// Gives what `write` puts into a new text.
pub fn written(runtime: &Runtime, write: impl FnOnce(&mut Text) -> fmt::Result) -> Fallible<Value> {
    let mut text = Text { runtime, written: String::new() };
    let written = write(&mut text);
    text.finish(written)
}

impl Text<'_> {
    fn finish(self, written: fmt::Result) -> Fallible<Value> {
        if written.is_err() { self.runtime.budget.check() } else { self.runtime.budget.glance() }?;
        Ok(Value::Text(self.written.into()))
    }

    pub fn plain(&mut self, value: &Dynamic) -> fmt::Result {
        if let Some(text) = value.read_lock::<ImmutableString>() {
            self.write_str(&text)
        } else if value.is_unit() || is_destructed(value) {
            self.runtime.budget.charge(size_of::<Dynamic>()).map_err(|_| fmt::Error)
        } else if let Some(ob) = value.read_lock::<Obj>() {
            self.write_str(&ob.name())
        } else if let Ok(float) = value.as_float() {
            write!(self, "{}", FloatWrapper::new(float))
        } else if let Ok(character) = value.as_char() {
            self.write_char(character)
        } else {
            self.shown(value, "to_string")
        }
    }

    /// As it stands inside an array.
    pub fn quoted(&mut self, value: &Dynamic) -> fmt::Result {
        match value.read_lock::<ImmutableString>() {
            Some(text) => write!(self, "{:?}", text.as_str()),
            None => self.shown(value, "to_debug"),
        }
    }

    fn shown(&mut self, value: &Dynamic, rhais_function: &str) -> fmt::Result {
        if let Some(array) = value.read_lock::<Array>() {
            self.list(["[", ", ", "]"], array.iter(), Self::quoted)
        } else if let Some(map) = value.read_lock::<Map>() {
            self.list(["#{", ", ", "}"], map.iter(), |text, (key, item)| {
                write!(text, "{key:?}: ").and_then(|()| text.quoted(item))
            })
        } else if let Ok(int) = value.as_int() {
            self.write_str(itoa::Buffer::new().format(int))
        } else if value.is::<Obj>() || value.is::<Closure>() || value.is::<Mapping>() {
            self.write_str(&inspect(value))
        } else {
            self.runtime
                .budget
                .reserve(value.read_lock::<Blob>().map_or(0, |blob| blob.len() * 4))
                .map_err(|_| fmt::Error)?;
            let shown =
                self.runtime.library.call(rhais_function, &mut [value.clone()]).map_err(|_| fmt::Error)?;
            self.write_str(&text_of(&shown))
        }
    }

    /// An object or a function is written as its name.
    pub fn json(&mut self, value: &Dynamic) -> fmt::Result {
        let entry =
            |text: &mut Self, key: &str, item| write!(text, "{key:?}:").and_then(|()| text.json(item));
        if value.is_unit() || is_destructed(value) {
            self.write_str("null")
        } else if let Some(array) = value.read_lock::<Array>() {
            self.list(["[", ",", "]"], array.iter(), Self::json)
        } else if let Some(map) = value.read_lock::<Map>() {
            self.list(["{", ",", "}"], map.iter(), |text, (key, item)| entry(text, key, item))
        } else if let Some(mapping) = value.read_lock::<Mapping>() {
            self.list(["{", ",", "}"], mapping.in_order(), |text, (key, item)| {
                entry(text, &text_of(&key.to_dynamic()), item)
            })
        } else if let Some(blob) = value.read_lock::<Blob>() {
            self.list(["[", ",", "]"], blob.iter(), |text, byte| write!(text, "{byte}"))
        } else if let Some(ob) = value.read_lock::<Obj>() {
            write!(self, "{:?}", ob.name())
        } else if let Some(closure) = value.read_lock::<Closure>() {
            write!(self, "{:?}", closure.name)
        } else {
            write!(self, "{value:?}")
        }
    }

    pub fn list<T>(
        &mut self,
        [open, between, close]: [&str; 3],
        items: impl Iterator<Item = T>,
        mut write: impl FnMut(&mut Self, T) -> fmt::Result,
    ) -> fmt::Result {
        self.write_str(open)?;
        for (number, item) in items.enumerate() {
            self.write_str(if number == 0 { "" } else { between })?;
            write(self, item)?;
        }
        self.write_str(close)
    }
}
