// A place, with exits to others. A room is used as its blueprint, and is loaded
// when someone first walks in.
//
//     inherit "/std/room";
//
//     fn create_room() {
//         set_short("Before the gate");
//         set_long("The road ends at a gate of black iron.\n");
//         add_item(["gate", "iron gate"], "Its bars are as thick as your wrist.\n");
//         add_exit("./road", "south");
//         add_npc("./guard", 2);
//     }
//
// ./room/exits tells of checks, fatigue and hidden exits, ./room/stock of `add_npc` and
// `add_object`, and ./object/scenery of `add_item` and `add_cmd_item`. `man places` has the rest.
//
// A room is lit, unless it has `add_prop(ROOM_I_LIGHT, 0)`, and holds any amount. It resets
// about every 90 minutes: it is restocked, and its `reset_room` runs.
// /secure/game says which rooms are start locations.

inherit "/std/container";
inherit "./room/additions";
inherit "./room/exits";
inherit "./room/herbs";
inherit "./room/stock";
inherit "./room/sublocs";
inherit "./room/tells";
import "/std/game/current" as game;

const SECONDS_BETWEEN_CATCH_UPS = 60;
const SKY = "/std/room/sky";

static let caught_up_at = 0;
// Whether ROOM_I_TYPE may be water or air, and whether ROOM_S_CLIMATE has been set. They spare each move and look a question.
static let may_be_fluid = false;
static let has_own_climate = false;

protected nomask fn create_container() {
    set_resources(0);
    add_prop(OBJ_I_PROPER_NAME, true);
    add_prop(ROOM_I_IS, true);
    add_prop(ROOM_I_LIGHT, 1);
    enable_reset();
    create_room();
}

/// Define this to set the room up.
/// `() -> ()`
protected fn create_room() {}

protected nomask fn reset_container() {
    for place in ([this] + all_inventory()).filter(|ob| query_lasting(ob) != ()) {
        retry_waiting(place);
    }
    restock();
    set_searched(0);
    reset_room();
}

/// Define this to renew the room at each reset.
/// `() -> ()`
protected fn reset_room() {}

/// Runs the resets that have fallen due, its own and those of all that is in it. It is
/// called when a player enters or looks around.
nomask fn catch_up() {
    // A busy room is not searched at every step. The date may also have been set back.
    if abs(time() - this.caught_up_at) >= SECONDS_BETWEEN_CATCH_UPS {
        this.caught_up_at = time();
        let things = [this] + deep_inventory();
        call_other(things, "reset_if_due");
        call_other(things, "wake_effect");
        call_other(this, "mend_landings");
    }
    start_tells();
}

/// A file that defines this must call it in `super`: a reload takes away the exits that doors made.
protected fn reloaded() {
    call_other(all_inventory(), "hang_door");
    call_other(this, "stock_landings");
    start_tells();
}

/// A room of water or air that defines this must call it in `super`.
/// `(object, object?) -> ()`
protected fn enter_inv(thing, from) {
    super::enter_inv(thing, from);
    if this.may_be_fluid {
        call_other("/std/room/elements", "receive", thing, from);
    }
}

/// Notes a new ROOM_I_TYPE. An override must call `super`.
/// `(any) -> bool | string?`
fn add_prop_room_i_type(kind) {
    // The driver warns of a value of the wrong kind.
    if type_of(kind) in ["i64", "bool"] && kind !in [ROOM_NORMAL, ROOM_IN_WATER, ROOM_UNDER_WATER, ROOM_IN_AIR, ROOM_BEACH] {
        call_other("/std/warnings", "warn_of", this,
            `has the ROOM_I_TYPE ${inspect(kind)}, which does nothing; use ROOM_NORMAL, ROOM_BEACH, ROOM_IN_WATER, ROOM_UNDER_WATER or ROOM_IN_AIR`);
    }
    this.may_be_fluid = kind != ROOM_NORMAL && kind != ROOM_BEACH;
}

/// Checks a new ROOM_S_CLIMATE. An override must call `super`.
/// `(any) -> bool | string?`
fn add_prop_room_s_climate(climate) {
    if climate != false && type_of(climate) != "Fn" {
        game::rules().query_climate(climate); // check: allow, since it throws for one that is unknown
    }
    this.has_own_climate = true;
}

