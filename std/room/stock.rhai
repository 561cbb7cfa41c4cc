// The part of /std/room that fills it with creatures and things, and replaces them
// at each reset.
//
//     add_npc("./goose", 3);
//     add_npc("./guard", 1, |guard| guard.set_aggressive(true));
//     add_object("./bucket");
//     add_object("./key", 1, "under mat");
//     add_transport("./ferry");
//
// What CRP cannot pay for, or whose file is faulty, is left out until the next reset.

const LANDING = "/std/transport/landing";

// How many of each path the room should have.
static let wanted_npcs = #{};
static let wanted_things = #{};
// The function or the sub-location for each path that has one.
static let setups = #{};
// The creatures that it has made of each path. A reload leaves these, as they hold objects.
static let npcs = #{};
static let transports = [];

/// Keeps `count` creatures of that file alive, or one. One that wanders off is not replaced, but a pet that finds an owner is.
/// `setup`, if given, is a function that gets each new one before it comes in.
/// `(name, int?, function | name?) -> ()`
protected fn add_npc(path, count, setup) {
    let path = blueprint_name(path);
    this.wanted_npcs[path] = count ?? 1;
    note_setup(path, setup);
    stock_npcs(path);
}

/// Keeps `count` things of that file here, or one. One that is carried off is replaced.
/// `setup`, if given, is as for `add_npc`, or is the sub-location where they lie.
/// `(name, int?, function | name?) -> ()`
protected fn add_object(path, count, setup) {
    let path = blueprint_name(path);
    this.wanted_things[path] = count ?? 1;
    note_setup(path, setup);
    stock_things(path);
}

/// Brings in `count` clones of that file, or one, which are not replaced. It tells the room `text`
/// for each, if that is given, and gives those that could be made.
/// `(name, int?, string?) -> array`
protected fn room_add_object(path, count, text) {
    let made = [];
    for turn in 0..max(count ?? 1, 1) {
        let thing = clone(path);
        if thing != () {
            tell_room(this, if text != () { as_line(text) });
            thing.move(this, true);
            made.push(thing);
        }
    }
    made - [()]
}

/// Lets players board a /std/transport that has this room among its stops.
/// `(name) -> ()`
protected fn add_transport(path) {
    let path = blueprint_name(path);
    this.transports += [path] - this.transports;
    stock_landings();
}

/// Replaces the creatures that are dead and the things that are missing.
/// `() -> ()`
protected fn restock() {
    for path in this.wanted_npcs.keys() {
        stock_npcs(path);
    }
    for path in this.wanted_things.keys() {
        stock_things(path);
    }
    mend_landings();
}

/// Tries again for a landing that a broken transport or a quota has left it without, since travellers cannot wait for a reset.
protected fn mend_landings() {
    if !this.transports.is_empty() {
        stock_landings();
    }
}

/// Whether `restock` would find nothing to replace.
protected fn is_fully_stocked() {
    this.wanted_npcs.keys().all(|path| living_npcs(path).len() >= this.wanted_npcs[path])
        && this.wanted_things.keys().all(|path| count_here(path) >= this.wanted_things[path])
}

/// Gives each transport of `add_transport` its landing, and takes away any other.
protected fn stock_landings() {
    let landings = all_inventory().filter(|thing| inherits(thing, LANDING));
    let served = landings.map(|landing| landing.query_transport_file());
    for landing in landings.filter(|landing| landing.query_transport_file() !in this.transports) {
        destruct(landing);
    }
    for path in this.transports - served {
        // The transport is loaded with this room's rights.
        bystander(|| clone(LANDING).serve(path, || load_object(path)));
    }
}

private fn note_setup(path, setup) {
    if type_of(setup) !in ["()", "Fn", "string"] {
        throw `after the count comes a function or a sub-location such as "on table", not ${inspect(setup)}`;
    }
    if setup != () {
        this.setups[path] = setup;
    }
}

private fn living_npcs(path) {
    (this.npcs[path] ?? []).filter(|npc| npc != () && !(inherits(npc, "/std/pet") && npc.query_owner() != ()))
}

private fn stock_npcs(path) {
    let alive = living_npcs(path);
    for missing in alive.len()..this.wanted_npcs[path] {
        alive.push(bring(path));
    }
    this.npcs[path] = alive;
}

// Units are counted, since heaps merge into one object. What a player has hidden is as good as carried off.
private fn count_here(path) {
    all_inventory()
        .filter(|thing| file_name(thing).starts_with(path + "#") && thing.query_prop(OBJ_S_HIDDEN_BY) == ())
        .reduce(|sum, thing| sum + (thing.num_heap() ?? 1), 0)
}

private fn stock_things(path) {
    for missing in count_here(path)..this.wanted_things[path] {
        bring(path);
    }
}

private fn bring(path) {
    let setup = this.setups[path];
    bystander(|| {
        let made = clone(path);
        if type_of(setup) == "string" {
            made.set_subloc(this.find_subloc(setup) ?? throw `this room has no sub-location "${setup}"; call add_subloc first`);
        } else if setup != () && made != () {
            setup.call(made);
        }
        made.move(this, true);
        made
    })
}

private fn blueprint_name(path) {
    let path = resolve_path(path);
    if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path }
}
