// The mark that `keep` puts on a thing, so that it is not sold, nor parted with as one
// of "all". Every /std/object has it, and a shop asks for it:
//
//     if thing.query_keep() { write("You wanted to keep that.\n"); }
//
// To have the mark survive recover in a file of your own, add its fragment:
//
//     fn query_recover() { `${MASTER}:${query_keep_recover()}` }
//     fn init_recover(arg) { init_keep_recover(arg); }

static let is_kept = false;

/// Marks it as kept, or with `false` takes the mark off.
fn set_keep(is_kept) {
    this.is_kept = is_kept ?? true;
}

/// Whether it is marked as kept.
fn query_keep() {
    this.is_kept
}

/// The mark as a fragment: `~Kp~`, or nothing.
fn query_keep_recover() {
    if this.is_kept { "~Kp~" } else { "" }
}

/// Takes the mark from the ~Kp~ fragment, wherever in `arg` that stands.
fn init_keep_recover(arg) {
    this.is_kept = "~Kp~" in arg;
}
