// Taking weapons and armour into use, and out of it.

inherit "/std/command";

protected fn create_commands() {
    add_command(do_wield, "wield", "wield <weapon>", "Takes a weapon that you carry in hand.");
    add_command(do_unwield, "unwield", "unwield <weapon>", "Stops wielding a weapon. You still carry it.");
    add_command(do_wear, "wear", "wear <armour>", "Puts on armour that you carry: \"wear helmet\", \"wear all\".");
    add_command(do_remove, "remove", "remove <armour>", "Takes off armour. You still carry it.");
}

private fn do_wield(phrase) {
    apply("wield", phrase, "/std/weapon", |weapon| weapon.query_wielded() == ())
}

private fn do_unwield(phrase) {
    apply("unwield", phrase, "/std/weapon", |weapon| weapon.query_wielded() != ())
}

private fn do_wear(phrase) {
    apply("wear", phrase, "/std/armour", |armour| armour.query_worn() == ())
}

private fn do_remove(phrase) {
    apply("remove", phrase, "/std/armour", |armour| armour.query_worn() != ())
}

// Calls `wield_me`, or the like for another verb, in each thing that the phrase means.
private fn apply(verb, phrase, class, is_ready) {
    if phrase == () {
        return refuse(`${capitalize(verb)} what?`);
    }
    let carried = all_inventory(this_player());
    let suitable = carried.filter(|thing| inherits(thing, class));
    // Of two knives, "unwield knife" means the one in hand.
    let things = choose(phrase, suitable.filter(is_ready));
    if things.is_empty() {
        things = choose(phrase, suitable);
    }
    if things.is_empty() {
        let others = choose(phrase, carried);
        return refuse(if others.is_empty() || means_everything(phrase) {
            `You have ${nothing_like(phrase)} to ${verb}.`
        } else {
            `You cannot ${verb} ${describe_things(others)}.`
        });
    }
    for thing in things {
        let answer = call_other(thing, verb + "_me");
        if type_of(answer) == "string" {
            write(answer);
        }
    }
}
