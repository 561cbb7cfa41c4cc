inherit "/std/room";

fn create_room() {
    set_short("The keeper's room");
    set_long("Everything here is curved to fit the wall, including the bunk, and by now the keeper. There is a "
        + "stove, a basket of peat, a cask of water, and a log lying open. A stair winds up, and the door is west.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item("wall", "It is six feet thick, and hums in a gale.\n");
    add_item("bunk", "He has to choose a side to sleep on at the start of the week.\n");
    add_item("stove", "It would do to brew on.\n");
    add_item(["basket", "peat", "basket of peat"], "It has since been gone through with a poker.\n");
    add_item(["cask", "water", "cask of water"], "It tastes of cask.\n");
    add_item(["stair", "stairs"], "It goes up to the lantern.\n");
    add_item("door", "It has four bolts, all on the side towards the sea.\n");
    add_cmd_item("log", ["read", "examine"], "MONDAY. Wind SW. Peat came. TUESDAY. Wind SW. Bitten. WEDNESDAY. Wind SW. "
        + "Somebody on the stair.\n");
    add_prop(OBJ_I_CONTAIN_WATER, -1);
    add_prop(ROOM_AS_SOURCE, "cask");

    add_exit("./top", "west");
    add_exit("./lantern", "up");

    add_npc("./npc/keeper");
    add_prop(ROOM_M_NO_ATTACK, "There is no room to swing anything.\n");
}
