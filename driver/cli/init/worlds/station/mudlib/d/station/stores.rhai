inherit "/std/shop";

fn create_room() {
    set_short("The stores");
    set_long("Wire cages run back into the gloom, full of things that were on their way to somewhere else. The "
        + "quartermaster leans on a counter made from a hatch. The concourse is to the south.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["cages", "cage", "things"], "Nine thousand left gloves, among much else. Type \"list\" for what is of use.\n");
    add_item(["counter", "hatch"], "It says DO NOT REMOVE FROM SHIP.\n");

    add_exit("./concourse", "south");

    add_npc("./npc/quartermaster");
    add_ware("./obj/cell");
    add_ware("./obj/wrench");
    add_ware("./obj/visor");
    add_ware("./obj/implant");
    add_ware("./obj/heavy_pistol");
}
