// A shop with two wares, which is choosy about what it buys.
// Visit it with "goto /doc/examples/shop/stall".

inherit "/std/shop";

fn create_room() {
    set_short("A cutler's stall");
    set_long("Blades lie in rows on a strip of green felt.\n");

    // A ware is any file that can be cloned. Its price follows from its value.
    add_ware("../weapon/knife");
    add_ware("../armour/helmet");
}

// Asked about each thing that a customer offers. A text refuses it, and () accepts.
fn prevent_sell(thing) {
    if !inherits(thing, "/std/weapon") { "The cutler buys only weapons.\n" }
}
