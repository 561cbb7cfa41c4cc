inherit "/std/smith";

fn create_room() {
    set_short("The forge");
    set_long("The hearth breathes in and out with the bellows, and the whole shed reddens and fades in time. The "
        + "smith works at her anvil, between a grindstone and a trough of black water. She has chalked her terms "
        + "on the chimney. The lane is to the south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["hearth", "fire"], "At its heart is a colour that you go on seeing after you look away.\n");
    add_item("bellows", "It took a whole ox to make them, and they still sound like it.\n");
    add_item("shed", "Three walls and a roof. She has never felt the want of the fourth.\n");
    add_item("anvil", "It rings a little even between blows.\n");
    add_item("grindstone", "It began life twice the size. The rest went on other people's carelessness.\n");
    add_item(["trough", "water", "black water"], "The village swears by it for warts.\n");
    add_cmd_item(["terms", "chimney", "chalk"], ["read", "examine"],
        "BLADES GROUND, ARMOUR PATCHED. \"estimate all\" is free. \"repair hatchet\", or what have you, is not. "
        + "Bring it BEFORE it breaks: it costs far more after.\n");

    add_exit("./lane", "south");

    add_npc("./npc/smith");
}
