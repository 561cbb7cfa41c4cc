// An ordinary room: a player who quits here drops what they carry.

inherit "/std/room";

fn create_room() {
    set_short("The village green");
    set_long("Geese have cropped the grass short around an old oak. A fingerpost leans where the paths cross. To "
        + "the north, a painted dragon dozes on the sign of the inn.\n");

    add_item(["geese", "goose"], "They look you over like customs officers.\n");
    add_item("grass", "It is as neat as a bowling green, and far more dangerous to sit on.\n");
    add_item(["oak", "old oak", "tree"],
        "It was hollow before the village was built, and comes into leaf each spring out of habit.\n");
    add_item(["paths", "path"], "Four of them, worn by people who all had the same ideas.\n");
    add_item(["dragon", "painted dragon", "sign"],
        "The painter had never seen a dragon, but plainly owned a cat.\n");
    add_item("inn", "The Sleeping Dragon sags comfortably under its thatch.\n");
    add_cmd_item(["fingerpost", "post"], ["read", "examine"], "TINWELL. North: the inn. West: the chapel. South: "
        + "the pond, then the pellar and the ferry. East: the shop and the bank, then the forge and the watch "
        + "house, then the moor.\n");
    add_cmd_item(["oak", "old oak", "tree"], "climb",
        "You get one foot off the ground before the geese take an interest in the other.\n");

    add_exit("./inn", "north");
    add_exit("./market", "east");
    add_exit("./pond", "south");
    add_exit("./lychgate", "west");
}
