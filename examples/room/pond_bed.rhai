// A room under water, below ./pond. Flames go out here, and players must come up for air.

inherit "/std/room";

fn create_room() {
    set_short("The bed of the pond");
    set_long("Weed sways in the green light.\n");
    add_prop(ROOM_I_TYPE, ROOM_UNDER_WATER);
    add_exit("./pond", "up");
}
