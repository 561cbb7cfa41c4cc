// A vessel. It recovers with what is in it.

inherit "/std/vessel";

fn create_vessel() {
    set_name("flask");
    set_long("It is made of tin, and has a cork.\n");
    set_capacity(500);
    add_prop(OBJ_I_VALUE, 20);
}
