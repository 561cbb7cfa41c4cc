//! What the name of a method means to a receiver that is not an object, as far as the name alone tells.

use crate::script::syntax::hints;
use crate::script::tree::changes_receiver;

/// The methods that the driver does itself: for speed, to count their work, or for its own kinds of value.
#[derive(Clone, Copy, PartialEq)]
pub enum Builtin {
    Len,
    IsEmpty,
    Contains,
    IndexOf,
    Get,
    Keys,
    Values,
    Join,
    ToText,
    ToDebug,
    ToJson,
    ToLower,
    StartsWith,
    EndsWith,
    Least,
    Greatest,
    Split,
    Order {
        descending: bool,
    },
    TypeOf,
    Call,
    Curry,
    Named,
    TurnedOff(&'static str),
    /// One of Rhai's that changes its receiver.
    Changes,
    /// One of Rhai's that is known to leave its receiver alone, so it need not be given a copy.
    Reads,
    Other,
}

/// What a method of arrays or maps does when it is given a function.
#[derive(Clone, Copy, PartialEq)]
pub enum Callback {
    Map,
    Filter,
    IndexOf,
    Find,
    FindMap,
    Some,
    All,
    Reduce,
    ReduceRev,
    Zip,
    Sort,
    Order,
    Dedup,
    Drain,
    Retain,
}

impl Builtin {
    /// The functions that Rhai's library does not list.
    pub const UNLISTED: [&str; 5] = ["type_of", "call", "curry", "Fn", "join"];

    pub fn named(name: &str) -> Self {
        match name {
            "len" => Self::Len,
            "is_empty" => Self::IsEmpty,
            "contains" => Self::Contains,
            "index_of" => Self::IndexOf,
            "get" => Self::Get,
            "keys" => Self::Keys,
            "values" => Self::Values,
            "join" => Self::Join,
            "to_string" => Self::ToText,
            "to_debug" => Self::ToDebug,
            "to_json" => Self::ToJson,
            "to_lower" => Self::ToLower,
            "starts_with" => Self::StartsWith,
            "ends_with" => Self::EndsWith,
            "min" => Self::Least,
            "max" => Self::Greatest,
            "split" => Self::Split,
            "order" => Self::Order { descending: false },
            "order_desc" => Self::Order { descending: true },
            "type_of" => Self::TypeOf,
            "call" => Self::Call,
            "curry" => Self::Curry,
            "Fn" => Self::Named,
            "extract" => Self::Reads,
            name if changes_receiver(name) => Self::Changes,
            name => hints::turned_off(name).map_or(Self::Other, Self::TurnedOff),
        }
    }
}

impl Callback {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "map" => Self::Map,
            "filter" => Self::Filter,
            "index_of" => Self::IndexOf,
            "find" => Self::Find,
            "find_map" => Self::FindMap,
            "some" => Self::Some,
            "all" => Self::All,
            "reduce" => Self::Reduce,
            "reduce_rev" => Self::ReduceRev,
            "zip" => Self::Zip,
            "sort" | "sort_by" => Self::Sort,
            "order" | "order_by" => Self::Order,
            "dedup" => Self::Dedup,
            "drain" => Self::Drain,
            "retain" => Self::Retain,
            _ => return None,
        })
    }
}
