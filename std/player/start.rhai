// The part of /std/player that knows where they enter the game.
//
//     this_player().set_temp_start_location("/d/forest/camp");
//
// A player who quits in a start location comes back there, unless a temporary one
// has been set as above. /secure/game lists the start locations.

let default_start = ();
let temporary_start = ();

/// The default start location where the player last quit, or `()`.
/// `() -> name?`
fn query_default_start_location() {
    this.default_start
}

/// Has the player start in the room at `path` from now on, until they quit in another start location. It is
/// `false`, and nothing changes, unless the game lists that room as a default start location.
/// `(name) -> bool`
fn set_default_start_location(path) {
    let is_listed = call_other(SECURITY, "is_default_start", path) == true;
    if is_listed {
        this.default_start = path;
    }
    is_listed
}

/// Has the player's next login, and only that one, begin in the room at an absolute path.
/// `()` takes that back. It does not make recover possible there.
/// `(name?) -> ()`
fn set_temp_start_location(path) {
    if path != () && (type_of(path) != "string" || !path.starts_with("/")) {
        throw `a start location is an absolute path, not ${inspect(path)}`;
    }
    this.temporary_start = path;
}

/// The path of the room where the next login begins, or `()` for the default one.
/// `() -> name?`
fn query_temp_start_location() {
    this.temporary_start
}

/// Puts the body in its temporary start location if that works, and else in its default one.
protected fn move_to_start() {
    let temporary = this.temporary_start;
    this.temporary_start = ();
    // Isolated: if no room loads the master finds another place, and the login must go on.
    if temporary == () || isolate(|| this.move_living("M", temporary, true)) != MOVE_OK {
        isolate(|| this.move_living("M", call_other(SECURITY, "query_start_room", this), true));
    }
}

/// If the player stands in a start location, has them come back to it.
protected fn remember_start() {
    let here = file_name(environment());
    if call_other(SECURITY, "is_default_start", here) == true {
        this.default_start = here;
    } else if call_other(SECURITY, "is_temporary_start", here) == true {
        this.temporary_start = this.temporary_start ?? here;
    }
}
