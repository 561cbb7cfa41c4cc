// It protects nothing. /secure/game.rhai asks each thing that a fighter carries for `query_aim`.

inherit "/std/armour";

fn create_armour() {
    set_name("implant");
    set_adj("targeting");
    set_long("Wear it behind either ear, and it draws a small red circle round whatever annoys you.\n");
    set_default_armour(0, "implant");
    add_prop(OBJ_I_WEIGHT, 10);
    add_prop(OBJ_I_VOLUME, 5);
    add_prop(OBJ_I_VALUE, 200);
}

/// The percentage that it adds to the chance of a shot.
fn query_aim() {
    if query_worn() == () { 0 } else { 5 }
}
