// The thief of the quest. He is a fair fight for a newcomer in the parish's gear, and waits
// to be attacked, so that they can rest first.

inherit "/std/monster";

fn create_monster() {
    set_name(["knocker", "thief"]);
    set_adj("grey");
    set_long(|| "He is three feet of grey gristle, with enormous ears and the red eyes of one who has not slept "
        + "for three hundred years. " + describe_key());
    default_config_npc(6);

    // The key comes first, in case CRP cannot pay for everything.
    add_gear("/d/mine/obj/key");
    add_gear("/d/mine/obj/pick");
    add_coins(30);

    add_chat("Hear that? Nothing. Isn't it lovely?");
    add_act("emote taps the wall, and listens.");
    add_cchat("Quietly! Fight quietly!");
    add_ask(["bell", "clapper"], "Every evening, bong, bong, bong. It's locked up, and there it stays.");
    add_ask("key", "Over my dead body. Again.");
    set_default_answer("Shh!");
}

private fn has_key() {
    present("key") != ()
}

private fn describe_key() {
    `The string round his neck has ${if has_key() { "a key on it" } else { "no key on it today" }}.`
}

protected fn on_death(killer) {
    command("say Peace at last.");
    if !has_key() {
        tell_room(environment(), "There is no key on his string: times are lean, even for thieves. He will be "
            + "back in five minutes, and may have one then.\n");
    }
}
