// Rooms as GMCP's Room.Info tells of them. /std/player/gmcp imports this.

const ABBREVIATIONS = #{
    north: "n", south: "s", east: "e", west: "w", up: "u", down: "d",
    northeast: "ne", northwest: "nw", southeast: "se", southwest: "sw",
};
// A prime, and the largest id that a client's map can hold.
const LARGEST_NUMBER = 2147483647;

/// The number of the room at an absolute path, from 1 up. It depends on the path alone, so it
/// needs no room to be loaded and is the same after a reboot.
fn number_of(path) {
    let name = if path.ends_with(".rhai") { path.sub_string(0, path.len() - 5) } else { path };
    let number = 0;
    for character in name {
        number = (number * 16777619 + character.to_int()) % LARGEST_NUMBER;
    }
    number + 1
}

/// All that Room.Info is made from, or `()` if `viewer` is nowhere. It is cheap to compare.
fn view(viewer) {
    let room = environment(viewer);
    if room == () {
        return ();
    }
    #{
        path: room.query_address() ?? file_name(room),
        name: if can_see(viewer) { room.short() ?? "somewhere" } else { "darkness" },
        is_inside: as_flag(room.query_prop(ROOM_I_INSIDE)) == true,
        exits: (room.query_obvious_exits() ?? []).map(|verb| [verb, room.query_exit_address(verb) ?? room.query_exit(verb) ?? ""]),
    }
}

/// The data of Room.Info.
fn info(view) {
    let exits = #{};
    for way in view.exits {
        exits[ABBREVIATIONS[way[0]] ?? way[0]] = number_of(way[1]);
    }
    #{
        num: number_of(view.path),
        name: capitalize(view.name),
        area: area_of(view.path),
        environment: if view.is_inside { "Indoors" } else { "Outdoors" },
        coords: "",
        exits: exits,
        details: [],
    }
}

// "/d/village/inn" is in "Village".
private fn area_of(path) {
    let folders = path.split("/");
    if folders.len() > 3 && folders[1] in ["d", "w"] { capitalize(folders[2]) } else { "Elsewhere" }
}
