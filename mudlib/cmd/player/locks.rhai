// Working lids, doors and their locks.

inherit "../handling";
import "/std/living/commands" as commands;

protected fn create_commands() {
    add_command(do_open, "open", "open <door or container>", "Opens something: \"open box\", \"open north door\".");
    add_command(do_close, ["close", "shut"], "close <door or container>", "Closes something.");
    add_command(|arg| turn_key("lock", arg), "lock", "lock <door or container> [with <key>]",
        "Locks something that is closed. If you name no key, you try all that you hold.");
    add_command(|arg| turn_key("unlock", arg), "unlock", "unlock <door or container> [with <key>]",
        "Unlocks something. If you name no key, you try all that you hold.");
    add_command(do_pick, "pick", "pick <door or container>",
        "Tries to unlock something without its key. {locks.picking}");
}

private fn do_open(phrase) {
    let parts = split_between(phrase, ["with"], is_in_reach, is_carried);
    if parts != () && !is_in_reach(phrase) {
        return refuse(`If it is locked, first "unlock ${parts[0]}". Then just "open ${parts[0]}".`);
    }
    act_on_each(choose_of_class("open", door_named(phrase), "/std/lock", |thing| !thing.query_open()), |thing| thing.open_me())
}

private fn do_close(phrase) {
    act_on_each(choose_of_class("close", door_named(phrase), "/std/lock", |thing| thing.query_open()), |thing| thing.close_me())
}

private fn do_pick(phrase) {
    if phrase != () && first_word(phrase).word == "up" {
        this_player().command(`get ${first_word(phrase).rest}`);
        return true;
    }
    let lock_of = split_at(phrase, ["of", "on"]);
    let phrase = if lock_of != () && lock_of[0] in ["lock", "the lock"] { lock_of[1] } else { phrase };
    act_on_each(choose_of_class("pick", door_named(phrase), "/std/lock", |thing| thing.query_locked()), |thing| thing.pick_me())
}

private fn turn_key(verb, arg) {
    let parts = split_between(arg, ["with"], is_in_reach, is_carried) ?? [arg, "all"];
    let things = choose_of_class(verb, door_named(parts[0]), "/std/lock", |thing| thing.query_locked() == (verb == "unlock"));
    // With several keys in hand, "with key" means whichever fits.
    let keys = carried().filter(|key| !choose(parts[1], [key]).is_empty()) + choose(parts[1], carried());
    if !things.is_empty() && keys.is_empty() && !means_everything(parts[1]) {
        return refuse(`You have ${nothing_like(parts[1])}.`);
    }
    act_on_each(with_keys(things, keys, verb + "_me"), |pair| call_other(pair[0], verb + "_me", pair[1]))
}

// "east", "e" and "door e" as the name of the door that lies that way. Any other phrase stays as it is.
private fn door_named(phrase) {
    let word = ((phrase ?? "").to_lower().split() - ["door"]).join(" ");
    let way = commands::SHORT_DIRECTIONS[word] ?? word;
    let door = if way in commands::SHORT_DIRECTIONS.values() && !is_in_reach(phrase) {
        in_reach().find(|thing| inherits(thing, "/std/door") && way in as_array(thing.query_pass_command()))
    };
    if door == () { phrase } else { `${way} ${door.query_name()}` }
}

// Each thing with the keys to try in it. A standard lock gets only one that fits, so that
// many locks do not each go through many keys.
private fn with_keys(things, keys, hook) {
    let fitting = mapping();
    for key in keys.filter(|key| inherits(key, "/std/key")) {
        let value = inspect(key.query_key());
        fitting[value] = fitting[value] ?? [key];
    }
    let is_standard = |thing| ["query_key", hook].all(|name| function_exists(name, thing) == "/std/lock");
    things.map(|thing| [thing, if is_standard.call(thing) { fitting[inspect(thing.query_key())] ?? [] } else { keys }])
}
