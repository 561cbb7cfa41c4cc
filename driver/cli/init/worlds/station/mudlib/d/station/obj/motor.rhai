inherit "/std/object";

fn create_object() {
    set_name("motor");
    set_adj("servo");
    set_long("It still twitches. The stores will pay for it.\n");
    add_prop(OBJ_I_WEIGHT, 400);
    add_prop(OBJ_I_VOLUME, 100);
    add_prop(OBJ_I_VALUE, 90);
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
