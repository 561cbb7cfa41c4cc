inherit "/std/object";

fn create_object() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    add_prop(OBJ_I_WEIGHT, 200);
    add_prop(OBJ_I_VALUE, 10);
}
