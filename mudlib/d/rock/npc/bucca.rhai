// The thief of ../quest/light. He is a hard fight for one who has only what the quests give, and a fair one with
// a guild, a dog or a cordial. He waits to be attacked, so that they can rest first.

inherit "/std/monster";

fn create_monster() {
    set_name(["bucca", "wrecker"]);
    set_short("Bucca");
    set_gender(G_MALE);
    set_long("He has the skin of a conger and weed for hair, and has only this week found out. He will not part "
        + "with the mirror unless you \"kill bucca\".\n");
    default_config_npc(13);
    set_attack_unarmed(5, 10, W_BLUDGEON, "slap");

    // The mirror comes first, in case CRP cannot pay for everything.
    add_gear("/d/rock/obj/mirror");
    add_coins(200);

    add_act("emote tries his hair the other way.");
    add_cchat("Not the face!");
    add_ask(["mirror", "lamp", "light"], "Three hundred years I never knew how well I looked. And no lamp means more furniture.");
    add_ask("knocker", "My cousin. He has no conversation.");
    set_default_answer("You are standing in my light.");
}

fn on_death(killer) {
    command("say How do I look?");
}

fn on_killed(killer) {
    killer.finish_stage("../quest/light", "bucca");
    if present("mirror") == () {
        tell_room(environment(), "He has no mirror on him: times are lean. He will be back in five minutes, and may have it then.\n");
    }
}
