// Stands for a /std/transport in the room of one of its stops. The room's `add_transport` makes it.

inherit "/std/object";

static let transport_file = ();
// Loads the transport with the room's rights.
static let loader = ();

protected nomask fn create_object() {
    set_resources(0);
    add_prop(OBJ_I_NO_SHOW, true);
    add_prop(OBJ_M_NO_GET, "It is meant to carry you.\n");
    set_short(|| (query_adjs() + [query_name() ?? "landing"]).join(" "));
    add_cmd_item("timetable", ["read", "examine"], || do_timetable(()));
}

/// For /std/room: moves it to the calling room, to stand for the transport in `file`.
nomask fn serve(file, loader) {
    if this.loader != () {
        throw "a landing serves only one transport";
    }
    let room = previous_object();
    this.transport_file = file;
    this.loader = loader;
    if transport().seconds_until(room) == () {
        throw `${file} is no /std/transport with a stop at ${room.query_address()}`;
    }
    move(room, true);
    room.add_my_desc(|| describe(), this);
}

/// The path of its transport.
fn query_transport_file() {
    this.transport_file
}

/// The names of its transport.
fn query_names() {
    transport().query_names() ?? []
}

/// The adjectives of its transport.
fn query_adjs() {
    transport().query_adjs() ?? []
}

/// The transport from outside, and its timetable.
fn long(viewer) {
    transport().describe_outside(environment(), viewer) ?? super::long(viewer)
}

protected fn init() {
    add_action(do_board, "board");
    add_action(do_enter, "enter");
    add_action(do_timetable, "timetable");
    transport().attend();
}

private fn transport() {
    if this.loader != () { value_of(this.loader) }
}

// The transport may have started afresh, or have lost this stop.
private fn describe() {
    transport().attend();
    if transport().seconds_until(environment()) != () { transport().describe_presence(environment()) }
}

private fn is_meant(phrase) {
    phrase == () || !match_items(phrase, [this]).is_empty()
}

// A refusal passes the line on, since another transport may be at the same stop.
private fn do_board(phrase) {
    if !is_meant(phrase) {
        return notify_fail("Board what?\n", 0);
    }
    let is_here = transport().seconds_until(environment()) == 0;
    let answer = transport().take_aboard(this_player());
    if answer != true && is_here {
        write(answer);
    }
    is_here || notify_fail(answer)
}

private fn do_enter(phrase) {
    phrase != () && is_meant(phrase) && do_board(phrase)
}

private fn do_timetable(phrase) {
    let landings = all_inventory(environment()).filter(|thing| inherits(thing, MASTER));
    let meant = if phrase == () { landings } else { match_items(phrase, landings).map(|found| found[0]) };
    for landing in meant {
        write(call_other(landing.query_transport_file(), "describe_timetable", this_player()));
    }
    !meant.is_empty() || notify_fail("Nothing of that name calls here.\n")
}
