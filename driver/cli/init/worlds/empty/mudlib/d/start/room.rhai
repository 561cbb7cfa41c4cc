// Where players enter the game: /secure/game.rhai names it. `man tutorial` shows how to add more.

inherit "/std/room";

fn create_room() {
    set_short("An empty room");
    set_long("Four white walls are waiting to hear what kind of world this is.\n");
    add_item(["walls", "wall", "white walls"], "There is room in each for a door.\n");

    // add_exit("./garden", "north");
}
