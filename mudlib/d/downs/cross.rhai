inherit "./lib/room";

fn create_downs_room() {
    set_short("The Long Cross");
    set_long("A granite cross stands up to its knees in heather, to show travellers that somebody else has been "
        + "here. A board hangs from it. Paths lead west to the peat, north to a well, east to a tor, and south to "
        + "the Nine Gossips.\n");

    add_item(["cross", "granite cross", "long cross"], "It has lost both arms, and now only points up.\n");
    add_item(["paths", "path"], "They are crossed by the prints of a dog, going everywhere.\n");
    add_item("prints", "A long-legged dog, with no appointments.\n");
    add_item("peat", "A black step in the hillside.\n");
    add_item("well", "It is under the only tree.\n");
    add_item("tor", "It looks like washing-up.\n");
    add_item(["gossips", "nine gossips"], "They have stopped talking until you are out of earshot.\n");
    add_cmd_item("board", ["read", "examine"], "ADDERS. They will let you be, if you let them. If bitten, \"eat betony\". "
        + "It grows at the well, to the north: \"search for herbs\". DO NOT WAIT TO SEE HOW YOU GET ON.\n");

    add_exit("./well", "north");
    add_exit("./tor", "east");
    add_exit("../moor/stones", "south");
    add_exit("./peat", "west");

    add_npc("./npc/lurcher");
}
