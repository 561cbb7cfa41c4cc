// Looking at the world, and at what one carries.

inherit "../handling";
import "/std/living/commands" as commands;

protected fn create_commands() {
    add_command(do_look, ["look", "l"], "look [at <thing> | in <container> | under <something>]",
        "Shows the place where you stand, or something in it or on you.");
    add_command(do_glance, "glance", "glance", "Shows the exits and who and what is here, without the description.");
    add_command(do_examine, ["examine", "exa"], "examine <thing>",
        "Looks closely at something here or on you, or at \"me\". Try the things that a description mentions.");
    add_command(do_inventory, ["inventory", "i"], "inventory",
        "Lists what you wield, wear and carry. To see into a bag, \"look in\" it.");
    add_command(do_read, "read", "read <thing>", "Reads a sign, a letter or the like.");
    add_command(do_search, "search", "search [<something>] [for <what>]",
        "Looks for what is hidden in the place where you stand, or in some part of it: \"search floor\". "
        + "A place may tell you what to search it for. Some searches take a while.");
}

private fn do_look(arg) {
    if arg == () {
        environment(this_player()).catch_up();
        this_player().look_around();
        return true;
    }
    let parts = first_word(arg);
    switch parts.word {
        "at" => if parts.rest == () { refuse("Look at what?") } else { do_examine(parts.rest) },
        "in" | "into" | "inside" if environment(this_player()).find_subloc(arg) == () => look_in(parts.rest),
        "around" | "here" if parts.rest == () => do_look(),
        _ => do_examine(arg),
    }
}

private fn do_glance() {
    environment(this_player()).catch_up();
    write(environment(this_player()).glance(this_player()) ?? "You are nowhere at all.\n");
}

private fn do_examine(phrase) {
    if phrase == () {
        return refuse("Examine what?");
    }
    let actor = this_player();
    if !can_see(actor) {
        return refuse(too_dark());
    }
    let is_self = phrase.to_lower() in ["me", "myself", "self", player_name(actor)];
    let things = if is_self { [actor] } else if means_scenery(phrase) { [] } else { choose(phrase, in_reach()) };
    if things.is_empty() {
        let is_exit = (commands::SHORT_DIRECTIONS[phrase.to_lower()] ?? phrase.to_lower()) in (environment(actor).query_obvious_exits() ?? []);
        let is_scenery = actor.try_cmd_items("examine", phrase);
        return look_at_subloc(phrase) || is_scenery
            || if is_exit { refuse("You would have to go that way to see more.") } else { refuse(`You see ${nothing_like(phrase)} here.`) };
    }
    for thing in things {
        write(thing.long(actor));
    }
    look_at_subloc(phrase);
}

private fn look_in(phrase) {
    let actor = this_player();
    if !can_see(actor) {
        return refuse(too_dark());
    }
    if phrase != () && choose(phrase, in_reach()).is_empty() {
        return do_examine(phrase);
    }
    let containers = choose_of_class("look in", phrase, "/std/container", |container| !living(container));
    act_on_each(containers, |container| {
        if living(container) { `You cannot look in ${container.query_the_name(actor)}.` } else { write(container.long(actor)) }
    })
}

private fn do_inventory() {
    let text = this_player().describe_inventory(this_player());
    write(if text == "" { "You are carrying nothing.\n" } else { text });
}

// This only declines. What can be read has `add_cmd_item`, which is tried next.
private fn do_read(phrase) {
    if phrase == () {
        return refuse("Read what?");
    }
    let actor = this_player();
    let is_there = !choose(phrase, in_reach()).is_empty() || environment(actor).has_cmd_item("examine", phrase) == true;
    if is_there && can_see(actor) { refuse("There is nothing to read on that.") } else { refuse_unseen(phrase) }
}

private fn do_search(phrase) {
    let actor = this_player();
    if !can_see(actor) {
        return refuse(too_dark());
    }
    let is_room = phrase == () || phrase.to_lower() in ["here", "around", "room"];
    if actor.try_cmd_items("search", if !is_room { phrase }) {
        return true;
    }
    let answer = call_other("/std/room/searching", "search", phrase, in_reach());
    answer == true || if answer == false { refuse_unseen(phrase) } else { refuse(answer) }
}

// Tells what lies in the sub-location that the phrase means, and whether there is one.
private fn look_at_subloc(phrase) {
    let room = environment(this_player());
    let spot = room.find_subloc(phrase);
    if spot != () {
        write(room.describe_subloc(spot, this_player()));
    }
    spot != ()
}
