inherit "/std/monster";

fn create_monster() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    // The value of each of its stats.
    default_config_npc(8);
    add_act("emote looks around.");
}
