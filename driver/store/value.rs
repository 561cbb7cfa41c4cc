//! Script values in a form that can cross threads and be stored.

use serde::{Deserialize, Serialize};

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
    Array(Vec<Value>),
    Map(Vec<(String, Value)>),
    Mapping(Vec<(Value, Value)>),
    Range {
        start: i64,
        end: i64,
        inclusive: bool,
    },
    /// The keys of a map or mapping that play has changed, or with `None` removed.
    Patch(Vec<(Value, Option<Value>)>),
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
