// A stop of ./ferry.

inherit "/std/room";

fn create_room() {
    set_short("A pier");
    set_long("Its planks reach out towards an island.\n");
    add_prop(ROOM_I_TYPE, ROOM_BEACH);
    add_transport("./ferry");
}
