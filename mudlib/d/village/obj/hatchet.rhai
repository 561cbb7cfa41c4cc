// The parish lends it for nothing, so no shop may pay for it.

inherit "/std/weapon";

fn create_weapon() {
    set_name(["hatchet", "axe"]);
    set_adj("parish");
    set_long("It has split more kindling than skulls. PARISH OF TINWELL is burnt into the haft.\n");
    set_default_weapon(14, 18, W_AXE, W_SLASH);
    set_dull(2);
    add_prop(OBJ_M_NO_SELL, "The hatchet is the parish's, and everyone knows it.\n");
}
