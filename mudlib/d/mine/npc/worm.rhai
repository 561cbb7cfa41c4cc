// Far too much for a newcomer, who has been warned three times by now.

inherit "/std/monster";

fn create_monster() {
    set_name("worm");
    set_adj("white");
    set_long("It is as thick as a barrel and as pale as a root. You cannot tell how long it is, "
        + "because it has not finished arriving.\n");
    default_config_npc(18);
    set_attack_unarmed(10, 10, W_IMPALE, "bite");
    set_aggressive(true);
    add_gear("/d/mine/obj/nugget");
    add_cact("emote throws another coil across the water.");
}
