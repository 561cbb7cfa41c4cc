// A room with a file of its own, which takes the place of a square of ./heath.

inherit "/std/room";

fn create_room() {
    set_short("The heath gate");
    set_long("A gate hangs between two crags.\n");
    add_exit(["./heath", 7, 6], "north");
}
