inherit "./lib/room";

fn create_downs_room() {
    set_short("The Giant's Quoit");
    set_long("Three uprights carry a capstone as big as a barn door, and a good deal thicker. Between them a hole "
        + "leads down into the dark. The well is west, and the tor south.\n");

    add_item(["quoit", "uprights", "upright"], "Each is leaning on the other two.\n");
    add_item("capstone", "A giant threw it from the tor. What at is not recorded, but he got it.\n");
    add_item(["hole", "dark"], "Rabbits have widened it, and then thought again. You would want a light.\n");
    add_item("well", "You can see the rags waving.\n");
    add_item("tor", "It is a fair throw.\n");

    add_exit("./tor", "south");
    add_exit("./well", "west");
    add_exit("./cist", "down");
}
