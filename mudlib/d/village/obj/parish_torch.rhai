// The parish lends it for nothing, so no shop may pay for it.

inherit "/std/torch";

fn create_torch() {
    set_adj("parish");
    set_long("A chair leg, wound with tarred rope.\n");
    set_time(1800);
    add_prop(OBJ_M_NO_SELL, "The torch is the parish's, and everyone knows it.\n");
}
