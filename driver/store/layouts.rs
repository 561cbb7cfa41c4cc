//! What is packed, and how its older layouts are read. A blob keeps its layout until it is rewritten.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Entry, Kind, Value, Variable};

pub trait Layout: Serialize + DeserializeOwned {
    /// What format 1 stored in its place.
    type First: DeserializeOwned;

    fn from_first(first: Self::First) -> Self;
}

#[derive(Deserialize)]
pub struct FirstEntry {
    path: String,
    argument: Option<String>,
    kind: Kind,
    label: String,
    resources: i64,
    inside: Option<u32>,
    waits_until: Option<i64>,
}

impl Layout for Vec<Entry> {
    type First = Vec<FirstEntry>;

    fn from_first(first: Self::First) -> Self {
        let upgrade = |FirstEntry { path, argument, kind, label, resources, inside, waits_until }| Entry {
            label,
            resources,
            inside,
            waits_until,
            ..Entry::new(path, argument, kind)
        };
        first.into_iter().map(upgrade).collect()
    }
}

impl Layout for Vec<Variable> {
    type First = Vec<(String, String, Value)>;

    fn from_first(first: Self::First) -> Self {
        first
            .into_iter()
            .map(|(file, name, value)| Variable { file, name, value, is_carried: false })
            .collect()
    }
}
