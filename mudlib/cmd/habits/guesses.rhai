// For /cmd/habits: what a line that has been refused may have meant, as "l hatch" for the hatchet and "open north" for the door there.

import "./verbs" as verbs;
import "./words" as words;

const SHORTEST_BEGINNING = 2;
const MOST_WORDS = 8;
// Among more, a guess would be slow, and seldom the only one.
const MOST_THINGS = 200;
const SERVICES_FILE = "/cmd/player/services";
const DOOR_VERBS = ["open", "close", "shut", "lock", "unlock", "pick", "knock"];
// Those that sell, buy or give away are left out: there a wrong guess would cost too much.
const TAKE_BEGINNINGS = DOOR_VERBS + [
    "look", "l", "examine", "exa", "read", "appraise", "compare", "get", "take", "drop", "put", "keep",
    "wield", "unwield", "wear", "remove", "hold", "release", "light", "extinguish", "douse", "eat", "drink", "fill",
    "consider", "health", "kill", "attack",
];
const GRAMMAR = ["a", "an", "the", "all", "at", "in", "into", "inside", "on", "onto", "under", "behind", "from", "to", "with", "of", "up", "down", "me", "my"];

/// The line to do in place of that verb and what followed it, or `()`.
fn guess(verb, rest) {
    let parts = (rest ?? "").to_lower().split();
    let meant = if verb == "list" {
        if serves_only_menu() { return "menu"; }
    } else if verb in ["quests", "journal"] {
        if parts in [["list"], ["info"], ["log"]] { [] }
    } else if !has_found_nothing() {
        ()
    } else if verb in ["look", "l", "examine", "exa"] && parts - ["at", "the"] == ["room"] {
        return "look";
    } else if verb in TAKE_BEGINNINGS && parts.len() in 1..=MOST_WORDS {
        let things = nameable();
        (if verb in DOOR_VERBS { door_towards(parts, things) }) ?? with_whole_names(verb, parts, things)
    };
    if meant != () { ([verb] + meant).join(" ") }
}

// Any other refusal has understood the line, and stands. In the dark, a command does not say what it has missed.
private fn has_found_nothing() {
    let refusal = query_notify_fail() ?? "";
    "nothing like \"" in refusal || "no one else like \"" in refusal || !can_see(this_player())
}

private fn serves_only_menu() {
    let offered = query_actions(this_player());
    "menu" in offered && "list" !in offered && verbs::file_of("list") == SERVICES_FILE
}

// What the actor can see or feel, with what shows inside those that are not alive.
private fn nameable() {
    let actor = this_player();
    let near = all_inventory(actor) + if can_see(actor) { all_inventory(environment(actor)) - [actor] } else { [] };
    if near.len() > MOST_THINGS {
        return [];
    }
    for holder in visible(near).filter(|thing| !living(thing) && thing.shows_contents() == true) {
        near += all_inventory(holder);
    }
    if near.len() > MOST_THINGS { [] } else { visible(near) }
}

private fn door_towards(parts, things) {
    let way = words::DIRECTIONS[parts[0]] ?? parts[0];
    let door = things.find(|thing| inherits(thing, "/std/door") && way in as_array(bystander(|| thing.query_pass_command())));
    if door != () && parts.get(1) in [(), "with"] { [way, door.query_names()[0]] + parts.extract(1) }
}

private fn with_whole_names(verb, parts, things) {
    let is_attack = verb in ["kill", "attack"];
    // No guess gives away what lists leave out.
    let named = listed(things).filter(|thing| !is_attack || living(thing));
    let known = GRAMMAR;
    for thing in things {
        known += (thing.query_adjs() ?? []) + (thing.query_names() ?? []) + (thing.query_pnames() ?? []);
    }
    let whole = parts.map(|part| {
        // "2.hatch" and "all.hatch" keep what stands before the dot.
        let pieces = part.split(".");
        let start = pieces.pop();
        let is_word = start.len() < SHORTEST_BEGINNING || start in known || !match_items(start, things).is_empty()
            || environment(this_player()).has_cmd_item("examine", start) == true;
        (pieces + [(if !is_word { name_beginning(start, named) }) ?? start]).join(".")
    });
    let starts_feud = is_attack && match_items(whole.join(" "), named).some(|portion| player_name(portion[0]) != ());
    if whole != parts && !starts_feud { whole }
}

// The name that begins so, if all such names mean the same things.
private fn name_beginning(start, things) {
    let found = mapping();
    for thing in things {
        for name in (thing.query_names() ?? []).filter(|name| type_of(name) == "string" && name.starts_with(start) && " " !in name) {
            // A stranger has a name, but does not answer to it.
            if !match_items(name, [thing]).is_empty() {
                found[name] = (found[name] ?? []) + [thing];
            }
        }
    }
    let meanings = found.values();
    if meanings.all(|each| each == meanings[0]) { found.keys().get(0) }
}
