// Where the quests ./rats and ./supper are played. Its tap is scenery that gives water.

inherit "/std/room";

fn create_room() {
    set_short("The pantry");
    set_long("Something has been at the sacks. A tap drips in the corner.\n");
    add_item("tap", "You could fill something from it.\n");
    add_prop(OBJ_I_CONTAIN_WATER, -1);
    add_prop(ROOM_AS_SOURCE, "tap");

    add_npc("./cook");
    add_npc("./rat", 2);
}
