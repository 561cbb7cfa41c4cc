inherit "/std/room";

fn create_room() {
    set_short("Cinder Lane");
    set_long("Cinders crunch underfoot between two rows of miners' cottages. Heat rolls from the open front of "
        + "the forge to the north, and a blue lamp marks the watch house to the south. The lane runs from the "
        + "market in the west to a stile in the east.\n");

    add_item(["cinders", "cinder"], "The smith paves the lane for nothing, a bucket at a time.\n");
    add_item(["cottages", "cottage", "rows"],
        "Every one has a new horseshoe over the door, and a dish of milk on the step to be on the safe side.\n");
    add_item("forge", "Something in there is being hit, and has deserved it for some time.\n");
    add_item(["lamp", "blue lamp"], "It burns all day, to show that the law never sleeps.\n");
    add_item(["watch house", "house"], "The law can be heard snoring from here.\n");
    add_item("stile", "Beyond it there is nothing but moor.\n");

    add_exit("./forge", "north");
    add_exit("../moor/stile", "east");
    add_exit("./watch_house", "south");
    add_exit("./market", "west");
}
