inherit "/lib/object";

fn create() {
    set_name("room");
    set_long("A bare stone room with one door to the north.\n");
}
