// The part of /std/room that fills it with creatures and things, and replaces them
// at each reset.
//
//     add_npc("./goose", 3);
//     add_object("./bucket");
//
// What CRP cannot pay for, or whose file is faulty, is left out until the next reset.

// How many of each path the room should have.
static let wanted_npcs = #{};
static let wanted_things = #{};
// The creatures that it has made of each path. A reload leaves these, as they hold objects.
static let npcs = #{};

/// Keeps `count` creatures of that file alive, or one. One that wanders off is not replaced.
protected fn add_npc(path, count) {
    let path = blueprint_name(path);
    this.wanted_npcs[path] = count ?? 1;
    stock_npcs(path);
}

/// Keeps `count` things of that file here, or one. One that is carried off is replaced.
protected fn add_object(path, count) {
    let path = blueprint_name(path);
    this.wanted_things[path] = count ?? 1;
    stock_things(path);
}

/// Replaces the creatures that are dead and the things that are missing.
protected fn restock() {
    for path in this.wanted_npcs.keys() {
        stock_npcs(path);
    }
    for path in this.wanted_things.keys() {
        stock_things(path);
    }
}

private fn stock_npcs(path) {
    let alive = (this.npcs[path] ?? []).filter(|npc| npc != ());
    for missing in alive.len()..this.wanted_npcs[path] {
        alive.push(bring(path));
    }
    this.npcs[path] = alive;
}

private fn stock_things(path) {
    // Units are counted, since heaps merge into one object.
    let here = all_inventory()
        .filter(|thing| file_name(thing).starts_with(path + "#"))
        .reduce(|sum, thing| sum + (thing.num_heap() ?? 1), 0);
    for missing in here..this.wanted_things[path] {
        bring(path);
    }
}

private fn bring(path) {
    bystander(|| {
        let made = clone(path);
        made.move(this, true);
        made
    })
}

private fn blueprint_name(path) {
    let path = resolve_path(path);
    if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path }
}
