// An apple. Food is a heap, so apples that meet become one object.
//
//     clone /doc/examples/food/apple
//     eat apple

inherit "/std/food";

fn create_food() {
    set_name("apple");
    set_adj("red");
    set_long("The skin is streaked with gold.\n");
    set_amount(150);
}

// Runs once for a command, however many were eaten.
fn special_effect(count) {
    write("The juice runs down your chin.\n");
    this_player().add_fatigue(5 * count);
}
