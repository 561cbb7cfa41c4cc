inherit "/std/armour";

fn create_armour() {
    set_name("shield");
    set_adj("round");
    set_long("Oak, with an iron rim. On the inside you can still read BEST PILCHARDS.\n");
    set_default_armour(14, A_SHIELD);
    add_prop(OBJ_I_WEIGHT, 2500);
}
