// A locker with a small space for each player, which takes no food.
// Visit it with "goto /doc/examples/home/lane", and try "put knife in locker".

inherit "/std/locker";

fn create_locker() {
    set_adj("iron");
    set_long("It has rows of narrow doors, and one of them bears your name.\n");
    set_capacity(10, 20000);
}

fn prevent_enter(thing, from) {
    if inherits(thing, "/std/food") { "That would bring the rats.\n" }
}
