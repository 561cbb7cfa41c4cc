inherit "/d/mine/lib/room";

fn create_mine_room() {
    set_short("The zawn");
    set_long("The walls of the cleft are red with anemones, and the floor is a chain of pools. Each wave sends a "
        + "breath past you and takes it back. There is a glimmer to the north, and the shingle is south.\n");

    add_item(["walls", "wall", "cleft", "zawn"], "The tide mark is a good way over your head.\n");
    add_item(["anemones", "anemone"], "They look like something that should be inside a person.\n");
    add_item(["floor", "pools", "pool", "chain"], "There is a webbed footprint at the bottom of each.\n");
    add_item("footprint", "It is going north, and carrying something.\n");
    add_item(["wave", "breath"], "It smells of low tide, even at high.\n");
    add_item("glimmer", "Someone in there has a light, and is admiring something by it.\n");
    add_item("shingle", "You can hear it being counted.\n");

    add_exit("./parlour", "north");
    add_exit("./shingle", "south");

    add_npc("./npc/crab", 2);
}
