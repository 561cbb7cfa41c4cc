inherit "./lib/room";

fn create_downs_room() {
    set_short("The peat cuttings");
    set_long("The hill has been sliced like a cake, and the slices stood up in stacks to dry. A spade has been left "
        + "in the face by someone in a hurry. The mire begins to the north, and the cross is east.\n");

    add_item(["hill", "face", "peat", "cuttings"], "Near the bottom there is a layer of hazelnuts, and somebody's sandal.\n");
    add_item(["hazelnuts", "sandal"], "They have waited four thousand years, and can wait for you.\n");
    add_item(["stacks", "stack", "slices", "slice"], "They are warm, dry and full of gaps. If one adder is killed, "
        + "another has the place in five minutes.\n");
    add_item("spade", "It is in too deep to draw. The footprints leading away are a long way apart.\n");
    add_item("footprints", "They do not slow down.\n");
    add_item("mire", "It is the greenest thing in sight.\n");
    add_item("cross", "From here it could be a man wondering which way to go.\n");

    add_exit("./mire", "north");
    add_exit("./cross", "east");

    add_npc("./npc/adder");
}
