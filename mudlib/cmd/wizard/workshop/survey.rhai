// For the workshop: the names and exits of rooms, of which any may be broken.

inherit "./part";

// Loading more rooms than this in one task would keep players waiting.
const ROOMS_AT_ONCE = 8;
const MOST_EXITS = 50;
const MOST_RUNAWAYS = 100;
const RAN_AWAY = "It takes too long to load or to describe. Is a loop in it endless?";

// The state of each room that ran away. To try it again unchanged would only repeat the wait and the error.
static let runaways = #{};

protected fn value_for(question) {
    let rooms = [];
    for path in question.paths.extract(0, ROOMS_AT_ONCE) {
        let key = `${path}`;
        if question.retries != true && key in this.runaways && this.runaways[key] == state_of(path) {
            rooms.push(broken(path, RAN_AWAY));
            continue;
        }
        this.runaways.remove(key);
        let room = bystander(|| survey(path));
        rooms.push(room ?? broken(path, RAN_AWAY));
        if room == () {
            if this.runaways.len() < MOST_RUNAWAYS {
                this.runaways[key] = state_of(path);
            }
            // What follows it would get less than its due.
            break;
        }
    }
    rooms
}

private fn state_of(path) {
    try {
        return #{ source: read_file(script_file(path)), is_loaded: find_object(path) != () };
    } catch {
        // It may not be read.
    }
}

private fn survey(path) {
    try {
        require_read(script_file(path));
        return atomic(|| describe(path, if "#" in path { find_object(path) } else { load_object(path) }));
    } catch (problem) {
        return broken(path, gist_of(problem));
    }
}

private fn describe(path, room) {
    if !inherits(room, "/std/room") {
        throw if room == () { "It is gone, or destructs itself as it loads." } else { "It is not a room." };
    }
    let exits = #{};
    for verb in room.query_exits().extract(0, MOST_EXITS) {
        exits[verb] = room.query_exit(verb);
    }
    #{ path: path, name: as_label(room.short() ?? name_of(path)), exits: known(exits) }
}

// Its source still tells where it leads, so the rooms beyond it are drawn.
private fn broken(path, problem) {
    let exits = #{};
    try {
        let file = script_file(path);
        for exit in call_other(ROOM_SOURCE, "written_exits", read_file(file) ?? "").extract(0, MOST_EXITS) {
            exits[exit.verb] = resolve_path(exit.path, folder_of(file));
        }
    } catch {
        // It may not be read, or the rest is too broken to follow.
    }
    #{ path: path, name: as_label(name_of(`${path}`)), exits: known(exits), problem: as_label(problem) }
}

// Those that lead somewhere now, each to the name of a blueprint.
private fn known(exits) {
    let known = #{};
    for verb in exits.keys().filter(|verb| type_of(exits[verb]) == "string") {
        let path = exits[verb];
        known[as_label(verb)] = if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path };
    }
    known
}
