//! What is known of Rhai's own methods, by their names.

use crate::script::kinds::Kinds;

/// What one gives for a receiver of those kinds.
pub fn gives(name: &str, receiver: Kinds) -> Kinds {
    match name {
        "len" | "index_of" | "to_int" | "parse_int" => Kinds::INTEGER,
        "is_empty" | "contains" | "starts_with" | "ends_with" | "some" | "all" => Kinds::BOOL,
        "type_of" | "to_string" | "to_debug" | "to_json" | "join" | "sub_string" => Kinds::STRING,
        "to_lower" | "to_upper" => Kinds::STRING | Kinds::CHAR,
        "keys" | "values" | "split" | "order" => Kinds::ARRAY,
        "filter" | "map" if receiver.is(Kinds::ARRAY) => Kinds::ARRAY,
        "to_float" | "parse_float" => Kinds::FLOAT,
        _ => Kinds::ANY,
    }
}

/// Whether it changes nothing, so that only its value can matter.
#[rustfmt::skip]
pub fn only_answers(name: &str) -> bool {
    matches!(name,
        "abs" | "contains" | "ends_with" | "extract" | "filter" | "get" | "index_of" | "is_empty" | "join" | "keys"
        | "len" | "max" | "min" | "order" | "order_by" | "starts_with" | "sub_string" | "to_float" | "to_int"
        | "to_lower" | "to_string" | "to_upper" | "type_of" | "values")
}

/// Whether it changes its receiver and gives `()`. Objects seldom have a function of such a name.
#[rustfmt::skip]
pub fn works_in_place(name: &str) -> bool {
    matches!(name,
        "append" | "crop" | "dedup" | "fill_with" | "make_lower" | "make_upper" | "mixin" | "pad" | "push"
        | "replace" | "reverse" | "sort" | "sort_by" | "sort_desc" | "splice" | "trim" | "truncate")
}

/// Whether it wants the value of the closure that it is given.
#[rustfmt::skip]
pub fn asks_its_closure(name: &str) -> bool {
    matches!(name,
        "all" | "filter" | "find" | "find_map" | "index_of" | "order" | "order_by" | "reduce" | "retain" | "some"
        | "sort" | "sort_by")
}
