inherit "./lib/room";

fn create_downs_room() {
    set_short("Kettle Tor");
    set_long("Slabs of granite are piled here, the largest on top. That one is a logan stone, and a child could "
        + "\"rock\" it. There is a view. The quoit lies north, and the cross west.\n");

    add_item(["slabs", "slab", "granite", "tor"], "They hold the warmth, and the adders know it.\n");
    add_item(["logan stone", "logan", "stone"], "Sixty tons, on a point the size of a saucer.\n");
    add_item("view", "The village, the creek, and far out a black rock with a white tower.\n");
    add_item(["village", "creek", "rock", "tower"], "It would all go in a hat.\n");
    add_item("quoit", "Something was put under it that was meant to stay there.\n");
    add_item("cross", "You can see the top of its head.\n");
    add_cmd_item(["", "it", "stone", "logan", "logan stone"], ["rock", "push"], "Sixty tons nod to you. You stop.\n");

    add_exit("./quoit", "north");
    add_exit("./cross", "west");

    add_npc("./npc/adder");
}
