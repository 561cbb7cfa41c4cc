// A room of water, with weather. What is dropped here sinks to ./pond_bed.
//
//     goto /doc/examples/room/pond
//     weather
//     down

inherit "/std/room";

fn create_room() {
    set_short("In the mill pond");
    set_long("You tread water below the mill, where a rope hangs from the attic.\n");
    add_prop(ROOM_I_TYPE, ROOM_IN_WATER);
    add_prop(ROOM_S_CLIMATE, "wet");
    add_exit("./pond_bed", "down");
    // The climb costs those who are bad at it more.
    add_exit("./bedroom", "up", (), || 10 - this_player().query_skill(SS_CLIMB) / 10);
}