/// An effect may lend it a type or a climate. An override must call `super`.
/// `(map?) -> ()`
protected fn effects_changed(lent) {
    super::effects_changed(lent);
    this.may_be_fluid = this.may_be_fluid || lent?.props?[ROOM_I_TYPE] != ();
    this.has_own_climate = this.has_own_climate || lent?.props?[ROOM_S_CLIMATE] != ();
}

/// The name of the weather here, such as "rain"; or `()` indoors, under water, and where there is no climate.
/// `() -> name?`
fn query_weather() {
    call_other(SKY, "find_weather", this)
}

/// Why a property such as ROOM_M_NO_STEAL forbids its deed here, as a line; or `()` if it does not.
/// `(name) -> string?`
fn query_objection(prop) {
    let value = as_flag(query_prop(prop));
    if value == true { "That cannot be done here.\n" } else if type_of(value) == "string" { as_line(value) }
}

/// The doors that are here.
/// `() -> array`
fn query_doors() {
    all_inventory().filter(|thing| inherits(thing, "/std/door"))
}

/// Define this to give the text that `map` shows here, if the room has no ROOM_S_MAP_FILE.
/// `(object?) -> string?`
fn query_map(viewer) {}

/// As for any object, unless the room has ROOM_I_NO_EXTRA_ITEM.
/// `(name | array, string | function) -> ()`
fn add_item(names, text) {
    if !is_set(ROOM_I_NO_EXTRA_ITEM) {
        super::add_item(names, text);
    }
}

/// As for any object, unless the room has ROOM_I_NO_EXTRA_ITEM.
/// `(name | array) -> ()`
fn remove_item(names) {
    if !is_set(ROOM_I_NO_EXTRA_ITEM) {
        super::remove_item(names);
    }
}

/// Whether one can see here, by its own light or by that of something in it.
/// `() -> bool`
fn is_lit() {
    (query_prop(ROOM_I_LIGHT) ?? 0) > 0 || all_inventory().some(|thing| (thing.query_prop(OBJ_I_LIGHT) ?? 0) > 0)
}

/// Its title. Without `set_short` or `set_name` it is "a nameless room".
/// `() -> string`
fn short() {
    let text = super::short();
    if text == "thing" && query_name() == () { "a nameless room" } else { text }
}

/// Its title, description and exits, and what is here beside `viewer`, who is `this_player()` if that is here.
/// To change only the description, override `query_long`.
/// `(object?) -> string`
fn long(viewer) {
    let viewer = viewer ?? if environment(this_player() ?? this) == this { this_player() };
    if is_lit() || needs_no_light(viewer) { title() + super::long(viewer) } else { describe_darkness() }
}

/// As `long`, without the description.
/// `(object?) -> string`
fn glance(viewer) {
    if is_lit() || needs_no_light(viewer) { title() + describe_contents(viewer) } else { describe_darkness() }
}

/// What a player reads in place of the room when it is dark. The exits can still be felt for.
/// `() -> string`
protected fn describe_darkness() {
    as_line(query_prop(ROOM_S_DARK_LONG) ?? "It is too dark to see.") + describe_sky() + describe_exits()
}

/// The sky, what has been added, the exits, and the things and livings that are here.
/// `(object?) -> string`
protected fn describe_contents(viewer) {
    let livings = all_livings();
    let text = describe_sky() + describe_additions() + describe_exits() + describe_lying(listed(all_inventory() - livings, viewer));
    let others = listed(livings - [viewer], viewer);
    if !others.is_empty() {
        text += capitalize(viewer.describe_company(others) ?? describe_things(others)) + if others.len() > 1 { " are here.\n" } else { " is here.\n" };
    }
    text
}

private fn needs_no_light(viewer) {
    type_of(viewer) == "object" && environment(viewer) == this && can_see(viewer)
}

private fn describe_sky() {
    if this.has_own_climate || game::rules().is_weather_told() { bystander(|| call_other(SKY, "show_sky")) ?? "" } else { "" }
}

private fn title() {
    colour("bold", as_line(capitalize(short())))
}
