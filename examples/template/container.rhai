inherit "/std/container";

fn create_container() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    add_prop(CONT_I_WEIGHT, 500);
    add_prop(CONT_I_MAX_WEIGHT, 10000);
}
