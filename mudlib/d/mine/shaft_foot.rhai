inherit "./lib/room";

fn create_mine_room() {
    set_short("The foot of the shaft");
    set_long("Everything that was ever dropped down the shaft is here, in a mound, with the bucket on top. "
        + "Ladders lead up. A low arch opens to the south, smelling of old straw, and a gallery runs east "
        + "towards the knocking.\n");

    add_item("shaft", "It goes up further than your light does.\n");
    add_item("mound", "Rope ends, pasty crusts gone to stone, and a surprising number of hats.\n");
    add_item(["hats", "hat"], "None is worth going back for.\n");
    add_item("bucket", "It landed hard, and is now more of a dish.\n");
    add_item(["ladders", "ladder"], "They are the only way to the daylight.\n");
    add_item(["arch", "low arch", "straw"], "It is about as high as a pony.\n");
    add_item("gallery", "The knocking is louder that way.\n");

    add_exit("./shaft_head", "up");
    add_exit("./gallery", "east");
    add_exit("./stable", "south");

    add_npc("./npc/rat");
}
