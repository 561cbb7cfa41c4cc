inherit "/d/village/lib/busy_room";

fn create_room() {
    set_short("The shingle");
    set_long("The beach is made of pebbles and bits of ship. On a flat rock the fishermen leave a fish for the "
        + "Bucca, and have scratched a message. The cliff is split to the north by a black zawn. The slip is east.\n");
    add_prop(ROOM_I_TYPE, ROOM_BEACH);

    add_item(["beach", "shingle", "pebbles", "pebble"], "Each wave counts them, and gets a different answer.\n");
    add_item(["bits", "ship", "bits of ship"], "One says SPEEDWELL, and another GOOD INTENT.\n");
    add_item(["rock", "flat rock", "fish"], "The crabs get it. Nobody has liked to tell him.\n");
    add_item(["cliff", "zawn", "black zawn"], "The sea has been at one weak place for a very long time. You would want a light.\n");
    add_item("slip", "It is the way home.\n");
    add_cmd_item("message", ["read", "examine"], "CRABS BITE FIRST. HE WAITS TO BE ASKED. Sit here till your "
        + "\"health\" is back before you go in to him, and \"flee\" if it goes badly. He does not follow, and the crabs are slow to start.\n");

    add_exit("./zawn", "north");
    add_exit("./slip", "east");
}
