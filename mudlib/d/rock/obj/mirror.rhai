inherit "/std/object";

fn create_object() {
    set_name("mirror");
    set_adj("silvered");
    set_long("A dish of silvered copper, as wide as a cartwheel. It shows you upside down, and belongs in the "
        + "lantern on Gull Rock.\n");
    add_prop(OBJ_I_WEIGHT, 3000);
    add_prop(OBJ_M_NO_SELL, "Everyone on this coast knows where that belongs.\n");
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
