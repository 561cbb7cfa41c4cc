inherit "/std/bank";

fn create_room() {
    set_short("The Stannary Bank");
    set_long("A mahogany counter, built for the days when tin was king, runs the width of a very quiet room. "
        + "Behind the grille one clerk tends one ledger, with his back to an iron safe. A framed notice hangs by "
        + "the door to the north.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["counter", "mahogany counter"], "You can see your face in it, looking poor.\n");
    add_item("grille", "The brass is polished daily, on the inside.\n");
    add_item("ledger", "He tilts it away from you without looking up.\n");
    add_item(["safe", "iron safe"], "The bank was built round it, and will fall down round it.\n");
    add_item("door", "It closes itself with a discreet cough.\n");
    add_cmd_item(["notice", "framed notice"], ["read", "examine"],
        "Coins are heavy, and the dead drop theirs. Why not \"deposit all\"? You may \"withdraw\" at any hour, "
        + "and we make no charge.\n");

    add_exit("./market", "north");

    add_npc("./npc/clerk");
}
