// The workshop lends it for nothing, so no shop may pay for it.

inherit "../lib/pistol";

fn create_weapon() {
    set_up_pistol(20, 16, 20);
    set_adj("service");
    set_long("A grey laser, built to be too weak to hole the hull.\n");
    add_prop(OBJ_M_NO_SELL, "The pistol is station property.\n");
}
