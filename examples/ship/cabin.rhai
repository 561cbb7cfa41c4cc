// A second room aboard ./ferry.

inherit "/std/transport/cabin";

fn create_cabin() {
    set_short("The ferry's cabin");
    set_long("It is dry, at least.\n");
    set_transport("./ferry");
    add_exit("./ferry", "up");
}
