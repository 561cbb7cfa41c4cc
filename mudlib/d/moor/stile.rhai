inherit "/std/room";

fn create_room() {
    set_short("The stile");
    set_long("Three slabs jut from a drystone wall, and on the other side of them the wind begins. Heather runs "
        + "up to the sky. A track wanders off northeast, and the chimneys of the village smoke behind you to the "
        + "west.\n");

    add_item(["slabs", "slab", "stile"],
        "They are hollowed by boots that went up before dawn and came down after dark.\n");
    add_item(["wall", "drystone wall"], "There is no mortar in it. It stays up by mutual suspicion.\n");
    add_item("wind", "It has come a long way, and wants to get past.\n");
    add_item("heather", "Brown from here, purple from further off, and loud with bees.\n");
    add_item("sky", "There is a great deal more of it than in the village.\n");
    add_item("track", "Two ruts, with a stripe of grass between.\n");
    add_item(["chimneys", "village", "smoke"], "One of them smells of mutton pie.\n");

    add_exit("./track", "northeast");
    add_exit("../village/lane", "west");
}
