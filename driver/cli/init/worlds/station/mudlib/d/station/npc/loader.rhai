// A fair fight for a newcomer in the workshop's kit. It waits to be attacked.

inherit "/std/monster";

fn create_monster() {
    set_name(["loader", "robot"]);
    set_adj("yellow");
    set_gender("neuter");
    set_long("Half a tonne of hydraulics. It will release the cargo to anyone with a receipt from the captain, who "
        + "has gone home.\n");
    default_config_npc(7);
    set_attack_unarmed(5, 12, "impact", "pinch");
    add_gear("../obj/cell");
    add_gear("../obj/motor");
    add_cchat("That is not a valid receipt.");
    set_default_answer("Please present your receipt.");
}
