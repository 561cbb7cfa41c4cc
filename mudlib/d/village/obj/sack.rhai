inherit "/std/container";

fn create_container() {
    set_name(["sack", "bag"]);
    set_adj("canvas");
    set_long("It was sewn to carry ore, and thinks little of anything you can put in it.\n");
    add_prop(CONT_I_WEIGHT, 300);
    add_prop(CONT_I_MAX_WEIGHT, 20000);
    add_prop(CONT_I_MAX_VOLUME, 30000);
    add_prop(OBJ_I_VALUE, 12);
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
