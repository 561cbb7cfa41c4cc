// Picking things up, putting them down or away, and handing them over.
//
// A portion is a `[thing, units]` pair from `match_items`: part of a heap, or all of
// any other thing.

inherit "../handling";
import "/std/community/manners" as manners;

protected fn create_commands() {
    add_command(do_get, ["get", "take"], "get <things> [from <container>]",
        "Picks things up: \"get box\", \"get second box\", \"get two small boxes\", \"get all from bag\". "
        + "The \"from\" may be left out, unless that names something to pick up.");
    add_command(do_drop, "drop", "drop <things>",
        "Puts things down: \"drop box\", \"drop boxes\", \"drop {money.heap}\", \"drop all\".");
    add_command(do_put, "put", "put <things> [in] <container>",
        "Puts things that you carry into something that you carry or see: \"put {money.word} in bag\".");
    add_command(do_give, "give", "give <things> [to] <someone>",
        "Hands things to someone who is here.");
    add_command(|phrase| mark("keep", phrase), "keep", "keep <things>",
        "Marks things that you carry, so that they are not sold, and are spared when you drop, put or give \"all\".");
    add_command(|phrase| mark("unkeep", phrase), "unkeep", "unkeep <things>", "Takes off the mark that \"keep\" made.");
}

private fn do_get(phrase) {
    if phrase == () {
        return refuse("Get what?");
    }
    if is_done_as("off", phrase, "remove") {
        return true;
    }
    let parts = split_source(phrase);
    let placed = find_placed(phrase, parts);
    if placed != () {
        get_from_subloc(placed[0], placed[1])
    } else if parts == () {
        get_from_room(phrase)
    } else if means_scenery(parts[1]) {
        // What a description puts on a shelf is really in the room.
        get_from_room(parts[0])
    } else {
        get_from_container(parts[0], parts[1])
    }
}

// The line as `[things, where]`, or () if it names no source. A name may hold a "from": "letter from home".
private fn split_source(line) {
    let splits = splits_at(line, ["from", "out of"]);
    if splits.is_empty() {
        return ();
    }
    let room = environment(this_player());
    let is_source = |parts| is_container(parts[1]) || means_scenery(parts[1]) || room.find_subloc(parts[1], true) != ();
    splits.find(is_inside) ?? if !lies_here(line) {
        let sourced = splits.filter(is_source);
        sourced.find(|parts| lies_here(parts[0])) ?? sourced.pop() ?? splits[-1]
    }
}

// Whether the second phrase means an open container that holds what the first means.
private fn is_inside(parts) {
    let container = choose(parts[1], in_reach()).get(0);
    can_hold(container) && as_flag(container.query_prop(CONT_I_CLOSED)) != true
        && !match_items(parts[0], visible(all_inventory(container))).is_empty()
}

private fn lies_here(phrase) {
    !match_items(phrase, visible(all_inventory(environment(this_player())))).is_empty()
}

private fn is_container(phrase) {
    choose(phrase, in_reach()).some(can_hold)
}

private fn can_hold(thing) {
    thing != () && inherits(thing, "/std/container") && !living(thing)
}

// The line as `[things, subloc]`, if it names a sub-location of the room. A container of that name comes first.
private fn find_placed(line, parts) {
    let room = environment(this_player());
    if parts == () {
        let placed = room.split_at_subloc(line);
        return if placed != () && !lies_here(line) { placed };
    }
    let spot = room.find_subloc(parts[1], true);
    if spot != () && !choose(parts[1], in_reach()).some(|thing| inherits(thing, "/std/container")) { [parts[0], spot] }
}

