inherit "./lib/room";

fn create_downs_room() {
    set_short("The holy well");
    set_long("Water rises in a stone box, under a thorn tree hung with rags. The turf round it is purple with "
        + "flowers: you could \"search for herbs\". Paths lead west to the mire, east to the quoit, and south to "
        + "the cross.\n");

    add_item(["well", "holy well", "water", "box", "stone box"], "It is clear to the bottom, which is paved with bent "
        + "pins. You could \"drink from well\".\n");
    add_item(["pins", "pin"], "One to a wish. The saint does not give change.\n");
    add_item(["tree", "thorn", "thorn tree"], "The wind has combed it all to one side.\n");
    add_item(["rags", "rag"], "As each rots, so does somebody's complaint. One is oilcloth.\n");
    add_item(["turf", "flowers", "herbs", "betony"], "It is betony. It is said to grow wherever there are adders, out of fairness.\n");
    add_item(["paths", "path"], "They were made on the knees.\n");
    add_item("mire", "It has the same water, without the saint.\n");
    add_item("quoit", "A stone table, laid for someone very large.\n");
    add_item("cross", "It is the way back.\n");
    add_prop(OBJ_I_CONTAIN_WATER, -1);
    add_prop(ROOM_AS_SOURCE, ["well", "holy well"]);

    add_exit("./quoit", "east");
    add_exit("./cross", "south");
    add_exit("./mire", "west");

    set_up_herbs(["/d/creek/obj/betony"], ["turf", "flowers"], 4);
    add_npc("./npc/adder");
}
