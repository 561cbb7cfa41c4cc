inherit "/std/shop";

fn create_room() {
    set_short("The chandler's shop");
    set_long("Shelves climb to the ceiling, and what will not fit on them hangs from hooks. The air is thick "
        + "with tallow and tar. The chandler sits wedged behind her counter with a pair of scales, ready to buy "
        + "whatever you have dragged out of the hill. The market is to the south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["shelves", "shelf"],
        "Wicks, twine, mousetraps, and a jar labelled SUNDRY. Type \"list\" for what an adventurer could use.\n");
    add_item(["ceiling", "hooks", "hook"], "Boots, kettles and a ham turn slowly overhead.\n");
    add_item(["tallow", "tar"], "You will be smelling of both until tomorrow.\n");
    add_item("counter", "A brass yard is let into the edge. It is very nearly a yard long.\n");
    add_item(["scales", "pair of scales"], "They are honest. She makes her profit out loud.\n");

    add_exit("./market", "south");

    add_npc("./npc/chandler");
    add_ware("./obj/torch");
    add_ware("./obj/sack");
    add_ware("./obj/hat");
    add_ware("./obj/shield");
    add_ware("./obj/sword");
}
