inherit "/std/container";

fn create_container() {
    set_name("bag");
    add_prop(CONT_I_MAX_WEIGHT, 100000);
}
