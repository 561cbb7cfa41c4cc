// The part of /std/game that has the game's name, its greeting and where players start.
//
//     set_game_name("Far Station");
//     set_greeting("The airlock of Far Station cycles open.");
//     set_start_room("/d/station/dock");

import "./fault" as fault;

static let game_name = ();
static let greeting = ();
static let wizard_word = "wizard";
static let start_rooms = ();
static let temporary_start_rooms = ();
// The game is making do with a file that names a room which is not there.
static let lacks_a_room = false;

/// Names the game. The greeting shows it, and so do lists of games, through MSSP.
/// `(string) -> ()`
protected fn set_game_name(name) {
    if type_of(name) != "string" || name.split().is_empty() || escape_controls(name) != name || "\n" in name {
        throw `the game's name is one line of text, as in set_game_name("Far Station"), not ${inspect(name)}`;
    }
    this.game_name = name;
}

/// Sets the first thing that a new connection reads. It may have several lines.
/// `(string) -> ()`
protected fn set_greeting(text) {
    if type_of(text) != "string" {
        throw `a greeting is a text, as in set_greeting("Welcome aboard."), not ${inspect(text)}`;
    }
    this.greeting = text;
}

/// Sets the word by which `who` marks those who run the game.
/// `(string) -> ()`
protected fn set_wizard_word(word) {
    if type_of(word) != "string" || word.split().is_empty() || escape_controls(word) != word || "\n" in word {
        throw `the word for a wizard is one line of text, as in set_wizard_word("staff"), not ${inspect(word)}`;
    }
    this.wizard_word = word;
}

/// Sets the room where new players begin, by its absolute path. Of an array they begin in the
/// first. Recover is possible in each, and a player who quits in one starts there from then on.
/// `(name | array) -> ()`
protected fn set_start_room(paths) {
    if paths == [] {
        throw `players need a room to start in, as in set_start_room("/d/station/dock")`;
    }
    this.start_rooms = room_paths(paths);
}

/// Sets further rooms where recover is possible. A player who quits in one starts there at the
/// next login only.
/// `(name | array) -> ()`
protected fn set_temporary_start_rooms(paths) {
    this.temporary_start_rooms = room_paths(paths);
}

/// The game's name.
/// `() -> string`
fn query_game_name() {
    this.game_name ?? from_older_file("NAME") ?? "rhaimud"
}

/// The first thing that a new connection reads.
/// `() -> string`
fn query_greeting() {
    this.greeting ?? (if this.game_name == () { from_older_file("GREETING") }) ?? `Welcome to ${query_game_name()}.`
}

/// The word by which `who` marks those who run the game.
/// `() -> string`
fn query_wizard_word() { this.wizard_word }

/// The paths of the default start locations. New players begin in the first.
/// `() -> array`
fn query_start_rooms() {
    let stated = if this.lacks_a_room { this.start_rooms?.filter(|path| file_exists(path + ".rhai")) } else { this.start_rooms };
    if stated != () && !stated.is_empty() {
        return stated;
    }
    let usual = from_older_file("DEFAULT") ?? ["/d/village/inn"];
    if stated != () || needs_last_rooms(usual) { last_rooms()?.start ?? usual } else { usual }
}

/// The paths of the temporary start locations.
/// `() -> array`
fn query_temporary_start_rooms() {
    this.temporary_start_rooms ?? (if is_standing_in() { last_rooms()?.temporary }) ?? from_older_file("TEMPORARY") ?? []
}

// The usual room will not do for a game that has none such, or whose own file is broken.
private fn needs_last_rooms(usual) {
    is_standing_in() || !usual.is_empty() && !file_exists(usual[0] + ".rhai")
}

private fn is_standing_in() {
    MASTER == "/std/game" && (load_object(SECURITY).is_game_file_broken() ?? false)
}

private fn last_rooms() {
    load_object(SECURITY).query_last_start_rooms() ?? ()
}

private fn room_paths(paths) {
    as_array(paths).map(|given| {
        if type_of(given) != "string" || !given.starts_with("/") {
            throw `a start room is an absolute path such as "/d/station/dock", not ${inspect(given)}`;
        }
        let path = resolve_path(given);
        path = if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path };
        if !file_exists(path + ".rhai") {
            fault::raise(`there is no ${path}.rhai to start in; write the room first`);
            this.lacks_a_room = true;
        }
        path
    })
}

// Games that are older than /secure/game have these as constants in two other files. An older master reads them itself.
private fn from_older_file(constant) {
    load_object(SECURITY).query_older_constant(constant) ?? ()
}
