inherit "/std/room";

fn create_room() {
    set_short("A stone room");
    set_long("A bare stone room with a low ceiling.\n");
}
