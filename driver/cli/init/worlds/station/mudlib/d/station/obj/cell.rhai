// /cmd/player/recharge uses it up.

inherit "/std/object";

fn create_object() {
    set_name("cell");
    set_adj("power");
    set_long("It is the size of a thumb, and will \"recharge\" a pistol once.\n");
    add_prop(OBJ_I_WEIGHT, 50);
    add_prop(OBJ_I_VOLUME, 20);
    add_prop(OBJ_I_VALUE, 20);
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
