// A large area whose rooms are made from a text map as players walk into them, and go again when left.
//
//     inherit "/std/grid";
//
//     fn create_grid() {
//         set_map("./moor.txt");
//         add_terrain(".", #{ short: "Open moor", long: "Heather stretches away." });
//         add_terrain("~", #{ barrier: "The tarn is too deep." });
//         add_site(4, 0, "./gate");
//     }
//
// Each character of the map is a square, and 0,0 is its top left corner. A room leads into the
// grid with `add_exit(["./moor", 4, 1], "south")`.
//
// The blueprint has the map, and each square is a clone. `create_grid` runs in all of them, as `create_room`
// would, and `create_square` then adds what one square has alone. ./grid/idling tells when a square goes.
// A file that defines `init`, `leave_inv` or `reloaded` must call the one in `super`. See /doc/examples/grid/heath.

inherit "/std/room";
inherit "./grid/idling";
inherit "./grid/map";
import "/std/game/lists" as lists;

const TERRAIN_FACTS = #{
    short: ["string", "Fn"], long: ["string", "Fn"], barrier: ["string", "Fn"], fatigue: ["i64", "Fn"], items: "map", props: "map",
};
const STEPS = [
    ["north", 0, -1], ["northeast", 1, -1], ["east", 1, 0], ["southeast", 1, 1],
    ["south", 0, 1], ["southwest", -1, 1], ["west", -1, 0], ["northwest", -1, -1],
];

static let terrains = #{};
static let has_diagonals = true;
static let view_radius = 5;
// In a square: its [x, y], and #{ version, symbol, items, props } of what the map gave it.
static let square = ();
static let furniture = ();

protected nomask fn create_room() {
    create_grid();
    if !is_clone(this) && MASTER != "/std/grid" {
        read_map();
        set_short(this.query_short() ?? "The whole of a grid");
        set_long(|| `Its map is ${query_map_size()[0]} squares wide and ${query_map_size()[1]} high. "square <x> <y>" takes a wizard to one.`);
    }
}

/// Define this to name the map and its terrains. It runs in the blueprint and in each square.
/// `() -> ()`
protected fn create_grid() {}

/// Define this to add to one square, whose character in the map is `symbol`. It runs again when the file or the map changes.
/// `(int, int, name?) -> ()`
protected fn create_square(x, y, symbol) {}

/// Says what a character of the map stands for. It has a `short` or a `barrier`, and the other facts are optional:
/// - `short`, `long`: the title and the description, or functions that give them.
/// - `barrier`: no one can go there, and this is what they read on trying.
/// - `fatigue`: what it costs to step there.
/// - `items`: a map of scenery, from each name to its text.
/// - `props`: a map of properties, such as `#{ room_i_type: ROOM_IN_WATER }`.
/// `(name, map) -> ()`
protected fn add_terrain(symbol, facts) {
    if !is_clone(this) {
        if type_of(symbol) != "string" || symbol.len() != 1 || escape_controls(symbol) != symbol || symbol in "\t\n" {
            throw `a terrain is one character of the map, as in add_terrain(".", #{ short: "Open moor" }), not ${inspect(symbol)}`;
        }
        lists::check_facts(`the terrain "${symbol}"`, facts, TERRAIN_FACTS);
        if ("short" in facts) == ("barrier" in facts) {
            throw `the terrain "${symbol}" needs either a "short" or a "barrier"`;
        }
    }
    this.terrains[symbol] = facts;
}

/// With `false`, squares have exits only to the north, east, south and west.
/// `(flag?) -> ()`
protected fn set_diagonals(has_diagonals) {
    this.has_diagonals = as_flag(has_diagonals) ?? true;
}

/// Sets how many squares `map` shows on each side of the player, up to 30. It is 5 unless set, and at 0 there is no map.
/// `(int) -> ()`
protected fn set_view(radius) {
    if type_of(radius) != "i64" || radius !in 0..=30 {
        throw `the view of a grid is from 0 to 30 squares, not ${inspect(radius)}`;
    }
    this.view_radius = radius;
}

/// Its `[x, y]`. The blueprint has none.
/// `() -> array?`
fn query_square() {
    this.square
}

/// The room at those coordinates, made if need be; or `()` if a quota cannot pay. Where no one can go, it is an error.
/// `(int, int) -> object?`
nomask fn find_square(x, y) {
    if is_clone(this) {
        return whole().find_square(x, y);
    }
    refresh_map();
    if !is_open(x, y) {
        throw `${MASTER} has no square to stand on at ${inspect(x)},${inspect(y)}; its map is ${query_map_size()[0]} wide and ${query_map_size()[1]} high, from 0,0`;
    }
    let site = query_site(x, y);
    if site != () {
        return load_object(site);
    }
    atomic(|| {
        let room = call_other(REGISTER, "find", x, y) ?? clone(MASTER);
        room.become_square(x, y);
        room
    })
}

