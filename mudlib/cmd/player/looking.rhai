// Looking at the world, and at what one carries.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_look, ["look", "l"], "look [at <thing> | in <container>]",
        "Shows the place where you stand, or something in it or on you.");
    add_command(do_examine, ["examine", "exa"], "examine <thing>",
        "Looks closely at something here or on you, or at \"me\".");
    add_command(do_inventory, ["inventory", "i"], "inventory",
        "Lists what you wield, wear and carry.");
    add_command(do_appraise, "appraise", "appraise <thing>",
        "Guesses what something weighs and is worth, and whether it could be recovered after you quit.");
}

private fn do_look(arg) {
    if arg == () {
        this_player().look_around();
        return true;
    }
    let words = arg.split();
    if words[0].to_lower() in ["at", "in"] {
        words.shift();
    }
    if words.is_empty() { refuse("Look at what?") } else { do_examine(words.join(" ")) }
}

private fn do_examine(phrase) {
    show_each(phrase, "Examine what?", |thing| thing.long(this_player()))
}

private fn do_appraise(phrase) {
    show_each(phrase, "Appraise what?", appraisal)
}

private fn do_inventory() {
    let text = this_player().describe_inventory(this_player());
    write(if text == "" { "You are carrying nothing.\n" } else { text });
}

private fn show_each(phrase, question, describe) {
    if phrase == () {
        return refuse(question);
    }
    let actor = this_player();
    let is_self = phrase.to_lower() in ["me", "myself", player_name(actor)];
    let things = if is_self { [actor] } else { choose(phrase, within_reach()) };
    if things.is_empty() {
        return refuse(`You see ${nothing_like(phrase)} here.`);
    }
    for thing in things {
        write(describe.call(thing));
    }
}

private fn appraisal(thing) {
    let value = thing.query_value();
    let worth = switch value {
        0 => "nothing",
        1 => "one copper coin",
        _ => `${value} copper coins`,
    };
    let weight = thing.query_prop(OBJ_I_WEIGHT) ?? 0;
    let text = thing.long(this_player()) + `You judge that it weighs ${weight} grams and is worth ${worth}.` + "\n";
    if query_recoverable(thing) { text + "This object seems to be able to last a while.\n" } else { text }
}
