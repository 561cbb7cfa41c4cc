// An ordinary room: a player who quits here drops what they carry.

inherit "/std/room";

fn create_room() {
    set_short("The village green");
    set_long("Geese have cropped the grass short around an old oak. Nothing left lying here "
        + "stays for long. To the north, a painted dragon dozes on the sign of the inn.\n");

    add_exit("./inn", "north");
}
