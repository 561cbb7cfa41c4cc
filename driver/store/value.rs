//! Script values in a form that can cross threads and be stored.

use std::cell::Cell;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

/// As deep as any script's value may be.
pub(super) const DEEPEST: usize = 10_000;

/// The order of the variants is part of the stored format: add new ones last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(String),
    Blob(Vec<u8>),
    Array(#[serde(deserialize_with = "nested")] Vec<Value>),
    Map(#[serde(deserialize_with = "nested")] Vec<(String, Value)>),
    Mapping(#[serde(deserialize_with = "nested")] Vec<(Value, Value)>),
    Range {
        start: i64,
        end: i64,
        inclusive: bool,
    },
    /// The keys of a map or mapping that play has changed, or with `None` removed.
    Patch(#[serde(deserialize_with = "nested")] Vec<(Value, Option<Value>)>),
}

/// Counts the depth, so that wrong data cannot exhaust the stack.
fn nested<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });
    let depth = DEPTH.get();
    if depth == DEEPEST {
        return Err(D::Error::custom(format!("a value nests more than {DEEPEST} deep")));
    }
    DEPTH.set(depth + 1);
    let items = T::deserialize(deserializer);
    DEPTH.set(depth);
    items
}

/// One saved variable of an object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    /// The declaring file, since a parent and its child may use the same name.
    pub file: String,
    pub name: String,
    pub value: Value,
    /// The code that last saved it did not declare it.
    pub is_carried: bool,
}
