// Taking weapons, armour and other gear into use, and out of it.

inherit "../handling";
import "/std/language" as language;

protected fn create_commands() {
    add_command(do_wield, "wield", "wield <weapon>", "Takes a weapon that you carry in hand.");
    add_command(do_unwield, "unwield", "unwield <weapon>", "Stops wielding a weapon. You still carry it.");
    add_command(do_wear, "wear", "wear <armour>", "Puts on armour that you carry: \"wear helmet\", \"wear all\".");
    add_command(do_remove, "remove", "remove <armour>", "Takes off armour, or puts away a weapon. You still carry it.");
    add_command(do_hold, "hold", "hold <thing>",
        "Takes a light, a tool or the like in hand. For a weapon it is the same as \"wield\".");
    add_command(do_release, "release", "release <thing>", "Frees the hand that holds something. You still carry it.");
}

private fn do_wield(phrase) {
    apply("wield", phrase, "/std/weapon", |weapon| weapon.query_wielded() == ())
}

private fn do_unwield(phrase) {
    apply("unwield", phrase, "/std/weapon", |weapon| weapon.query_wielded() != ())
}

private fn do_wear(phrase) {
    if !means_everything(phrase ?? "") && means_only(phrase, "/std/weapon") {
        return do_wield(phrase);
    }
    apply("wear", phrase, "/std/armour", |armour| armour.query_worn() == ())
}

private fn do_remove(phrase) {
    if !means_everything(phrase ?? "") && ["/std/weapon", "/std/holdable"].some(|class| means_only(phrase, class)) {
        return do_release(phrase);
    }
    apply("remove", phrase, "/std/armour", |armour| armour.query_worn() != ())
}

private fn do_hold(phrase) {
    if means_only(phrase, "/std/weapon") { do_wield(phrase) } else { apply("hold", phrase, "/std/holdable", |thing| thing.query_held() == ()) }
}

private fn do_release(phrase) {
    if means_only(phrase, "/std/weapon") { do_unwield(phrase) } else { apply("release", phrase, "/std/holdable", |thing| thing.query_held() != ()) }
}

private fn means_only(phrase, class) {
    let things = choose(phrase ?? "", carried());
    !things.is_empty() && things.all(|thing| inherits(thing, class))
}

// Calls `wield_me`, or the like for another verb, in each thing that the phrase means.
private fn apply(verb, phrase, class, is_ready) {
    if phrase == () {
        return refuse(`${capitalize(verb)} what?`);
    }
    let suitable = carried().filter(|thing| inherits(thing, class));
    let things = choose_ready(phrase, suitable, is_ready);
    if things.is_empty() {
        let others = choose(phrase, carried());
        return refuse(if others.is_empty() || means_everything(phrase) {
            `You have ${nothing_like(phrase)} to ${verb}.`
        } else {
            `You cannot ${verb} ${language::describe_either(others)}.`
        });
    }
    act_on_each(things, |thing| call_other(thing, verb + "_me"))
}