/// For the blueprint: makes it the square at those coordinates, as the map now has it.
nomask fn become_square(x, y) {
    if previous_object() != whole() {
        throw "only its blueprint may place a square";
    }
    this.square = [x, y];
    call_other(REGISTER, "enter", x, y);
    follow_map();
}

/// For a square, "path:x,y".
/// `() -> string`
fn query_address() {
    if this.square == () { super::query_address() } else { this.address_of(#{ path: MASTER, square: this.square }) }
}

/// For /std/player: how to find it again, once it has gone.
/// `(object) -> any?`
fn query_way_back(player) {
    this.square
}

/// For /std/player, on the blueprint: the square that `query_way_back` meant, if one can still stand there.
/// `(object, any) -> object?`
fn find_way_back(player, way) {
    refresh_map();
    if is_open(way[0], way[1]) { find_square(way[0], way[1]) }
}

/// The part of the map around it, with "@" for the viewer.
/// `(object?) -> string?`
fn query_map(viewer) {
    if this.square != () && this.view_radius > 0 {
        follow_map();
        whole().draw_map(this.square[0], this.square[1], this.view_radius)
    }
}

/// As in any room, by the map as it is now. An override must call `super`.
/// `(string) -> bool`
fn use_exit(verb) {
    if this.square != () && STEPS.some(|step| step[0] == verb) {
        follow_map();
    }
    super::use_exit(verb)
}

/// Offers wizards the verb "square".
protected fn init() {
    super::init();
    if rank_of(this_player()) > RANK_MORTAL {
        add_action(do_square, "square");
    }
}

/// Gives a square what its file now says.
protected fn reloaded() {
    if this.square != () {
        furnish();
    } else if !is_clone(this) {
        read_map();
    }
    super::reloaded();
}

/// For ./grid/map: the characters that are terrains.
protected fn query_symbols() {
    this.terrains.keys()
}

private fn whole() {
    load_object(MASTER)
}

private fn is_open(x, y) {
    query_site(x, y) != () || "short" in (this.terrains[query_symbol(x, y) ?? ""] ?? #{})
}

private fn follow_map() {
    if whole().refresh_map() != this.furniture?.version {
        furnish();
    }
}

private fn furnish() {
    let grid = whole();
    let x = this.square[0];
    let y = this.square[1];
    let version = grid.refresh_map();
    let symbol = grid.query_symbol(x, y);
    // One who stands where the map now has a barrier, or nothing, can still walk off.
    let terrain = this.terrains[symbol ?? ""] ?? #{};
    unfurnish();
    this.furniture = #{ version: version, items: (terrain.items ?? #{}).keys(), props: #{} };
    set_short(terrain.short ?? this.query_short());
    set_long(terrain.long ?? if "short" in terrain { "Nothing stands out here." } else { this.query_long() });
    for name in this.furniture.items {
        add_item(name, terrain.items[name]);
    }
    for name in (terrain.props ?? #{}).keys() {
        this.furniture.props[name] = this.query_prop_setting(name);
        add_prop(name, terrain.props[name]);
    }
    for step in STEPS.filter(|step| this.has_diagonals || step[1] == 0 || step[2] == 0) {
        link(grid, step[0], x + step[1], y + step[2]);
    }
    take_as_stock(|| create_square(x, y, symbol));
}

private fn unfurnish() {
    if this.furniture == () {
        return;
    }
    remove_item(this.furniture.items);
    for name in this.furniture.props.keys() {
        let before = this.furniture.props[name];
        if before == () { remove_prop(name); } else { add_prop(name, before); }
    }
    for step in STEPS {
        remove_exit(step[0]);
        this.remove_no_exit_msg(step[0]);
    }
}

private fn link(grid, verb, x, y) {
    let site = grid.query_site(x, y);
    let terrain = this.terrains[grid.query_symbol(x, y) ?? ""] ?? #{};
    if site != () || "short" in terrain {
        add_exit(site ?? [MASTER, x, y], verb, (), terrain.fatigue);
    } else if "barrier" in terrain {
        this.set_no_exit_msg(verb, terrain.barrier);
    }
}

private fn do_square(arg) {
    let at = sscanf((arg ?? "").split(",").join(" "), "%d %d");
    if at.len() != 2 {
        return notify_fail(if this.square == () { "" } else { `This is ${this.square[0]},${this.square[1]}. ` } + "To go to a square, type \"square <x> <y>\".\n");
    }
    let room = whole().find_way_back(this_player(), at);
    room != () && this_player().move_living("X", room, true) == MOVE_OK || notify_fail("There is no square to stand on there.\n")
}
