// The part of /std/player that keeps the names of those whom they `remember`.

let remembered = [];

/// The names of the characters that the player remembers, in order of the alphabet.
fn query_remembered() {
    this.remembered
}

/// Has the player remember the character of that name.
fn add_remembered(name) {
    this.remembered = this.remembered - [name] + [name];
    this.remembered.sort();
}

/// Has the player forget the character of that name.
fn remove_remembered(name) {
    this.remembered = this.remembered - [name];
}
