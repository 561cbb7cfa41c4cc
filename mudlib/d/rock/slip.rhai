inherit "/std/room";

fn create_room() {
    set_short("The slip on Gull Rock");
    set_long("A tongue of wet stone sticks out into the swell, with a ring in it. The ferry's \"timetable\" is "
        + "painted on the cliff, above the reach of the sea. Steps lead up, and a strip of shingle runs west.\n");
    add_prop(ROOM_I_TYPE, ROOM_BEACH);

    add_item(["slip", "tongue", "stone", "wet stone"], "It is well named.\n");
    add_item(["swell", "sea"], "It has been coming since America, and this is what it gets.\n");
    add_item("ring", "The ferryman does not tie up to it, but likes to know that it is there.\n");
    add_item("cliff", "It is black by nature, and white by gulls.\n");
    add_item(["steps", "step"], "There are ninety, and a rope for the last ten.\n");
    add_item("rope", "It is there to be wept on.\n");
    add_item("shingle", "Something over there is clicking.\n");

    add_exit("./shingle", "west");
    add_exit("./top", "up");

    add_transport("/d/creek/ferry");
}
