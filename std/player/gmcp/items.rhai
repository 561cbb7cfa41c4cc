// Things as GMCP's Char.Items tells of them. /std/player/gmcp imports this.

/// The most things that one list holds.
const MOST_ITEMS = 200;

/// What `viewer` sees beside them.
fn in_sight(viewer) {
    let room = environment(viewer);
    if room != () && can_see(viewer) { listed(all_inventory(room).extract(0, MOST_ITEMS + 1) - [viewer]) } else { [] }
}

/// A mapping from each thing's id to its `#{ id, name, attrib }`.
fn describe(things, viewer) {
    let described = mapping();
    for thing in things.extract(0, MOST_ITEMS) {
        // One broken thing must not cost the player the whole list.
        let item = isolate(|| #{ id: id_of(thing), name: thing.query_art_name(viewer) ?? "something", attrib: attributes(thing, viewer) });
        if item != () {
            described[item.id] = item;
        }
    }
    described
}

/// Its clone number, which tells nothing of its file.
fn id_of(thing) {
    file_name(thing).split("#")[-1]
}

private fn attributes(thing, viewer) {
    if living(thing) {
        return if player_name(thing) == () { "m" } else { "x" };
    }
    let letters = "";
    if inherits(thing, "/std/armour") {
        letters += if thing.query_worn() == () { "W" } else { "w" };
    }
    if thing.query_wielded() != () {
        letters += "l";
    }
    if inherits(thing, "/std/heap") {
        letters += "g";
    }
    if inherits(thing, "/std/container") {
        letters += if inherits(thing, "/std/corpse") { "cd" } else { "c" };
    }
    if environment(thing) != viewer && (as_flag(thing.query_prop(OBJ_M_NO_GET)) ?? false) == false {
        letters += "t";
    }
    letters
}
