// The key to ../receptacle/casket and to the trapdoor in ../door.
//
//     clone /doc/examples/key/brass_key

inherit "/std/key";

fn create_key() {
    set_adj("brass");
    set_long("It has three teeth, and is bright with use.\n");
    set_key("example brass");
}

// A key is lost at a quit unless it says this.
fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
