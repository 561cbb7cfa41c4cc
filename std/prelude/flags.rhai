// Reads a flag as its writer meant it. LPC has no `true` and `false`, and writes 1 and 0.
//
//     fn set_wet(is_wet) { this.is_wet = as_flag(is_wet) ?? true; }
//
//     if as_flag(room.query_prop(ROOM_I_INSIDE)) == true { ... }

/// `false` for 0, and `true` for any other whole number. All else, such as `()` or a text, is given back as it is.
/// `(any) -> any?`
fn as_flag(value) {
    if type_of(value) == "i64" { value != 0 } else { value }
}
