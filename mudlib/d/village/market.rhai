inherit "/std/room";

fn create_room() {
    set_short("The market cross");
    set_long("Cobbles slope in from all sides to a stone cross, whose steps serve for stalls on market day. The "
        + "chandler's bow window bulges out to the north, and the bank frowns back at it from the south. The "
        + "green is west, and a lane runs east.\n");

    add_item(["cobbles", "cobble"], "Cabbage leaves have been trodden into the cracks.\n");
    add_item(["cross", "stone cross"], "The weather has worn it down to something more like a thumb.\n");
    add_item(["steps", "step", "stalls"],
        "Eggs on the top step, cheese on the second, and gossip at the bottom.\n");
    add_item(["window", "bow window"],
        "Through the thick panes, everything in the shop appears to be under water.\n");
    add_item("bank", "It is the only house in Tinwell with bars, and rather proud of them.\n");
    add_item("lane", "It is black with cinders from the forge.\n");

    add_exit("./shop", "north");
    add_exit("./lane", "east");
    add_exit("./bank", "south");
    add_exit("./green", "west");

    add_object("./obj/board");
}
