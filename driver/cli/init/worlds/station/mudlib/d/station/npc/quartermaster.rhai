// The trading is the room's doing. He is there to be asked about it.

inherit "/std/monster";

fn create_monster() {
    set_name("quartermaster");
    set_adj("lanky");
    set_gender("male");
    set_long("He knows the mass of everything aboard, and is guessing yours. Try \"value all\".\n");
    add_prop(OBJ_M_NO_ATTACK, "He mentions that he also issues the air.\n");

    add_ask(["work", "quest", "beacon"], "See the controller, up the ladder. I only buy what falls off the drones.");
    set_default_answer("It's \"list\" to see, \"buy\" to have and \"sell\" to be rid of.");
}
