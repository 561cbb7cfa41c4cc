inherit "/std/creature";

fn create_creature() {
    set_name("crab");
    set_adj("great");
    set_long("It is the size of a milking stool, and has been living on offerings.\n");
    set_stats([7, 6, 6, 2, 2, 20]);
    set_attack_unarmed("pinch", 5, 4, W_SLASH, 100, "claws", "pinch");
    set_hitloc_unarmed("shell", 15, 70, "shell");
    set_hitloc_unarmed("legs", 0, 30, "legs");
    set_aggressive(true);
    add_prop(OBJ_I_WEIGHT, 5000);
    add_leftover("/std/leftover", "claw", 2, (), false, false, 40);
}
