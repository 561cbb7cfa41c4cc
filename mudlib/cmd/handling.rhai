// What the files of commands for things have in common: finding what a phrase means
// among the things that the actor can see or feel, and saying why there is none.

inherit "/std/command";

const TOO_DARK = "It is too dark to see.";
// Trying a split means asking everything within reach for its names.
const MOST_SPLITS = 8;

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

/// Whether the phrase means something that is carried.
protected fn is_carried(phrase) {
    !match_items(phrase, carried()).is_empty()
}

/// Whether the phrase means something within reach.
protected fn is_in_reach(phrase) {
    !match_items(phrase, in_reach()).is_empty()
}

/// Whether the phrase means a detail of the room. A thing of that name comes first, but not one that is only described so.
protected fn means_scenery(phrase) {
    let own_words = |thing| #{ names: thing.query_names(), pnames: thing.query_pnames(), adjs: thing.query_adjs() };
    environment(this_player()).has_cmd_item("examine", phrase) == true && match_list(phrase, in_reach().map(own_words)) == ()
}

/// The phrases on each side of the first of the prepositions that the line has, or `()`.
protected fn split_at(line, prepositions) {
    splits_at(line, prepositions).get(0)
}

/// Each `[left, right]` that the line can be split into at one of the prepositions, in their order.
protected fn splits_at(line, prepositions) {
    let words = (line ?? "").to_lower().split().join(" ");
    let splits = [];
    for word in prepositions {
        let runs = words.split(` ${word} `);
        for count in 1..min(runs.len(), MOST_SPLITS + 1) {
            splits.push([runs.extract(0, count).join(` ${word} `), runs.extract(count).join(` ${word} `)]);
        }
    }
    splits.extract(0, MOST_SPLITS)
}

/// Each `[left, right]` that the line can be split into with no preposition, as in "sword bag". The longest left comes first.
protected fn bare_splits(line) {
    let words = (line ?? "").to_lower().split();
    let splits = [];
    for count in max(words.len() - MOST_SPLITS, 1)..words.len() {
        splits.insert(0, [words.extract(0, count).join(" "), words.extract(count).join(" ")]);
    }
    splits
}

/// As `split_at`, for names that may hold a preposition: "ship in a bottle in sack". `is_left` and `is_right` tell
/// whether a phrase means something that can stand on that side. If no split has both, it gives `()` when
/// the whole line is a left side, and else the split that says best what is missing.
protected fn split_between(line, prepositions, is_left, is_right) {
    let splits = splits_at(line, prepositions);
    if splits.is_empty() {
        return ();
    }
    splits.find(|parts| is_right.call(parts[1]) && is_left.call(parts[0])) ?? if !is_left.call(line) {
        splits.find(|parts| is_right.call(parts[1])) ?? splits.filter(|parts| is_left.call(parts[0])).pop() ?? splits[0]
    }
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
