// Hiding oneself and one's things, and going unseen. /std/room/hiding has the rules.

inherit "../handling";
import "/std/player/input" as input;

protected fn create_commands() {
    set_gives_way();
    add_command(do_hide, "hide", "hide [<things>]",
        "Hides you, if no one is watching, until you walk off or fight. Or it leaves things hidden here, for \"search\" to find.");
    add_command(do_sneak, "sneak", "sneak <exit>", "Tries to take an exit unseen, and to stay hidden beyond it: \"sneak north\".");
    add_command(do_reveal, "reveal", "reveal [<someone or something>]", "Brings you out of hiding, or shows everyone what you have noticed hidden.");
}

private fn do_hide(phrase) {
    let actor = this_player();
    if phrase == () || phrase.to_lower() in ["me", "myself", "here"] {
        return answer(actor.hide_me());
    }
    let portions = portions_of(phrase, carried()).filter(|portion| !means_everything(phrase) || portion[0].query_keep() != true);
    answer(if portions.is_empty() { `You have ${nothing_like(phrase)} to hide.` } else { call_other("/std/room/hiding", "hide_things", portions) })
}

private fn do_sneak(way) {
    let actor = this_player();
    answer(if way == () { "Sneak which way?" } else { actor.sneak_off(input::SHORT_DIRECTIONS[way.to_lower()] ?? way.to_lower()) })
}

private fn do_reveal(phrase) {
    let actor = this_player();
    if phrase == () || phrase.to_lower() in ["me", "myself"] {
        return actor.reveal_me(true) == true || refuse("You are not hidden.");
    }
    let hidden = choose(phrase, in_reach().filter(|thing| as_flag(thing.query_prop(OBJ_I_HIDE)) == true));
    for thing in hidden {
        thing.remove_prop(OBJ_I_HIDE);
        thing.remove_prop(OBJ_S_HIDDEN_BY);
        actor.act("{reveal} {a 1}.", thing);
    }
    !hidden.is_empty() || refuse(`You notice ${nothing_like(phrase)} hidden here.`)
}

private fn answer(outcome) {
    outcome == true || refuse(outcome ?? "You cannot do that.")
}
