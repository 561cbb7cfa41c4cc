// The door to everyone's cottage.

inherit "/std/home/door";

fn create_door() {
    set_adj("green");
    set_long("Its paint is fresh.\n");
    set_home("./cottage");
}
