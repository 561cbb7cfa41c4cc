// Picking things up, putting them down or away, and handing them over.
//
// A portion is a `[thing, units]` pair from `match_items`: part of a heap, or all of
// any other thing.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_get, ["get", "take"], "get <things> [from <container>]",
        "Picks things up: \"get knife\", \"get second knife\", \"get two small knives\", \"get all from bag\".");
    add_command(do_drop, "drop", "drop <things>",
        "Puts things down: \"drop knife\", \"drop knives\", \"drop 20 gold coins\", \"drop all\".");
    add_command(do_put, "put", "put <things> in <container>",
        "Puts things that you carry into something that you carry or see: \"put coins in bag\".");
    add_command(do_give, "give", "give <things> to <someone>",
        "Hands things to someone who is here.");
}

private fn do_get(phrase) {
    if phrase == () {
        return refuse("Get what?");
    }
    let parts = split_at(phrase, ["from", "out of"]);
    if parts == () { get_from_room(phrase) } else { get_from_container(parts[0], parts[1]) }
}

private fn get_from_room(phrase) {
    let actor = this_player();
    let room = environment(actor);
    // Livings come second, so that "get all" does not try to lift them.
    let livings = all_livings(room);
    let portions = match_items(phrase, all_inventory(room) - livings);
    if portions.is_empty() {
        let is_someone = !means_everything(phrase) && !choose(phrase, livings - [actor]).is_empty();
        return refuse(if is_someone { "You cannot pick up the living." } else { `There is ${nothing_like(phrase)} here to get.` });
    }
    announce("take", move_each(portions, actor, "take"));
}

private fn get_from_container(phrase, where) {
    let container = find_container(where);
    if container == () {
        return false;
    }
    let portions = match_items(phrase, all_inventory(container));
    if portions.is_empty() {
        return refuse(`There is ${nothing_like(phrase)} in ${container.query_the_name()}.`);
    }
    announce("take", move_each(portions, this_player(), "take"), "from", container);
}

private fn do_drop(phrase) {
    if phrase == () {
        return refuse("Drop what?");
    }
    let actor = this_player();
    let portions = match_items(phrase, all_inventory(actor));
    if portions.is_empty() {
        return refuse(`You have ${nothing_like(phrase)} to drop.`);
    }
    announce("drop", move_each(portions, environment(actor), "drop"));
}

private fn do_put(arg) {
    let parts = split_at(arg, ["in", "into"]);
    if parts == () {
        return refuse("Put what in what?");
    }
    let container = find_container(parts[1]);
    if container == () {
        return false;
    }
    let carried = all_inventory(this_player());
    // "put bag in bag" means the other bag, and "put all in bag" all the rest.
    let portions = match_items(parts[0], carried - [container]);
    if portions.is_empty() {
        let is_itself = !means_everything(parts[0]) && !choose(parts[0], carried).is_empty();
        return refuse(if is_itself { "You cannot put something in itself." } else { `You have ${nothing_like(parts[0])} to put in it.` });
    }
    announce("put", move_each(portions, container, "put away"), "in", container);
}

private fn do_give(arg) {
    let parts = split_at(arg, ["to"]);
    if parts == () {
        return refuse("Give what to whom?");
    }
    let actor = this_player();
    let portions = match_items(parts[0], all_inventory(actor));
    if portions.is_empty() {
        return refuse(`You have ${nothing_like(parts[0])} to give.`);
    }
    let receivers = choose(parts[1], all_livings(environment(actor)) - [actor]);
    if receivers.len() != 1 {
        return refuse(if receivers.is_empty() { `There is no one else like "${parts[1]}" here.` } else { "Give to one at a time." });
    }
    let receiver = receivers[0];
    let name = receiver.query_the_name();
    let given = move_each(portions, receiver, "give away");
    if given != () {
        write(`You give ${given} to ${name}.` + "\n");
        tell_object(receiver, `${capitalize(actor.query_the_name())} gives you ${given}.` + "\n");
        actor.show_act(`gives ${given} to ${name}`, receiver);
    }
}

// The phrases on each side of one of the prepositions, or () if the line has none.
private fn split_at(line, prepositions) {
    let words = (line ?? "").to_lower().split().join(" ");
    prepositions.map(|word| sscanf(words, `%s ${word} %s`)).find(|parts| parts.len() == 2)
}

// The one container within reach that the phrase means. If there is none it refuses, and gives ().
private fn find_container(phrase) {
    let found = choose(phrase, within_reach());
    if found.is_empty() {
        refuse(`You see ${nothing_like(phrase)} here.`);
    } else if found.len() > 1 {
        refuse("Name one container at a time.");
    } else if living(found[0]) || !inherits(found[0], "/std/container") {
        refuse(`You cannot use ${found[0].query_the_name()} as a container.`);
    } else {
        return found[0];
    }
}

// Says why each thing that stays does so, and gives those that moved in words, or ().
private fn move_each(portions, to, verb) {
    // Put in words beforehand, since a thing may merge or vanish as it arrives.
    let all = describe_things(portions);
    let moved = portions.filter(|portion| move_portion(portion[0], portion[1], to, verb));
    if moved.len() == portions.len() {
        all
    } else if !moved.is_empty() {
        describe_things(moved)
    }
}

private fn move_portion(thing, units, to, verb) {
    let outcome = if inherits(thing, "/std/heap") { thing.move_units(units, to) } else { thing.move(to) };
    if outcome !in [MOVE_OK, MOVE_REFUSED] && thing != () {
        write(as_line(own_excuse(thing, outcome) ?? `You cannot ${verb} ${thing.query_the_name()}.`));
    }
    outcome == MOVE_OK
}

private fn own_excuse(thing, outcome) {
    let excuse = switch outcome {
        MOVE_NO_GET => thing.query_prop(OBJ_M_NO_GET),
        MOVE_NO_DROP => thing.query_prop(OBJ_M_NO_DROP),
        MOVE_NO_GIVE => thing.query_prop(OBJ_M_NO_GIVE),
    };
    if type_of(excuse) == "string" { excuse }
}

// Tells the actor and the room what moved, if anything did.
private fn announce(verb, things, preposition, container) {
    if things == () {
        return;
    }
    let place = |name| if name == () { "" } else { ` ${preposition} ${name}` };
    write(`You ${verb} ${things}${place.call(container.query_the_name())}.` + "\n");
    this_player().show_act(`${verb}s ${things}${place.call(container.query_art_name())}`);
}
