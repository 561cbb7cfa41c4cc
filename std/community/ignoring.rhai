// Keeps who ignores whom. Commands ask through /std/community/manners.
//
// Each character has a save file with both sides of it, so that speaking costs one look-up however many listen.

/// The least rank that can mute a player. Its words are official, and cannot be ignored.
const OFFICIAL_RANK = RANK_LORD;

// These two are of the save file that was opened last. An entry of `ignored` has how its owner
// knew a stranger, or else "".
let ignored = #{};
let ignorers = [];
// For each player who has spoken, the names of their ignorers.
static let known = mapping();

/// The players in the game who ignore that living.
fn query_ignorers(speaker) {
    let names = this.known[speaker] ?? look_up(speaker);
    if names.is_empty() || rank_of(speaker) >= OFFICIAL_RANK { [] } else { names.map(|name| find_player(name)) - [()] }
}

/// Whether the first character ignores the second.
fn query_ignores(name, other) {
    (query_rank(other) ?? OFFICIAL_RANK) < OFFICIAL_RANK && other in query_ignored(name)
}

/// Those whom the character ignores: a map from each name to the words by which they knew a stranger, or to "".
fn query_ignored(name) {
    open(name);
    this.ignored
}

/// For a file under /cmd: has `this_player()` ignore that character, or with `label` as `()` stop doing so.
fn set_ignored(other, label) {
    if !file_name(previous_object()).starts_with("/cmd/") || query_rank(other) == () {
        throw "only a file under /cmd may call set_ignored, with a character's name";
    }
    follow_characters("character_changed");
    note(player_name(this_player()), other, label);
}

/// Called by the driver at a rename, and at a deletion with `name` as `()`.
protected fn character_changed(old, name) {
    this.known = mapping();
    if !restore(file_of(old)) {
        return;
    }
    let pairs = this.ignored.keys().map(|other| [old, other]) + this.ignorers.map(|other| [other, old]);
    for pair in pairs {
        let label = note(pair[0], pair[1], ());
        if name != () {
            let renamed = pair.map(|each| if each == old { name } else { each });
            note(renamed[0], renamed[1], label);
        }
    }
}

// Gives the label that was there.
private fn note(name, other, label) {
    this.known = mapping();
    restore_or_clear(name);
    let before = this.ignored.remove(other);
    if label != () {
        this.ignored[other] = label;
    }
    store(name);
    restore_or_clear(other);
    this.ignorers = this.ignorers - [name] + if label == () { [] } else { [name] };
    store(other);
    before
}

private fn look_up(speaker) {
    if player_name(speaker) == () {
        return [];
    }
    open(player_name(speaker));
    this.known[speaker] = this.ignorers;
    this.ignorers
}

// Any caller may give the name, so it is checked before it becomes part of a path.
private fn open(name) {
    restore_or_clear(if query_rank(name) != () { name });
}

private fn restore_or_clear(name) {
    if name == () || !restore(file_of(name)) {
        this.ignored = #{};
        this.ignorers = [];
    }
}

private fn store(name) {
    if this.ignored.is_empty() && this.ignorers.is_empty() { move_save(file_of(name), ()) } else { save(file_of(name)) };
}

private fn file_of(name) {
    "./ignores/" + name
}
