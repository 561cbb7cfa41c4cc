// One side of a door. Each of the two rooms has its own, by `add_object`, and the door
// makes the exit.
//
//     inherit "/std/door";
//
//     fn create_door() {
//         set_door_id("mill");
//         set_door_name("oak door");
//         set_other_room("./mill");
//         set_pass_command("north");
//         set_key("mill");
//         set_locked(true);
//     }
//
// The sides find each other by their id, and share being open and being locked. A side
// that is made later takes these from the other, so neither room loads before it must.
// Keys, names and descriptions are each side's own.
//
// It starts open, with no lock, and costs no resources: a locked room stays locked when
// CRP is 0. /std/lock has `set_key`, `set_pick`, `set_open`, `set_locked` and the hooks.
// ./lock/messages rewords its use, and ./door/verbs has verbs of its own, bolts and knocking.
// See /doc/examples/door.

inherit "/std/lock";
inherit "./door/verbs";
import "/std/living/commands" as commands;

const HEARD_BEYOND = #{ open: "opens", close: "closes", lock: "clicks", unlock: "clicks", pick: "clicks" };

static let door_id = ();
static let other_room = ();
static let pass_commands = [];
static let strength_needed = 0;

protected nomask fn create_object() {
    set_resources(0);
    add_prop(OBJ_I_NO_SHOW, true);
    add_prop(OBJ_M_NO_GET, || `${capitalize(query_the_name())} is firmly on its hinges.`);
    set_pick(40 + random(20));
    create_door();
    add_name("door");
}

/// Define this to set the door up.
/// `() -> ()`
protected fn create_door() {}

protected nomask fn reset_object() {
    reset_door();
}

/// Define this to renew the door at each reset, after `enable_reset`: to lock it again, say.
/// `() -> ()`
protected fn reset_door() {}

/// Sets the id that pairs it with its other side.
/// `(any) -> ()`
fn set_door_id(id) {
    this.door_id = id;
}

/// Its id.
fn query_door_id() {
    this.door_id
}

/// Sets its name, or an array of names. It also answers to "door", and to "north door"
/// if it leads north.
/// `(name | array) -> ()`
fn set_door_name(name) {
    set_name(name);
}

/// Sets what a player reads on looking at it, as `set_long` does.
/// `(string | function) -> ()`
fn set_door_desc(text) {
    set_long(text);
}

/// Sets its line in the room's description while it is open. With "" it has none.
/// `(string | function | array | flag?) -> ()`
fn set_open_desc(text) { reword("open_desc", text, 1); }

/// Sets its line in the room's description while it is closed. With "" it has none.
/// `(string | function | array | flag?) -> ()`
fn set_closed_desc(text) { reword("closed_desc", text, 1); }

/// Sets what one reads who walks into it while it is closed.
/// `(string | function | array | flag?) -> ()`
fn set_fail_pass(text) { reword("fail_pass", text, 1); }

/// Sets the SS_STR that opening or closing it takes.
/// `(int) -> ()`
fn set_str(strength) {
    if type_of(strength) != "i64" {
        throw `the strength that a door takes is a whole number, not ${inspect(strength)}`;
    }
    this.strength_needed = strength;
}

/// Sets the path of the room that it leads to.
/// `(name) -> ()`
fn set_other_room(path) {
    this.other_room = resolve_path(path);
}

/// The path of the room that it leads to.
/// `() -> name?`
fn query_other_room() {
    this.other_room
}

/// Sets the verb that leads through it, or an array of them. Only the first is listed as an exit.
/// `(name | array) -> ()`
fn set_pass_command(verbs) {
    // A player's "n" has become "north" before any exit is tried.
    let verbs = as_array(verbs).map(|verb| commands::SHORT_DIRECTIONS[verb] ?? verb);
    this.pass_commands = verbs.filter(|verb, index| verbs.index_of(verb) == index);
}

/// The verbs that lead through it.
/// `() -> array`
fn query_pass_command() {
    this.pass_commands
}

/// Its other side, or `()` if it has none. The other room is loaded if need be.
/// `() -> object?`
fn query_other_door() {
    if environment() != () {
        load_object(this.other_room);
    }
    other_side()
}

