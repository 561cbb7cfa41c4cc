// The mark that `keep` puts on a thing, so that it is not sold, nor parted with as one
// of "all". Every /std/object has it, and a shop asks for it:
//
//     if thing.query_keep() { write("You wanted to keep that.\n"); }
//
// The driver stores the mark with every thing that is recovered or auto-loads, outside the
// 128 bytes, so a file of your own need not add the fragment.

static let is_kept = false;

/// Marks it as kept, or with `false` takes the mark off.
/// `(flag?) -> ()`
fn set_keep(is_kept) {
    this.is_kept = as_flag(is_kept) ?? true;
}

/// Whether it is marked as kept.
/// `() -> bool`
fn query_keep() {
    this.is_kept
}

/// The mark as a fragment: `~Kp~`, or nothing.
/// `() -> string`
fn query_keep_recover() {
    if this.is_kept { "~Kp~" } else { "" }
}

/// Takes the mark from the ~Kp~ fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_keep_recover(arg) {
    this.is_kept = "~Kp~" in arg;
}
