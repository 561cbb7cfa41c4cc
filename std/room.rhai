// A place, with exits to others. A room is used as its blueprint, and is loaded
// when someone first walks in.
//
//     inherit "/std/room";
//
//     fn create_room() {
//         set_short("Before the gate");
//         set_long("The road ends at a gate of black iron.\n");
//         add_exit("./road", "south");
//         add_exit("./yard", "north", check_gate);
//     }
//
//     fn check_gate() {
//         if present("pass", this_player()) == () { "The guard wants to see a pass.\n" }
//     }
//
// An exit's check blocks with `true` or a text, and lets pass with `false` or ().
// A verb from `add_action` is tried before an exit of the same name.
// /secure/start_locations says which rooms are start locations.

inherit "/std/container";
import "./answers" as answers;

// Each verb's #{ path, check, hidden }, in the order that players read them.
static let exits = mapping();

protected nomask fn create_container() {
    set_resources(0);
    add_prop(OBJ_I_PROPER_NAME, true);
    create_room();
}

/// Define this to set the room up.
protected fn create_room() {}

/// Makes `verb` lead to the room at `path`, if the optional `check` lets pass.
/// With `hidden` as `true`, the exit works but is not listed.
fn add_exit(path, verb, check, hidden) {
    this.exits[verb.to_lower()] = #{ path: resolve_path(path), check: check, hidden: hidden ?? false };
}

/// Takes an exit away.
fn remove_exit(verb) {
    this.exits.remove(verb.to_lower());
}

/// The path that an exit leads to, or `()` if there is no such exit.
fn query_exit(verb) {
    if verb in this.exits { this.exits[verb].path }
}

/// The verbs of the exits that are not hidden.
fn query_obvious_exits() {
    this.exits.keys().filter(|verb| !this.exits[verb].hidden)
}

/// Leads the calling living through an exit. It is `false` if there is no such exit.
fn use_exit(verb) {
    let way = this.exits[verb];
    if way == () {
        return false;
    }
    let traveller = previous_object();
    let veto = answers::veto(`the check of the exit "${verb}"`, value_of(way.check));
    if type_of(veto) == "string" {
        tell_object(traveller, as_line(veto));
    } else if veto || traveller.move_living(verb, way.path) !in [MOVE_OK, MOVE_REFUSED] {
        tell_object(traveller, "Something bars the way.\n");
    }
    true
}

/// Its title, description and exits, and what is here beside `viewer`.
fn long(viewer) {
    as_line(capitalize(short())) + super::long(viewer)
}

protected fn describe_contents(viewer) {
    let verbs = query_obvious_exits();
    let text = switch verbs.len() {
        0 => "There are no obvious exits.\n",
        1 => `There is one obvious exit: ${verbs[0]}.` + "\n",
        _ => `There are ${number_word(verbs.len())} obvious exits: ${and_list(verbs)}.` + "\n",
    };
    let livings = all_livings();
    for group in [all_inventory() - livings, livings - [viewer]] {
        if !group.is_empty() {
            text += `${capitalize(describe_things(group))} ${if are_several(group) { "are" } else { "is" }} here.` + "\n";
        }
    }
    text
}
