// The way into the homes of one /std/home. Their street puts it up with `add_object("./door")`.
//
//     inherit "/std/home/door";
//
//     fn create_door() {
//         set_adj("green");
//         set_home("./cottage");
//     }
//
// Players type `home` for their own, and `visit <name>` for one where they are a guest. A
// `prevent_home(player)` that gives a text keeps a player out of their own, as until it is paid for.
// A file that defines `init` must call `super::init()`. See /doc/examples/home/door.

inherit "/std/object";

static let home_file = ();

protected nomask fn create_object() {
    set_resources(0);
    add_prop(OBJ_M_NO_GET, "It is firmly on its hinges.\n");
    create_door();
    add_name("door");
}

/// Define this to set the door up.
/// `() -> ()`
protected fn create_door() {}

/// Sets the file of the homes that it leads to.
/// `(name) -> ()`
protected fn set_home(path) {
    this.home_file = resolve_path(path);
}

/// Define this to keep a player from their own home, by giving the text of a refusal.
/// `(object) -> string?`
protected fn prevent_home(player) {}

/// Its description, and how to use it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + "By it you can go \"home\", or \"visit <name>\".\n"
}

/// Offers the door's verbs to players.
protected fn init() {
    super::init();
    if player_name(this_player()) != () {
        add_action(do_home, "home");
        add_action(do_visit, "visit");
        add_action(do_enter, "enter");
    }
}

private fn do_home(arg) {
    arg == () && go_in(player_name(this_player()))
}

private fn do_enter(phrase) {
    phrase != () && (phrase == "home" || !match_items(phrase, [this]).is_empty()) && do_home()
}

private fn do_visit(name) {
    if name == () {
        return notify_fail("Visit whom?\n");
    }
    go_in(name.to_lower())
}

private fn go_in(owner) {
    let player = this_player();
    if this.home_file == () {
        throw `the door ${MASTER} needs set_home`;
    }
    let refusal = if player.query_attack() != () {
        "You cannot go indoors in the middle of a fight."
    } else if owner == player_name(player) {
        prevent_home(player)
    };
    let home = if refusal == () && query_rank(owner) != () { load_object(this.home_file).find_home(owner, player) };
    if home == () {
        return notify_fail(as_line(refusal ?? "You are not a guest of anyone of that name."));
    }
    player.move_living("for " + home.query_the_name(), home) in [MOVE_OK, MOVE_REFUSED] || notify_fail("Something bars the way.\n")
}
