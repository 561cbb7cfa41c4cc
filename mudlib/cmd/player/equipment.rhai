// Taking weapons, armour and other gear into use, and out of it.

inherit "../handling";
import "/std/language" as language;

const EQUIP_HINT = "\"equip all\" wields a weapon too.";

protected fn create_commands() {
    add_command(do_wield, "wield", "wield <weapon>", "Takes a weapon that you carry in hand.");
    add_command(do_unwield, "unwield", "unwield <weapon>", "Stops wielding a weapon. You still carry it.");
    add_command(do_wear, "wear", "wear <armour>", "Puts on armour that you carry: \"wear helmet\", \"wear all\". " + EQUIP_HINT);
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
    let needs_hint = means_everything(phrase ?? "") && has_idle_weapon();
    if needs_hint && !carried().some(|thing| inherits(thing, "/std/armour")) {
        return refuse("You have nothing to wear. " + EQUIP_HINT);
    }
    let has_tried = apply("wear", phrase, "/std/armour", |armour| armour.query_worn() == ());
    if needs_hint {
        write(as_line(EQUIP_HINT));
    }
    has_tried
}

// Only a typed line reaches /cmd/habits, which has "equip".
private fn has_idle_weapon() {
    let weapons = carried().filter(|thing| inherits(thing, "/std/weapon"));
    !weapons.is_empty() && weapons.all(|weapon| weapon.query_wielded() == ()) && query_typed() && file_exists("/cmd/habits.rhai")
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
