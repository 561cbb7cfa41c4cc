inherit "/std/monster";

fn create_monster() {
    set_name("rat");
    set_adj("mine");
    set_long("It is the size of a terrier, and has been raised on candles and harness.\n");
    default_config_npc(3);
    set_attack_unarmed(0, 2, W_IMPALE, "bite");
    set_aggressive(true);
    add_act("emote grinds its teeth.");
}
