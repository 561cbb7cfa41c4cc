// The hall of ./rangers, where players join and members train.

inherit "/std/guild/hall";

fn create_room() {
    set_short("The rangers' lodge");
    set_long("Wet cloaks steam along one wall of a long, low room.\n");
    set_guild("./rangers");
    add_exit("./yard", "out");
}
