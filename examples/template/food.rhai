inherit "/std/food";

fn create_food() {
    set_name("unnamed");
    set_long("Nobody has described it yet.\n");
    // In grams.
    set_amount(100);
}
