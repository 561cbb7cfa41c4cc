inherit "/std/room";

fn create_room() {
    set_short("Tinwell Quay");
    set_long("Granite steps go down into the creek, between two bollards that used to be cannon. Out past the "
        + "bar stands Gull Rock, with a tower on it. The ferry's \"timetable\" is nailed to a post. The fish "
        + "cellars are east, and the leat comes down from the north.\n");

    add_item(["steps", "step", "granite steps"], "The top six are granite, and the rest are weed.\n");
    add_item(["creek", "water"], "The orange goes out on the ebb, and the sea sends it back.\n");
    add_item(["bollards", "bollard", "cannon"], "They were buried muzzle down, and are believed not to be loaded.\n");
    add_item("bar", "A line of white water, which the ferry crosses at a place known to the ferryman's father.\n");
    add_item(["rock", "gull rock", "tower"], "A black tooth, with a white one stuck on it.\n");
    add_item("post", "It has been painted so often that it is nearly round.\n");
    add_item(["cellars", "fish cellars"], "They are above ground. Nobody has ever explained this.\n");
    add_item("leat", "It ends in a spout, and is glad to.\n");

    add_exit("./leat", "north");
    add_exit("./cellars", "east");

    add_transport("./ferry");
}
