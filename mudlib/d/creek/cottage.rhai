// The hall of ./guild/pellars. It has all that ./recipe/cordial takes but the herbs.

inherit "/std/guild/hall";
inherit "/d/village/lib/busy_room";

fn create_room() {
    set_short("The pellar's cottage");
    set_long("Bunches of leaves hang from the rafters, so that you wear them. There is a hearth, a water butt, "
        + "and a shelf where empty bottles are left for whoever needs one. A toad has the only chair. The door is "
        + "to the east.\n");
    add_prop(ROOM_I_INSIDE, true);

    add_item(["bunches", "bunch", "bunches of leaves", "leaves"], "Half of them cure what the other half cause.\n");
    add_item(["rafters", "rafter"], "They are kippered.\n");
    add_item(["hearth", "fire"], "One turf smoulders under a crock. Anyone who has the \"recipes\" may use it.\n");
    add_item(["turf", "crock"], "Neither has been cold, or clean, for years.\n");
    add_item(["butt", "water butt"], "It is rain, and has never been near the mine.\n");
    add_item("shelf", "When it is bare, look in again in five minutes. People bring them back after dark.\n");
    add_item("toad", "It is only a toad. She is tired of being asked.\n");
    add_item("chair", "It is taken.\n");
    add_item("door", "It is at the side, for those who would rather not be seen to come.\n");
    add_prop(OBJ_I_CONTAIN_WATER, -1);
    add_prop(ROOM_AS_SOURCE, ["butt", "water butt"]);

    add_exit("./leat", "east");

    set_guild("./guild/pellars");
    add_npc("./npc/pellar");
    add_object("./obj/bottle", 2);
}
