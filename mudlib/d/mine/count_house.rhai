// The hall of ./guild/tinners.

inherit "/std/guild/hall";

fn create_room() {
    set_short("The count house");
    set_long("The Tinners have no tin, but they have kept the table. It has been pushed against the wall, under "
        + "their banner, to leave room for a pit prop with a face chalked on it. The floor is deep in splinters. "
        + "The door is to the north.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item("table", "It seats twenty, and the minutes of the last meeting are signed by three.\n");
    add_item("wall", "The captains hang along it in order, each more surprised than the last.\n");
    add_item("captains", "They were all painted on to the same coat.\n");
    add_item(["prop", "pit prop"], "It is the fourth this year. Members practise on it.\n");
    add_item("face", "It is said to be very like the man who sold the engine.\n");
    add_item(["floor", "splinters", "splinter"], "The captain has not bought kindling since the mine closed.\n");
    add_item("door", "It came out of the mine, and still drips.\n");
    add_cmd_item("banner", ["read", "examine"], "ONE AND ALL. The second word has been darned.\n");

    add_exit("../moor/spoil", "north");

    set_guild("./guild/tinners");
    add_npc("./npc/captain");
}
