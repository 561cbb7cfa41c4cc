// What the files of commands for things have in common: finding what a phrase means
// among the things that the actor can see or feel, and saying why there is none.

inherit "/std/command";

const TOO_DARK = "It is too dark to see.";

/// What `this_player()` reads in the dark: TOO_DARK, unless the room has ROOM_S_DARK_MSG.
protected fn too_dark() {
    let own = environment(this_player()).query_prop(ROOM_S_DARK_MSG);
    if own == () { TOO_DARK } else { own + " see." }
}

/// What `this_player()` holds and can name.
protected fn carried() {
    visible(all_inventory(this_player()))
}

/// What is carried, and then what else is in the room. In the dark only doors are found there.
protected fn in_reach() {
    let actor = this_player();
    let around = visible(all_inventory(environment(actor)) - [actor]);
    carried() + if can_see(actor) { around } else { around.filter(|thing| inherits(thing, "/std/door")) }
}

/// Those of the things that the phrase means, as `[thing, units]` pairs. A bare "all"
/// means only those that are listed.
protected fn portions_of(phrase, things) {
    match_items(phrase, if means_everything(phrase) { listed(things) } else { things })
}

/// Refuses the command because the phrase means nothing within reach.
protected fn refuse_unseen(phrase) {
    let actor = this_player();
    refuse(if !can_see(actor) {
        too_dark()
    } else if environment(actor).has_cmd_item("examine", phrase) == true {
        "That is part of the surroundings, and best left as it is."
    } else {
        `You see ${nothing_like(phrase)} here.`
    })
}

/// The phrases on each side of the first of the prepositions that the line has, or `()`.
protected fn split_at(line, prepositions) {
    let words = (line ?? "").to_lower().split().join(" ");
    prepositions.map(|word| sscanf(words, `%s ${word} %s`)).find(|parts| parts.len() == 2)
}

/// Those of the things that the phrase means. A bare name prefers one that `is_ready`: of two
/// torches, "light torch" means the unlit one.
protected fn choose_ready(phrase, things, is_ready) {
    let meant = choose(phrase, things);
    let ready = choose(phrase, things.filter(is_ready));
    // "second torch" counts every torch, so only a phrase that fits one alone may pass it over.
    let may_prefer = meant.len() > 1 || !choose(phrase, meant).is_empty();
    if may_prefer && !ready.is_empty() { ready } else { meant }
}

/// As `choose_ready`, among the things within reach that inherit `class`. If there is none,
/// it refuses the command and gives an empty array.
protected fn choose_of_class(verb, phrase, class, is_ready) {
    if phrase == () {
        refuse(`${capitalize(verb)} what?`);
        return [];
    }
    let reach = in_reach();
    let meant = choose_ready(phrase, reach.filter(|thing| inherits(thing, class)), is_ready);
    if !meant.is_empty() {
        return meant;
    }
    let others = match_items(phrase, reach);
    if means_everything(phrase) {
        refuse(`There is nothing here to ${verb}.`);
    } else if others.is_empty() {
        refuse_unseen(phrase);
    } else {
        let names = if others.len() == 1 { others[0][0].query_the_name(this_player()) } else { describe_things(others) };
        refuse(`You cannot ${verb} ${names}.`);
    }
    []
}

/// Calls `act` for each thing, as one group of deeds. It gives `true` or the text of a refusal,
/// which the actor reads once however many things give it. The answer is whether there were any things.
/// Of several things, one that fails stops none of the others.
protected fn act_on_each(things, act) {
    let told = #{};
    let attempt = if things.len() > 1 { |thing| act_on_one_of_many(thing, act) } else { |thing| act.call(thing) };
    for answer in this_player().group_deeds(|| things.map(attempt)) ?? [] {
        if type_of(answer) == "string" && answer != "" && answer !in told {
            told[answer] = true;
            write(as_line(answer));
        }
    }
    !things.is_empty()
}

// In place of a thing there may be an array that begins with one.
private fn act_on_one_of_many(thing, act) {
    bystander(|| act.call(thing) ?? true) ?? `Nothing comes of trying that with ${describe_things([as_array(thing)[0]])}.`
}
