inherit "./lib/room";

fn create_mine_room() {
    set_short("The sump");
    set_long("The gallery ends at a pool of black water, where the rod of the old pump goes down into the hill. "
        + "Beside it, steps lead down through a barricade that has been built from this side, in a hurry. There "
        + "is a scrawl on the rock. The gallery is north.\n");

    add_item(["pool", "water", "black water"], "Every so often it rises an inch and sinks again, like breath.\n");
    add_item(["rod", "pump", "old pump"], "It is as thick as a mast, and has been bitten.\n");
    add_item(["steps", "step"], "They are coated with slime, in one broad stripe.\n");
    add_item("barricade", "It is knocker's work. Even he is afraid of something.\n");
    add_item(["rock", "gallery"], "The stone sweats.\n");
    add_cmd_item("scrawl", ["read", "examine"], "NO BELL DOWN THERE. ONLY THE WORM. It has killed better armed "
        + "folk than you: come back when you are much stronger.\n");

    add_exit("./gallery", "north");
    add_exit("./drowned_level", "down");
}
