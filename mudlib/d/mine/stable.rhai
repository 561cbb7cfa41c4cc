inherit "./lib/room";

fn create_mine_room() {
    set_short("The pony stable");
    set_long("Three stalls have been cut from the rock, each with a name over its manger. The ponies were "
        + "brought up when the mine closed, and rats have made a nest of what they left. The arch is to the "
        + "north.\n");

    add_item(["stalls", "stall", "rock"], "The stone is rubbed smooth at the height of an itch.\n");
    add_item(["manger", "mangers"], "They have been licked into bowls.\n");
    add_item(["nest", "rats"], "It is made of straw and harness, and lined with pages from a hymn book.\n");
    add_item(["ponies", "pony"], "They are said to have stood in the field for a whole day, looking up.\n");
    add_item("arch", "It leads back to the shaft.\n");
    add_cmd_item(["name", "names"], ["read", "examine"], "DUKE, BLOSSOM and THAT BEGGAR.\n");

    add_exit("./shaft_foot", "north");

    add_npc("./npc/rat");
    add_object("./obj/ingot");
}
