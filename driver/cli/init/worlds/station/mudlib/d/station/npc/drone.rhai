// Easy prey for a newcomer with a pistol.

inherit "/std/monster";

fn create_monster() {
    set_name("drone");
    set_adj("cleaning");
    set_gender("neuter");
    set_long("A knee-high dome on spinning brushes. It has classified you as a stain.\n");
    default_config_npc(3);
    set_attack_unarmed(0, 2, "impact", "ram");
    set_aggressive(true);
    add_gear("../obj/motor");
    add_cchat("Please hold still. This area is being cleaned.");
}
