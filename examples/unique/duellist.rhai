// A creature that has a rare weapon if one is to be had, and else a common one.

inherit "/std/monster";

fn create_monster() {
    set_name("duellist");
    default_config_npc(20);
    // One time in two it gets the sabre, if fewer than two exist.
    add_gear(resolve_unique("./sabre", 2, "../weapon/knife", true, 50));
}
