// The part of /std/object for details that are only words: they can be looked at and
// acted on, but are not objects and cost nothing. Rooms have most use for them.
//
//     add_item(["oak", "old oak"], "A notice is nailed to it.\n");
//     add_cmd_item("notice", "read", "Lost: one goose.\n");
//     add_cmd_item(["oak", "old oak"], ["climb", "scale"], climb_oak);
//
// A text may be a function, which is called each time. The function of a command
// may instead do its own writing and give (), or decline with `notify_fail`. A detail
// whose function gives () and tells nothing is not there to be looked at.
//
// A verb comes here when no standard command has taken it, so "open shutters" works
// beside the "open" that opens chests. A thing that gives one of its own names is found
// by any item phrase, such as "read second letter". Nothing is read or examined in the dark.
//
// It also knows where in a room a thing lies, such as "on table": see /std/room/sublocs.

import "/std/answers" as answers;

// The OBJ_I_NO_SHOW of what is unlisted only for where it lies.
const OUT_OF_VIEW = 2;

// The text for each "verb name". Looking is filed under the verb "examine".
static let details = #{};

/// Adds something to look at, under a name or an array of names.
/// `(name | array, string | function) -> ()`
fn add_item(names, text) {
    add_cmd_item(names, "examine", text);
}

/// Takes away what `add_item` added under those names.
/// `(name | array) -> ()`
fn remove_item(names) {
    remove_cmd_item(names, "examine");
}

/// Answers a verb, or each of an array of them, used on a name or any of an array of names.
/// The name "" is the verb on its own.
/// `(name | array, name | array, string | function | bool) -> ()`
fn add_cmd_item(names, verbs, text) {
    for key in keys_for(names, verbs) {
        this.details[key] = text;
    }
}

/// Takes away what `add_cmd_item` added under those names and verbs.
/// `(name | array, name | array) -> ()`
fn remove_cmd_item(names, verbs) {
    for key in keys_for(names, verbs) {
        this.details.remove(key);
    }
}

/// Whether it has an answer to the verb used on that phrase. "examine" asks about `add_item`.
/// `(string, string?) -> bool`
fn has_cmd_item(verb, phrase) {
    !this.details.is_empty() && key_for(verb, phrase) in this.details
}

/// Answers `this_player()`'s use of the verb on that phrase, and tells whether it did.
/// `(string, string?) -> bool`
fn use_cmd_item(verb, phrase) {
    if !has_cmd_item(verb, phrase) {
        return false;
    }
    let key = key_for(verb, phrase);
    let told = query_told(this_player());
    let answer = answers::consent(`the function for "${key}"`, value_of(this.details[key]));
    if type_of(answer) == "string" && answer != "" {
        write(as_line(answer));
    }
    answer != false && (answer != () || verb != "examine" || !interactive(this_player()) || query_told(this_player()) > told)
}

/// For a living: tries the verb on the details of its room, and of what it holds or sees.
/// It tells whether any of them answered.
fn try_cmd_items(verb, phrase) {
    let is_light = can_see(this);
    if !is_light && verb in ["examine", "read"] {
        return false;
    }
    let things = visible(all_inventory() + if is_light { all_inventory(environment()) } else { [] });
    let named = match_items(phrase ?? "", things).map(|portion| portion[0]);
    let answered = named.filter(|thing| (thing.query_names() ?? []).some(|name| offer_to(thing, verb, name) == true));
    let has_had_turn = |thing| (thing.query_names() ?? []).some(|name| thing.has_cmd_item(verb, name) == true);
    !answered.is_empty()
        || environment().use_cmd_item(verb, phrase) == true
        || (things - named.filter(has_had_turn)).some(|thing| offer_to(thing, verb, phrase) == true)
}

/// The sub-location of its room where it lies, such as "on table", or `()`.
/// `() -> name?`
fn query_subloc() {
    this.query_prop(OBJ_S_SUBLOC)
}

/// Has it lie in a sub-location of its room, or with `()` in none. That lasts until it is moved out.
/// `(name?) -> ()`
fn set_subloc(name) {
    if this.query_prop(OBJ_I_NO_SHOW) == OUT_OF_VIEW {
        this.remove_prop(OBJ_I_NO_SHOW);
    }
    if name == () {
        this.remove_prop(OBJ_S_SUBLOC);
        return;
    }
    this.add_prop(OBJ_S_SUBLOC, name);
    if name.split(" ")[0] in CONCEALING_PREPOSITIONS && as_flag(this.query_prop(OBJ_I_NO_SHOW)) != true {
        this.add_prop(OBJ_I_NO_SHOW, OUT_OF_VIEW);
    }
}

/// For `move`: takes it out of its sub-location and of the place where it was hidden, and into `subloc` if that is a text.
protected fn shift_spot(subloc) {
    if environment() != () || type_of(subloc) == "string" {
        set_subloc(if type_of(subloc) == "string" { subloc });
    }
    let hiding = this.query_prop(OBJ_I_HIDE);
    if environment() != () && type_of(hiding) == "i64" && hiding > 1 && this.query_prop(LIVE_I_SNEAK) != true {
        this.remove_prop(OBJ_I_HIDE);
        this.remove_prop(OBJ_S_HIDDEN_BY);
    }
}

// A thing that has no such detail is only a bystander.
private fn offer_to(thing, verb, phrase) {
    if thing.has_cmd_item(verb, phrase) == true { thing.use_cmd_item(verb, phrase) } else { bystander(|| thing.use_cmd_item(verb, phrase)) }
}

private fn keys_for(names, verbs) {
    let keys = [];
    for verb in as_array(verbs) {
        keys += as_array(names).map(|name| key_for(verb, name));
    }
    keys
}

private fn key_for(verb, phrase) {
    strip_colour(`${verb} ${phrase ?? ""}`).to_lower().split().filter(|word| word != "the").join(" ")
}