private fn get_from_subloc(phrase, spot) {
    let room = environment(this_player());
    if !can_see(this_player()) {
        return refuse(too_dark());
    }
    let portions = match_items(phrase, visible(room.subinventory(spot)));
    if portions.is_empty() {
        return refuse(`There is ${nothing_like(phrase)} ${room.word_subloc(spot)}.`);
    }
    let place = " from " + if spot.starts_with("on ") || spot.starts_with("in ") { "the " + spot.sub_string(3) } else { room.word_subloc(spot) };
    announce("take", move_each(portions, this_player(), "take"), #{ own: place, others: place });
}

private fn put_at_subloc(phrase, spot) {
    let room = environment(this_player());
    let portions = to_part_with(phrase, carried(), "put there");
    if portions.is_empty() {
        return false;
    }
    let place = " " + room.word_subloc(spot);
    announce("put", move_each(portions, room, "put down", spot), #{ own: place, others: place });
}

private fn get_from_room(phrase) {
    let actor = this_player();
    if !can_see(actor) {
        return refuse(too_dark());
    }
    let room = environment(actor);
    // Livings come second, so that "get all" does not try to lift them.
    let livings = all_livings(room);
    let portions = portions_of(phrase, visible(all_inventory(room) - livings));
    // "get all corpse" looks inside, but "get all bag" picks the bags up.
    let parts = if " " in phrase && portions.all(|portion| is_fixed(portion[0])) { split_without_from(phrase) };
    if parts != () {
        get_from_container(parts[0], parts[1])
    } else if !portions.is_empty() {
        announce("take", move_each(portions, actor, "take"));
    } else if !means_everything(phrase) && !choose(phrase, visible(livings - [actor])).is_empty() {
        refuse("You cannot pick up the living.")
    } else if room.has_cmd_item("examine", phrase) == true {
        refuse_unseen(phrase)
    } else {
        refuse(`There is ${nothing_like(phrase)} here to get.`)
    }
}

private fn split_without_from(line) {
    let is_sweeping = |phrase| means_everything(phrase) || phrase.starts_with("all.");
    let splits = bare_splits(line);
    splits.find(is_inside) ?? splits.find(|parts| is_sweeping.call(parts[0]) && is_container(parts[1]))
}

private fn is_fixed(thing) {
    (as_flag(thing.query_prop(OBJ_M_NO_GET)) ?? false) != false
}

private fn get_from_container(phrase, where) {
    let container = find_container(where);
    if container == () {
        return false;
    }
    let portions = portions_of(phrase, visible(all_inventory(container)));
    if portions.is_empty() {
        return refuse(`There is ${nothing_like(phrase)} in ${container.query_the_name()}.`);
    }
    let place = name_place("from", container);
    announce("take", move_each(portions, this_player(), "take"), place);
}

// Does "take off hat" as "remove hat", and the like.
private fn is_done_as(word, phrase, verb) {
    let parts = if phrase?.starts_with(word + " ") == true { first_word(phrase) };
    let is_meant = parts != () && is_carried(parts.rest) && !is_in_reach(phrase);
    if is_meant {
        this_player().command(`${verb} ${parts.rest}`);
    }
    is_meant
}

private fn do_drop(phrase) {
    if phrase == () {
        return refuse("Drop what?");
    }
    let portions = to_part_with(phrase, carried(), "drop");
    if portions.is_empty() {
        return false;
    }
    announce("drop", move_each(portions, environment(this_player()), "drop"));
}

private fn do_put(arg) {
    let placed = environment(this_player()).split_at_subloc(arg);
    let parts = split_for_put(arg);
    if placed != () && (is_carried(placed[0]) || parts == () || !is_container(parts[1])) {
        return put_at_subloc(placed[0], placed[1]);
    }
    if parts == () {
        return is_done_as("on", arg, "wear") || refuse("Put what in what?");
    }
    let container = find_container(parts[1]);
    if container == () {
        return false;
    }
    // "put bag in bag" means the other bag and "put all in bag" all the rest, but
    // "second bag" is the same bag on either side of the "in".
    let named = choose(parts[0], carried());
    let others = carried() - [container];
    let could_be_another = !choose(parts[0], others).is_empty() && !choose(parts[0], named).is_empty();
    if named == [container] && !means_everything(parts[0]) && !could_be_another {
        return refuse("You cannot put something in itself.");
    }
    let portions = to_part_with(parts[0], if container in named { others } else { carried() }, "put in it");
    if portions.is_empty() {
        return false;
    }
    let place = name_place(if is_surface(container) { "on" } else { "in" }, container);
    announce("put", move_each(portions, container, "put away"), place);
}

// The line as `[things, container]`, or ().
private fn split_for_put(line) {
    let inside = split_between(line, ["in", "into", "inside"], is_carried, is_container);
    if inside != () && is_container(inside[1]) {
        return inside;
    }
    let on_top = splits_at(line, ["on", "onto"]).filter(|parts| choose(parts[1], in_reach()).some(is_surface));
    on_top.find(|parts| is_carried(parts[0])) ?? bare_splits(line).find(|parts| is_container(parts[1]) && is_carried(parts[0]))
        ?? inside ?? on_top.get(0)
}

private fn is_surface(container) {
    as_flag(container.query_prop(CONT_I_ATTACH)) == true
}

private fn do_give(arg) {
    let actor = this_player();
    let others = visible(all_livings(environment(actor)) - [actor]);
    let is_someone = |phrase| !match_items(phrase, others).is_empty();
    let parts = split_between(arg, ["to"], is_carried, is_someone);
    if parts == () || !is_someone.call(parts[1]) {
        parts = bare_splits(arg).find(|bare| is_someone.call(bare[1]) && is_carried(bare[0])) ?? parts;
    }
    if parts == () {
        return refuse("Give what to whom?");
    }
    let portions = to_part_with(parts[0], carried(), "give");
    if portions.is_empty() {
        return false;
    }
    if !can_see(actor) {
        return refuse(too_dark());
    }
    let receivers = choose(parts[1], others);
    if receivers.len() != 1 {
        return refuse(if receivers.is_empty() { `There is no one else like "${parts[1]}" here.` } else { "Give to one at a time." });
    }
    let receiver = receivers[0];
    if !manners::may_reach(receiver) {
        return false;
    }
    // The gift may be the end of the receiver.
    let name = receiver.query_the_name();
    let given = move_each(portions, receiver, "give away");
    if given != () {
        actor.act_except(receiver, "{give} {1} to {2}.", given, receiver ?? name);
        tell_object(receiver, actor.word_act(receiver, "{give} you {1}.", given));
    }
}

private fn mark(verb, phrase) {
    if phrase == () {
        return refuse(`${capitalize(verb)} what?`);
    }
    let things = choose(phrase, carried());
    if things.is_empty() {
        return refuse(`You have ${nothing_like(phrase)} to ${verb}.`);
    }
    for thing in things {
        bystander(|| thing.set_keep(verb == "keep"));
    }
    write(`You will ${if verb == "keep" { "keep" } else { "no longer keep" }} ${describe_things(things)}.` + "\n");
}

// The portions that the phrase means; a bare "all" spares what is kept. It refuses if there is none.
private fn to_part_with(phrase, things, deed) {
    let meant = portions_of(phrase, things);
    let portions = if means_everything(phrase) { meant.filter(|portion| portion[0].query_keep() != true) } else { meant };
    if portions.is_empty() {
        refuse(`You have ${nothing_like(phrase)} to ${deed}${if meant.is_empty() { "" } else { " but what you keep" }}.`);
    }
    portions
}

// The one open container within reach that the phrase means. If there is none it refuses, and gives ().
private fn find_container(phrase) {
    let found = choose(phrase, in_reach());
    if found.is_empty() {
        refuse_unseen(phrase);
    } else if found.len() > 1 {
        refuse("Name one container at a time.");
    } else if !can_hold(found[0]) {
        refuse(`You cannot use ${found[0].query_the_name(this_player())} as a container.`);
    } else if as_flag(found[0].query_prop(CONT_I_CLOSED)) == true {
        refuse(`${capitalize(found[0].query_the_name())} is closed.`);
    } else {
        return found[0];
    }
}

// Says why things stay, once for each kind, and gives those that moved in words, or ().
private fn move_each(portions, to, verb, subloc) {
    let told = #{};
    describe_handled(portions, |thing, units| {
        let outcome = move_portion(thing, units, to, subloc);
        if outcome == MOVE_OK {
            return units;
        }
        let fitting = if outcome in [MOVE_TOO_HEAVY, MOVE_TOO_BULKY] { thing.count_fitting(units, to) ?? 0 } else { 0 };
        if fitting > 0 && move_portion(thing, fitting, to, subloc) == MOVE_OK {
            write(`All ${replace_article(thing.plural_short(), "the")} would be too ${if outcome == MOVE_TOO_HEAVY { "heavy" } else { "bulky" }}.` + "\n");
            return fitting;
        }
        if outcome != MOVE_REFUSED && thing != () {
            let why = excuse(thing, to, outcome) ?? `You cannot ${verb} ${thing.query_the_name()}.`;
            if why !in told {
                told[why] = true;
                write(as_line(why));
            }
        }
        0
    })
}

private fn move_portion(thing, units, to, subloc) {
    if inherits(thing, "/std/heap") { thing.move_units(units, to, subloc) } else { thing.move(to, subloc) }
}

// A better reason than "You cannot ...", or () if there is none.
private fn excuse(thing, to, outcome) {
    let taker = if to == this_player() { "You" } else { capitalize(to.query_the_name(this_player())) };
    let name = thing.query_the_name();
    let why = switch outcome {
        MOVE_NO_GET => thing.query_prop(OBJ_M_NO_GET),
        MOVE_NO_DROP => thing.query_prop(OBJ_M_NO_DROP),
        MOVE_NO_GIVE => thing.query_prop(OBJ_M_NO_GIVE),
        MOVE_NO_INS => thing.query_prop(OBJ_M_NO_INS),
        MOVE_TOO_HEAVY => `${taker} cannot bear the weight of ${name}.`,
        MOVE_TOO_BULKY => `${taker} ${if to == this_player() { "have" } else { "has" }} no room for ${name}.`,
    };
    if type_of(why) == "string" { why }
}

// Worded before the move, since a container may vanish as it is emptied.
private fn name_place(preposition, container) {
    #{ own: ` ${preposition} ${container.query_the_name()}`, others: ` ${preposition} ${container.query_art_name()}` }
}

// Tells the actor and the room what moved, if anything did.
private fn announce(verb, things, place) {
    if things != () {
        let actor = this_player();
        write(`You ${verb} ${things}${place?.own ?? ""}.` + "\n");
        let deed = `${verb}s ${things}${place?.others ?? ""}`;
        actor.show_act(if environment(actor).is_lit() ?? true { deed } else { |onlooker| if can_see(onlooker) { deed } else { "fumbles with something" } });
    }
}
