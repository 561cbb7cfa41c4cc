inherit "/std/room";

fn create_room() {
    set_short("The chapel");
    set_long("Six pews face a plain altar, in the green light of one small window. Rows of miners' candles burn "
        + "along the wall. The bell rope has been looped up out of reach, beside a ladder that climbs into the "
        + "tower. The door is to the south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["pews", "pew"], "They were built to keep people awake.\n");
    add_item("altar", "A slab of granite, with a clean cloth and a jar of heather.\n");
    add_item(["window", "small window", "light"],
        "It shows a saint ringing a handbell at some small grey figures, who are leaving.\n");
    add_item(["candles", "candle", "wall"],
        "One for each who never came up. Each is stuck to the wall with a thumb of clay.\n");
    add_item(["rope", "bell rope"], "The grip is black from three hundred years of evenings.\n");
    add_item(["ladder", "tower"], "The rungs are worn, but sound.\n");
    add_item("door", "It has no lock. Until last week nobody saw the need.\n");
    add_cmd_item(["rope", "bell rope"], "pull",
        "It is out of reach. The sexton could not bear the silence that came of pulling it.\n");
    add_cmd_item(["ladder", "tower"], "climb", "It will bear you. Type \"up\".\n");
    add_cmd_item("", "pray", "You feel listened to, if not agreed with.\n");

    add_exit("./lychgate", "south");
    add_exit("./belfry", "up");

    add_npc("./npc/sexton");
    add_prop(ROOM_M_NO_ATTACK, "Not in the chapel.\n");
}