/// Unlocks and opens both sides, as a lever might, and tells this side's room the text, if there is one.
/// `(string | flag?) -> ()`
fn do_open_door(text) {
    set_open(true);
    tell_this_side(text);
}

/// As `do_open_door`, but it closes them.
/// `(string | flag?) -> ()`
fn do_close_door(text) {
    set_open(false);
    tell_this_side(text);
}

/// As `do_open_door`, but it closes and locks them.
/// `(string | flag?) -> ()`
fn do_lock_door(text) {
    set_locked(true);
    tell_this_side(text);
}

/// As `do_open_door`, but it only unlocks them.
/// `(string | flag?) -> ()`
fn do_unlock_door(text) {
    set_locked(false);
    tell_this_side(text);
}

/// Its own adjectives, and the way that it leads.
/// `() -> array`
fn query_adjs() {
    super::query_adjs() + this.pass_commands
}

/// Its description, and whether it is open.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + `It is ${state()}.` + "\n"
}

/// For the other side: takes on its state.
nomask fn mirror_door(is_open, is_locked) {
    super::set_state(is_open, is_locked);
}

/// Changes both sides. An override must call `super`.
/// `(bool, bool) -> ()`
protected fn set_state(is_open, is_locked) {
    super::set_state(is_open, is_locked);
    other_side().mirror_door(is_open, is_locked);
}

protected fn announce_use(verb, key) {
    let other = other_side();
    let heard = if other != () { query_message(if verb == "pick" { "unlock_mess" } else { verb + "_mess" }, 1) };
    if other != () && heard != "" {
        tell_room(environment(other), as_line(heard ?? `${capitalize(other.query_the_name())} ${HEARD_BEYOND[verb]}.`));
    }
    super::announce_use(verb, key);
}

protected fn objection_to_use(verb) {
    let is_too_heavy = this.strength_needed > 0 && verb in ["open", "close"] && this_player().query_stat(SS_STR) < this.strength_needed;
    objection_to_verb(verb) ?? if is_too_heavy { `You are not strong enough to ${verb} ${query_the_name()}.` }
}

/// A file that defines this must call it in `super`: it makes the exit.
protected fn enter_env(to, from) {
    if this.door_id == () || this.other_room == () || this.pass_commands.is_empty() {
        throw `the door ${MASTER} needs set_door_id, set_other_room and set_pass_command`;
    }
    let other = other_side();
    if other != () {
        mirror_door(other.query_open(), other.query_locked());
    }
    hang_door();
}

/// For its room: adds its exits and its line of the description.
nomask fn hang_door() {
    let room = environment();
    for (verb, index) in this.pass_commands {
        room.add_exit(this.other_room, verb, check_passage, 0, index > 0);
    }
    room.add_my_desc(|| if this.is_visible() { line_in_room() });
}

protected fn leave_env(from, to) {
    for verb in this.pass_commands {
        from.remove_exit(verb);
    }
    from.remove_my_desc();
}

private fn line_in_room() {
    query_message(state() + "_desc") ?? `${capitalize(query_the_name())} (${this.pass_commands[0]}) is ${state()}.`
}

private fn check_passage() {
    if !query_open() {
        return query_message("fail_pass") ?? `${capitalize(query_the_name())} is closed.`;
    }
    let clearance = query_prop(DOOR_I_HEIGHT);
    if clearance == () {
        return ();
    }
    let height = this_player().query_prop(CONT_I_HEIGHT) ?? 0;
    if height > 2 * clearance {
        return `You are too tall to get through ${query_the_name()}.`;
    }
    if height > clearance {
        this_player().act("{stoop} to get through {1}.", this);
    }
}

private fn tell_this_side(text) {
    if text !in [(), 0, ""] {
        tell_room(environment(), as_line(text));
    }
}

private fn state() {
    if query_open() { "open" } else { "closed" }
}

// It is () until this side is in a room and the other room is loaded.
private fn other_side() {
    let room = if environment() != () { find_object(this.other_room) };
    if room != () { all_inventory(room).find(|thing| thing != this && thing.query_door_id() == this.door_id) }
}
