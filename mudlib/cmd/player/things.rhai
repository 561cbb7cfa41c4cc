// Picking things up, putting them down and handing them over.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_get, ["get", "take"], "get <things>",
        "Picks things up: \"get knife\", \"get second knife\", \"get two small knives\", \"get all\".");
    add_command(do_drop, "drop", "drop <things>",
        "Puts things down: \"drop knife\", \"drop knives\", \"drop all\".");
    add_command(do_give, "give", "give <things> to <someone>",
        "Hands things to someone who is here.");
}

private fn do_get(phrase) {
    if phrase == () {
        return refuse("Get what?");
    }
    let actor = this_player();
    let room = environment(actor);
    // Livings come second, so that "get all" does not try to lift them.
    let livings = all_livings(room);
    let things = choose(phrase, all_inventory(room) - livings);
    if things.is_empty() {
        let is_someone = !means_everything(phrase) && !choose(phrase, livings - [actor]).is_empty();
        return refuse(if is_someone { "You cannot pick up the living." } else { `There is ${nothing_like(phrase)} here to get.` });
    }
    let taken = move_each(things, actor, "take");
    if taken != () {
        write(`You take ${taken}.` + "\n");
        actor.show_act("takes " + taken);
    }
}

private fn do_drop(phrase) {
    if phrase == () {
        return refuse("Drop what?");
    }
    let actor = this_player();
    let things = choose(phrase, all_inventory(actor));
    if things.is_empty() {
        return refuse(`You have ${nothing_like(phrase)} to drop.`);
    }
    let dropped = move_each(things, environment(actor), "drop");
    if dropped != () {
        write(`You drop ${dropped}.` + "\n");
        actor.show_act("drops " + dropped);
    }
}

private fn do_give(arg) {
    let parts = sscanf((arg ?? "").to_lower().split().join(" "), "%s to %s");
    if parts.len() < 2 {
        return refuse("Give what to whom?");
    }
    let actor = this_player();
    let things = choose(parts[0], all_inventory(actor));
    if things.is_empty() {
        return refuse(`You have ${nothing_like(parts[0])} to give.`);
    }
    let receivers = choose(parts[1], all_livings(environment(actor)) - [actor]);
    if receivers.len() != 1 {
        return refuse(if receivers.is_empty() { `There is no one else like "${parts[1]}" here.` } else { "Give to one at a time." });
    }
    let receiver = receivers[0];
    let name = receiver.query_the_name();
    let given = move_each(things, receiver, "give away");
    if given != () {
        write(`You give ${given} to ${name}.` + "\n");
        tell_object(receiver, `${capitalize(actor.query_the_name())} gives you ${given}.` + "\n");
        actor.show_act(`gives ${given} to ${name}`, receiver);
    }
}

// Says why each thing that stays does so, and gives those that moved in words, or ().
private fn move_each(things, to, verb) {
    let moved = [];
    for thing in things {
        let outcome = thing.move(to);
        if outcome == MOVE_OK {
            moved.push(thing);
        } else if outcome != MOVE_REFUSED && thing != () {
            write(as_line(own_excuse(thing, outcome) ?? `You cannot ${verb} ${thing.query_the_name()}.`));
        }
    }
    if !moved.is_empty() { describe_things(moved) }
}

private fn own_excuse(thing, outcome) {
    let excuse = switch outcome {
        MOVE_NO_GET => thing.query_prop(OBJ_M_NO_GET),
        MOVE_NO_DROP => thing.query_prop(OBJ_M_NO_DROP),
        MOVE_NO_GIVE => thing.query_prop(OBJ_M_NO_GIVE),
    };
    if type_of(excuse) == "string" { excuse }
}
