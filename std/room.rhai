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
// `add_object`, and ./object/scenery of `add_item` and `add_cmd_item`.
//
// A room is lit, unless it has `add_prop(ROOM_I_LIGHT, 0)`, and holds any amount. It resets
// about every 90 minutes: it is restocked, and its `reset_room` runs.
// /secure/game says which rooms are start locations.

inherit "/std/container";
inherit "./room/exits";
inherit "./room/stock";

const SECONDS_BETWEEN_CATCH_UPS = 60;

// What each object adds to the description.
static let added_descs = mapping();
static let caught_up_at = 0;

protected nomask fn create_container() {
    set_resources(0);
    add_prop(OBJ_I_PROPER_NAME, true);
    add_prop(ROOM_I_LIGHT, 1);
    enable_reset();
    create_room();
}

/// Define this to set the room up.
protected fn create_room() {}

protected nomask fn reset_container() {
    for place in ([this] + all_inventory()).filter(|ob| query_lasting(ob) != ()) {
        retry_waiting(place);
    }
    restock();
    reset_room();
}

/// Define this to renew the room at each reset.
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
    }
}

/// A file that defines this must call it in `super`: a reload takes away the exits that doors made.
protected fn reloaded() {
    call_other(all_inventory(), "hang_door");
}

/// Whether one can see here, by its own light or by that of something in it.
fn is_lit() {
    (query_prop(ROOM_I_LIGHT) ?? 0) > 0 || all_inventory().some(|thing| (thing.query_prop(OBJ_I_LIGHT) ?? 0) > 0)
}

/// Adds a text, or a function that gives one, to the description on behalf of the calling
/// object. It replaces that object's last one, and goes when the object is destructed.
fn add_my_desc(text) {
    this.added_descs[previous_object() ?? this] = text;
}

/// Takes away what the calling object added with `add_my_desc`.
fn remove_my_desc() {
    this.added_descs.remove(previous_object() ?? this);
}

/// Its title. Without `set_short` or `set_name` it is "a nameless room".
fn short() {
    let text = super::short();
    if text == "thing" && query_name() == () { "a nameless room" } else { text }
}

/// Its title, description and exits, and what is here beside `viewer`.
fn long(viewer) {
    if is_lit() { title() + super::long(viewer) } else { describe_darkness() }
}

/// As `long`, without the description.
fn glance(viewer) {
    if is_lit() { title() + describe_contents(viewer) } else { describe_darkness() }
}

/// What a player reads in place of the room when it is dark. The exits can still be felt for.
protected fn describe_darkness() {
    "It is too dark to see.\n" + describe_exits()
}

protected fn describe_contents(viewer) {
    let text = "";
    for adder in this.added_descs {
        text += bystander(|| added_line(adder)) ?? "";
    }
    text += describe_exits();
    let livings = all_livings();
    let things = listed(all_inventory() - livings);
    if !things.is_empty() {
        text += capitalize(describe_things(things)) + if are_several(things) { " are here.\n" } else { " is here.\n" };
    }
    let others = listed(livings - [viewer]);
    if !others.is_empty() {
        text += capitalize(viewer.describe_company(others) ?? describe_things(others)) + if others.len() > 1 { " are here.\n" } else { " is here.\n" };
    }
    text
}

private fn added_line(adder) {
    let longest = 20000;
    let line = value_of(this.added_descs[adder]) ?? "";
    if type_of(line) != "string" || line.bytes() > longest {
        throw `${file_name(adder).split("#")[0]}.rhai: what ${file_name(adder)} gave to add_my_desc must be a string of at most ${longest} bytes`;
    }
    if line != "" { as_line(line) }
}

private fn title() {
    colour("bold", as_line(capitalize(short())))
}
