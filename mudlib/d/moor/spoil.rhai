inherit "/std/room";

fn create_room() {
    set_short("Among the spoil heaps");
    set_long("The inside of the hill has been tipped out here in grey heaps, higher than houses. Rusty rails "
        + "thread between them, past the shell of an engine house, and on east to the mine. The track leads back "
        + "west, and the count house stands to the south.\n");

    add_item(["heaps", "heap", "spoil", "spoil heaps", "grey heaps"],
        "Every stone was broken by hand, looked at, and found wanting.\n");
    add_item("hill", "It looks solid enough, considering.\n");
    add_item(["rails", "rail", "rusty rails"], "They are no further apart than your shoulders.\n");
    add_item(["engine house", "house", "shell"],
        "The engine was sold, and the water began to rise the same night. A rowan grows where the boiler stood.\n");
    add_item("mine", "A square of black, with the rails going into it like a tongue.\n");
    add_item("count house", "It is the only chimney up here that still smokes. The Tinners meet there.\n");
    add_item("track", "It is downhill all the way to the inn.\n");
    add_cmd_item(["heaps", "heap", "spoil", "spoil heaps"], ["search", "dig"],
        "You turn over a few stones. Better eyes than yours have been here first.\n");

    add_exit("./mine_mouth", "east");
    add_exit("../mine/count_house", "south");
    add_exit("./track", "west");
}
