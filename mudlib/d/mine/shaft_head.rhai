inherit "./lib/room";

fn create_mine_room() {
    set_short("The head of the shaft");
    set_long("The rails stop at the brink of a square shaft. A windlass straddles it, with a foot of rope and no "
        + "bucket. Ladders lead down one side, and from the bottom comes a busy squeaking. The way out is west.\n");

    add_item(["rails", "rail", "brink"], "The last yard of rail is bent downwards. You would rather not know.\n");
    add_item(["shaft", "square shaft", "bottom"], "Two red points look up at you, and blink.\n");
    add_item("windlass", "The handle is polished to a shine, quite low down.\n");
    add_item("rope", "It has been gnawed through.\n");
    add_item(["ladders", "ladder"],
        "Someone has added a new rung between each two of the old ones, for shorter legs.\n");
    add_cmd_item(["", "squeaking", "to squeaking"], "listen", "A rat, by the sound of it, and not a small one.\n");

    add_exit("./shaft_foot", "down");
    add_exit("./adit", "west");
}
