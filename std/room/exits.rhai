// The part of /std/room that leads to other rooms.
//
//     add_exit("./road", "south");
//     add_exit("./yard", "north", check_gate);
//     add_exit("./ledge", "up", (), 5);
//     add_exit("./cellar", "down", (), 0, true);
//     add_exit(["./moor", 12, 40], "west");
//     set_no_exit_msg("east", "The hedge is too thick.\n");
//
//     fn check_gate() {
//         if present("pass", this_player()) == () { "The guard wants to see a pass.\n" }
//     }
//
// A check blocks with `true` or a text, and lets pass with `false` or (). After `true` the traveller
// reads "Something bars the way.", unless the check has told them something itself.
// A verb from `add_action` is tried before an exit of the same name.

inherit "/std/object";
import "/std/answers" as answers;
import "/std/game/current" as game;

// Each verb's #{ path, square, check, fatigue }, in the order that players read them.
static let exits = mapping();
// `true` or a function for each that is hidden. It is apart, so that most rooms need ask nothing at a look.
static let hidden = #{};
static let hides_exits = false;
static let no_exit_texts = #{};

/// Makes `verb` lead to a room. `path` is its path, the room itself, `[path, x, y]` for a square of a
/// /std/grid, or a function that gives one of those. The rest is optional: a `check` that must let pass, the
/// `fatigue` that the way costs, and `hidden` as `true` to leave it unlisted. The last two may be functions too.
/// `(name | object | array | function, name, function | string | flag?, int | function?, flag | function?) -> ()`
fn add_exit(path, verb, check, fatigue, hidden) {
    if type_of(verb) != "string" {
        throw `an exit's verb is a text, as in add_exit("./road", "south"), not ${inspect(verb)}`;
    }
    if "/" in verb {
        throw `the path comes first, and then the verb: add_exit(${inspect(verb)}, ${inspect(path)})`;
    }
    if type_of(fatigue ?? 0) !in ["i64", "Fn"] {
        throw `the fatigue of the exit "${verb}" is ${inspect(fatigue)}; give a number, and then true to hide the exit`;
    }
    if !is_set(ROOM_I_NO_EXTRA_EXIT) {
        let target = if type_of(path) == "Fn" { #{ path: path } } else { read_target(path) };
        this.exits[verb.to_lower()] = target + #{ check: if check != 0 { check }, fatigue: fatigue ?? 0 };
        if (as_flag(hidden) ?? false) == false { this.hidden.remove(verb.to_lower()); } else { this.hidden[verb.to_lower()] = hidden; }
    }
}

/// Takes an exit away.
/// `(name) -> ()`
fn remove_exit(verb) {
    if !is_set(ROOM_I_NO_EXTRA_EXIT) {
        this.exits.remove(verb.to_lower());
        this.hidden.remove(verb.to_lower());
    }
}

/// With `true`, leaves all its exits unlisted, and the line that would list them too.
/// `(flag?) -> ()`
fn set_noshow_obvious(is_hidden) {
    this.hides_exits = as_flag(is_hidden) ?? true;
}

/// Whether `set_noshow_obvious` hides its exits.
/// `() -> bool`
fn query_noshow_obvious() {
    this.hides_exits
}

/// Sets what one reads on trying a direction, or any of an array of them, in which there is no exit.
/// `(name | array, string | function) -> ()`
fn set_no_exit_msg(verbs, text) {
    for verb in as_array(verbs) {
        this.no_exit_texts[verb] = text;
        add_cmd_item("", verb, || notify_fail(as_line(value_of(text))));
    }
}

/// Takes back what `set_no_exit_msg` said of a direction, or of an array of them.
/// `(name | array) -> ()`
fn remove_no_exit_msg(verbs) {
    for verb in as_array(verbs).filter(|verb| verb in this.no_exit_texts) {
        this.no_exit_texts.remove(verb);
        remove_cmd_item("", verb);
    }
}

/// What `set_no_exit_msg` said of that direction, or `()`.
/// `(string) -> string?`
fn query_no_exit_msg(verb) {
    value_of(this.no_exit_texts[verb])
}

/// The directions that `set_no_exit_msg` has a text for.
/// `() -> array`
fn query_no_exit_msgs() {
    this.no_exit_texts.keys()
}

/// The path that an exit leads to, or `()` if there is no such exit. For a square, it is that of its grid.
/// `(string) -> name?`
fn query_exit(verb) {
    if verb in this.exits { target_of(this.exits[verb]).path }
}

/// The verbs of all its exits, the hidden ones too.
/// `() -> array`
fn query_exits() {
    this.exits.keys()
}

/// The same as `query_exits`.
/// `() -> array`
fn query_exit_cmds() {
    query_exits()
}

/// The paths that its exits lead to, in the order of `query_exits`.
/// `() -> array`
fn query_exit_rooms() {
    query_exits().map(|verb| query_exit(verb))
}

/// The verbs of the exits that are not hidden.
/// `() -> array`
fn query_obvious_exits() {
    if this.hides_exits {
        []
    } else if this.hidden.is_empty() {
        this.exits.keys()
    } else {
        this.exits.keys().filter(|verb| verb !in this.hidden || as_flag(value_of(this.hidden[verb])) != true)
    }
}

/// The fatigue that an exit costs, or `()` if there is no such exit.
/// `(string) -> int?`
fn query_tired_exit(verb) {
    if verb in this.exits { fatigue_of(verb, this.exits[verb]) }
}

/// A text that tells it from every other room, and is the same after a reboot: its path, and for a square "path:x,y".
/// `() -> string`
fn query_address() {
    file_name(this)
}

/// The `query_address` of the room that an exit leads to, or `()`. Nothing is loaded.
/// `(string) -> name?`
fn query_exit_address(verb) {
    if verb in this.exits { address_of(target_of(this.exits[verb])) }
}

/// The room that an exit leads to, loaded if need be; or `()` if there is no such exit. Each move asks
/// this after the check, so override it to send `this_player()` elsewhere, as to a copy of their own.
/// `(string) -> name | object?`
fn load_room(verb) {
    if verb in this.exits { find_target(target_of(this.exits[verb])) }
}

/// Leads the calling living through an exit. It is `false` if there is no such exit.
/// `(string) -> bool`
fn use_exit(verb) {
    verb in this.exits && send_through(previous_object(), verb)
}

/// Leads a living through an exit that is there, or tells it why not.
/// `(object, name) -> bool`
protected fn send_through(traveller, verb) {
    let way = this.exits[verb];
    let fatigue = if way.fatigue == 0 { 0 } else { fatigue_of(verb, way) };
    let told = if way.check != () { query_told(traveller) };
    let veto = if fatigue > 0 && is_too_tired(traveller, fatigue) {
        "You are too tired to go that way. Rest a while."
    } else {
        answers::veto(`the check of the exit "${verb}"`, value_of(way.check))
    };
    if veto == true && query_told(traveller) > told {
        return true;
    }
    // Loaded here, since a room may lead into its own area's private folder.
    let outcome = if veto == false { exit_move(verb, if told == () { load_room(verb) } else { room_beyond(verb, way) }, traveller) } else { MOVE_VETOED };
    if outcome == MOVE_OK && fatigue > 0 {
        traveller.add_fatigue(-fatigue);
    } else if outcome != MOVE_OK && outcome != MOVE_REFUSED {
        tell_object(traveller, if type_of(veto) == "string" { as_line(veto) } else { "Something bars the way.\n" });
    }
    true
}

/// Moves one whom an exit has let pass, and gives what `move_living` gave. Override it to act before or after.
/// `(name, name | object, object?) -> name`
protected fn exit_move(verb, room, traveller) {
    (traveller ?? this_player()).move_living(verb, room)
}

/// The line that lists the exits.
/// `() -> string`
protected fn describe_exits() {
    let verbs = query_obvious_exits();
    switch verbs.len() {
        0 => if this.hides_exits { "" } else { "There are no obvious exits.\n" },
        1 => `There is one obvious exit: ${verbs[0]}.` + "\n",
        _ => `There are ${number_word(verbs.len())} obvious exits: ${and_list(verbs)}.` + "\n",
    }
}

/// A path, a room or `[path, x, y]`, as `#{ path, square }`.
protected fn read_target(where) {
    let kinds = as_array(where).map(|part| type_of(part));
    if type_of(where) == "string" {
        #{ path: resolve_path(where) }
    } else if kinds == ["string", "i64", "i64"] {
        #{ path: resolve_path(where[0]), square: where.extract(1) }
    } else if type_of(where) == "object" {
        let square = if inherits(where, "/std/grid") { where.query_square() };
        #{ path: if square == () { file_name(where) } else { file_name(where).split("#")[0] }, square: square }
    } else {
        throw `a way leads to a path, a room, or a square such as ["./moor", 12, 40], not ${inspect(where)}`;
    }
}

/// The room that `read_target` gave, loaded if need be. It is `()` for a square that a quota cannot pay for.
protected fn find_target(target) {
    let room = load_object(target.path);
    if target.square == () {
        return room;
    }
    if !inherits(room, "/std/grid") {
        throw `${target.path} has no squares, since it does not inherit /std/grid`;
    }
    room.find_square(target.square[0], target.square[1])
}

/// The `query_address` of the room that `read_target` gave.
protected fn address_of(target) {
    let path = target.path;
    if path?.ends_with(".rhai") == true {
        path = path.sub_string(0, path.len() - ".rhai".len());
    }
    if target.square == () { path } else { `${path}:${target.square[0]},${target.square[1]}` }
}

// A check that has removed or turned its exit still lets this traveller through the old one.
private fn room_beyond(verb, way) {
    let now = this.exits[verb];
    if now != () && (type_of(way.path) == "Fn" || now.path == way.path) { load_room(verb) } else { find_target(target_of(way)) }
}

// A function that gives () leads nowhere for now.
private fn target_of(way) {
    if type_of(way.path) != "Fn" {
        return way;
    }
    let where = value_of(way.path);
    if where == () { #{} } else { read_target(where) }
}

private fn fatigue_of(verb, way) {
    let fatigue = value_of(way.fatigue) ?? 0;
    if type_of(fatigue) != "i64" {
        throw `the function for the fatigue of the exit "${verb}" gave ${inspect(fatigue)}; give a whole number`;
    }
    fatigue
}

private fn is_too_tired(traveller, fatigue) {
    (traveller.query_fatigue() ?? fatigue) < fatigue && game::rules().find_vital("fatigue") != ()
}
