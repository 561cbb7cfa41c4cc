inherit "/std/shop";

fn create_room() {
    set_short("The fish cellars");
    set_long("Pilchards are stacked in salt to the height of your chin, heads outward, all round a cobbled yard. "
        + "The fishwife keeps shop on a barrel in the middle, with what else the sea has left. The quay is west.\n");

    add_item(["salt", "stack", "heads", "head"], "Forty thousand eyes, and not a blink.\n");
    add_item(["yard", "cobbled yard", "cobbles"], "It slopes to a drain, for the oil. Walk like a duck.\n");
    add_item("drain", "The cats have it under observation.\n");
    add_item(["cats", "cat"], "They are too full to be stroked.\n");
    add_item(["barrel", "shop"], "Type \"list\" for what is on it.\n");
    add_item("sea", "It takes a good deal, but it does leave boots.\n");
    add_item("quay", "It is the way to the fresh air.\n");

    add_exit("./quay", "west");

    add_npc("./npc/fishwife");
    add_ware("./obj/pilchard");
    add_ware("./obj/boots");
    add_ware("../village/obj/torch");
}
