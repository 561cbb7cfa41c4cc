inherit "/std/pub";

fn create_room() {
    set_short("The canteen");
    set_long("Steel tables are bolted down in rows before a dispenser with two hundred buttons, of which three "
        + "work. A lemon tree grows under a lamp in the corner. Arrivals is to the south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["tables", "table"], "Each has a rim, from the year when the spin was unreliable.\n");
    add_item(["dispenser", "buttons"], "Everything in it begins as the same algae, and some of it gets further.\n");
    add_item(["tree", "lemon tree", "lemon", "lamp"], "It has one lemon. There is a waiting list to smell it.\n");

    add_exit("./arrivals", "south");

    add_food(["bowl of noodles", "noodles"], 6, 400);
    add_food(["algae bar", "bar"], 2, 100);
    add_drink(["bulb of coffee", "coffee"], 3, 300);
}
