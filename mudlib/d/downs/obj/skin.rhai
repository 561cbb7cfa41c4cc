inherit "/std/object";

fn create_object() {
    set_name("skin");
    set_adj("adder");
    set_long("Worn in the hat, it is good for headaches. A shop would give something for it.\n");
    add_prop(OBJ_I_WEIGHT, 30);
    add_prop(OBJ_I_VOLUME, 50);
    add_prop(OBJ_I_VALUE, 20);
}

fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
