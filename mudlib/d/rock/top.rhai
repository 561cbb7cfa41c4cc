inherit "/std/room";

fn create_room() {
    set_short("The top of Gull Rock");
    set_long("Half an acre of thrift is shared between two thousand gulls and a row of cabbages. The tower stands "
        + "to the east, with its door ajar. A trail of wet footprints comes out of it, and goes down the steps.\n");
    add_prop(ROOM_S_CLIMATE, "wet");

    add_item("thrift", "It lives on salt and contradiction.\n");
    add_item(["gulls", "gull"], "They are all saying the same thing.\n");
    add_item(["cabbages", "cabbage", "row"], "Each is tied to a stake.\n");
    add_item(["stake", "stakes"], "They are tied to the rock.\n");
    add_item("tower", "It is whitewashed every spring, and between times.\n");
    add_item("door", "There is a strand of weed on the latch.\n");
    add_item(["weed", "latch"], "That kind grows at ten fathoms.\n");
    add_item(["trail", "footprints", "prints"], "They are webbed, and a week old, and have not dried.\n");
    add_item(["steps", "step"], "They are quicker going down. They can be very quick.\n");

    add_exit("./tower", "east");
    add_exit("./slip", "down");
}
