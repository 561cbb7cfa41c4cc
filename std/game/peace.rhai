// The part of /std/game that says where jailed players wait.
//
//     set_jail_room("/d/station/brig");

import "/std/paths" as paths;

static let jail_room = "/std/player/jail";

/// Names the room to which `jail` sends players. Give it ROOM_M_NO_ATTACK; no exit lets a prisoner out.
/// `(name) -> ()`
protected fn set_jail_room(path) {
    this.jail_room = paths::existing_script(path);
}

/// The path of the room where jailed players wait.
fn query_jail_room() {
    this.jail_room
}
