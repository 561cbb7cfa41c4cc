// The workshop lends it for nothing, so no shop may pay for it.

inherit "/std/armour";

fn create_armour() {
    set_name("suit");
    set_adj("pressure");
    set_long("Orange, with a clear hood and a number of patches. It is best not to count them.\n");
    set_default_armour(20, "suit");
    add_prop(OBJ_M_NO_SELL, "The suit is station property.\n");
}
