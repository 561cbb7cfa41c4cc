inherit "/std/food";

fn create_food() {
    set_name(["pilchard", "fish"]);
    set_adj("salt");
    set_long("It would keep for years, if you could stand to keep it. A dog would follow it anywhere.\n");
    set_amount(100);
    add_prop(HEAP_I_UNIT_VALUE, 1);
}
