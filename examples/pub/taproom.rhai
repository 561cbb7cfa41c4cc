// A pub with a short menu, and one drink that does something more.
// Visit it with "goto /doc/examples/pub/taproom".

inherit "/std/pub";

fn create_room() {
    set_short("The taproom");
    set_long("Three barrels and a plank make the bar.\n");

    // Names, the price in the least coin, and the grams.
    add_food(["mutton pie", "pie"], 20, 100);
    // Names, the price, the millilitres, and how many of those are alcohol.
    add_drink(["cup of tea", "tea"], 4, 100);
    add_drink(["tot of firewater", "firewater"], 30, 20, 8);
}

// Called once the guest has paid and swallowed.
fn served(guest, name) {
    if name == "tot of firewater" {
        tell_object(guest, "Your eyes water.\n");
    }
}
