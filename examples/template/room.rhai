inherit "/std/room";

fn create_room() {
    set_short("Unnamed");
    set_long("Nobody has described this place yet.\n");
    add_item("ground", "There is nothing special about it.\n");
}
