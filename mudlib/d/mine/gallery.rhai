inherit "./lib/room";

fn create_mine_room() {
    set_short("The long gallery");
    set_long("A vein of quartz glitters along the roof, and the gallery follows it east to a stout door in the "
        + "rock. The knocking comes from a crack to the north, very near. To the south the floor slopes into wet "
        + "darkness. The shaft is back to the west.\n");

    add_item(["vein", "quartz", "roof"], "It promised tin for two hundred yards, and never paid.\n");
    add_item(["gallery", "rock"], "The upper half was cut by men. The lower half has been improved since.\n");
    add_item("crack",
        "It is just wide enough for you. A groove in the floor runs from the door to it, and back.\n");
    add_item(["floor", "groove"], "Whatever was dragged here went under the door.\n");
    add_item(["darkness", "wet darkness"], "No small footprints go that way at all.\n");
    add_item("shaft", "A little cold air comes from it.\n");
    add_cmd_item(["", "knocking", "to knocking"], "listen", "Between the knocks, something jingles like a key.\n");

    add_exit("./stope", "north");
    add_exit("./sump", "south");
    add_exit("./shaft_foot", "west");

    add_object("./obj/outer_door");
}
