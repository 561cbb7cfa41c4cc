// A room of which each player has their own, whose things outlast quits and reboots. It is
// entered by a /std/home/door in its street.
//
//     inherit "/std/home";
//
//     fn create_home() {
//         set_name("cottage");
//         set_long("It is one low room, with a hearth.\n");
//         set_street("./lane");
//     }
//
// Its owner can `describe` it, and choose its `guests`, who may come and go and take what lies
// there. It refuses what the driver could not store, and no fight may start in it.
//
// Each home is a clone and a lasting place. It is unloaded a minute after the last player has
// left, unless a corpse lies in it. A file that defines `init` or `leave_inv` must call the
// one in `super`. See /doc/examples/home/cottage.

inherit "/std/owned";
inherit "/std/room";
inherit "./home/guests";

const LONGEST_DESCRIPTION = 1000;
const NOT_ADMITTED = "not admitted";

let description = "";
static let street = ();
static let most_things = 200;

protected nomask fn create_room() {
    add_prop(ROOM_I_INSIDE, true);
    add_prop(ROOM_M_NO_ATTACK, true);
    set_short(|| if query_owner() == () { `an empty ${query_name()}` } else { `${capitalize(query_owner())}'s ${query_name()}` });
    create_home();
    add_name("home");
    if this.street == () && MASTER != "/std/home" {
        throw `the home ${MASTER} needs set_street`;
    }
}

/// Define this to set the home up. It has no owner yet.
/// `() -> ()`
protected fn create_home() {}

/// Sets the room outside, and makes the exit to it: `verb`, or else "out".
/// `(name, name?) -> ()`
protected fn set_street(path, verb) {
    this.street = resolve_path(path);
    add_exit(this.street, verb ?? "out");
}

/// Sets how many things may be left in it, those in bags too. It is 200 unless set.
/// `(number) -> ()`
fn set_capacity(things) {
    this.most_things = things;
}

/// On the blueprint: the home of the character `owner`, loaded if need be, if it admits `player`; and otherwise `()`.
/// `(name, object) -> object?`
nomask fn find_home(owner, player) {
    // Undone for a stranger, whose knocking must neither make a record nor keep one from expiring.
    try {
        return atomic(|| {
            let home = find_lasting(true, owner) ?? clone(file_name(this));
            home.belong_to(owner);
            if !home.admits(player) {
                throw NOT_ADMITTED;
            }
            home
        });
    } catch (problem) {
        if problem != NOT_ADMITTED {
            throw problem;
        }
    }
}

/// For the blueprint: loads it as the home of that character, if it is not that already.
nomask fn belong_to(owner) {
    if file_name(previous_object()) != file_name(this).split("#")[0] {
        throw "only its blueprint may give a home an owner";
    }
    set_lasting(true, owner);
    unload_soon();
}

/// For /std/player: how to find it again, once it has been unloaded.
/// `(object) -> any?`
fn query_way_back(player) {
    // The player's own name may change meanwhile.
    if query_owner() == player_name(player) { true } else { query_owner() }
}

/// For /std/player, on the blueprint: the home that `query_way_back` meant, or its street for one who is no longer a guest.
/// `(object, any) -> object?`
fn find_way_back(player, way) {
    find_home(if way == true { player_name(player) } else { way }, player) ?? query_outside()
}

/// It lets in only its owner, their guests, and what it can store. What a player drops at a quit is let in anyway.
/// An override must call `super`.
/// `(object, object?) -> bool | string?`
fn prevent_enter(thing, from) {
    if living(thing) {
        if !admits(thing) { "The door does not open for you.\n" }
    } else if from.query_quitting() != true {
        refusal_to_store(thing, this.most_things)
    }
}

/// Offers the owner's verbs.
protected fn init() {
    super::init();
    if query_owner() != () && player_name(this_player()) == query_owner() {
        add_action(do_describe, "describe");
        add_action(do_guests, "guests");
    }
}

/// Has it unloaded when the last has left.
/// `(object, object?) -> ()`
protected fn leave_inv(thing, to) {
    super::leave_inv(thing, to);
    if query_owner() != () {
        unload_soon();
    }
}

protected fn is_in_use() {
    deep_inventory().some(|thing| player_name(thing) != () || inherits(thing, "/std/corpse"))
}

protected fn query_outside() {
    isolate(|| load_object(this.street)) ?? load_object(LIMBO)
}

protected fn describe_contents(viewer) {
    let hint = if query_owner() != () && player_name(viewer) == query_owner() { "You can \"describe\" it, and choose your \"guests\".\n" };
    this.description + (hint ?? "") + super::describe_contents(viewer)
}

private fn do_describe(text) {
    if text == () {
        return notify_fail("Write it on the same line: \"describe <text>\". \"describe none\" takes it away.\n");
    }
    if text.to_lower() != "none" && this_player().query_muted() != () {
        return notify_fail(this_player().query_muted());
    }
    if text.len() > LONGEST_DESCRIPTION {
        return notify_fail(`That is ${text.len()} characters, and a description has at most ${LONGEST_DESCRIPTION}.` + "\n");
    }
    this.description = if text.to_lower() == "none" { "" } else { as_line(escape_controls(text)) };
    save();
    write(if this.description == "" { "You take your description away.\n" } else { "So it looks from now on.\n" });
}
