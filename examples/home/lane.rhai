// A street with homes and a locker. Visit it with "goto /doc/examples/home/lane", and type "home".

inherit "/std/room";

fn create_room() {
    set_short("Cottage lane");
    set_long("Cottages stand in a row. You can go \"home\", or \"visit\" a friend.\n");
    add_object("./door");
    add_object("../locker/lockers");
}
