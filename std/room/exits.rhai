// The part of /std/room that leads to other rooms.
//
//     add_exit("./road", "south");
//     add_exit("./yard", "north", check_gate);
//     add_exit("./ledge", "up", (), 5);
//     add_exit("./cellar", "down", (), 0, true);
//
//     fn check_gate() {
//         if present("pass", this_player()) == () { "The guard wants to see a pass.\n" }
//     }
//
// A check blocks with `true` or a text, and lets pass with `false` or ().
// A verb from `add_action` is tried before an exit of the same name.

import "/std/answers" as answers;
import "/std/game/current" as game;

// Each verb's #{ path, check, fatigue, hidden }, in the order that players read them.
static let exits = mapping();

/// Makes `verb` lead to the room at `path`. The rest is optional: a `check` that must let
/// pass, the `fatigue` that the way costs, and `hidden` as `true` to leave it unlisted.
fn add_exit(path, verb, check, fatigue, hidden) {
    if "/" in verb {
        throw `the path comes first, and then the verb: add_exit(${inspect(verb)}, ${inspect(path)})`;
    }
    if type_of(fatigue ?? 0) != "i64" {
        throw `the fatigue of the exit "${verb}" is ${inspect(fatigue)}; give a number, and then true to hide the exit`;
    }
    this.exits[verb.to_lower()] = #{ path: resolve_path(path), check: check, fatigue: fatigue ?? 0, hidden: hidden ?? false };
}

/// Takes an exit away.
fn remove_exit(verb) {
    this.exits.remove(verb.to_lower());
}

/// The path that an exit leads to, or `()` if there is no such exit.
fn query_exit(verb) {
    if verb in this.exits { this.exits[verb].path }
}

/// The verbs of all its exits, the hidden ones too.
fn query_exits() {
    this.exits.keys()
}

/// The verbs of the exits that are not hidden.
fn query_obvious_exits() {
    this.exits.keys().filter(|verb| value_of(this.exits[verb].hidden) != true)
}

/// Leads the calling living through an exit. It is `false` if there is no such exit.
fn use_exit(verb) {
    let way = this.exits[verb];
    if way == () {
        return false;
    }
    let traveller = previous_object();
    let veto = if is_too_tired(traveller, way) {
        "You are too tired to go that way. Rest a while."
    } else {
        answers::veto(`the check of the exit "${verb}"`, value_of(way.check))
    };
    // Loaded here, since a room may lead into its own area's private folder.
    let outcome = if veto == false { traveller.move_living(verb, load_object(way.path)) } else { MOVE_VETOED };
    if outcome == MOVE_OK && way.fatigue > 0 {
        traveller.add_fatigue(-way.fatigue);
    } else if outcome != MOVE_OK && outcome != MOVE_REFUSED {
        tell_object(traveller, if type_of(veto) == "string" { as_line(veto) } else { "Something bars the way.\n" });
    }
    true
}

/// The line that lists the exits.
protected fn describe_exits() {
    let verbs = query_obvious_exits();
    switch verbs.len() {
        0 => "There are no obvious exits.\n",
        1 => `There is one obvious exit: ${verbs[0]}.` + "\n",
        _ => `There are ${number_word(verbs.len())} obvious exits: ${and_list(verbs)}.` + "\n",
    }
}

private fn is_too_tired(traveller, way) {
    way.fatigue > 0 && (traveller.query_fatigue() ?? way.fatigue) < way.fatigue && game::rules().find_vital("fatigue") != ()
}
