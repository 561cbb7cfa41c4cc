// A bag that comes back with its contents after its owner has quit.
//
//     clone /doc/examples/container/bag
//     put knife in bag
//     get all from bag

inherit "/std/container";

fn create_container() {
    set_name("bag");
    set_adj("leather");
    set_long("It is a soft leather bag with a drawstring.\n");
    add_prop(OBJ_I_WEIGHT, 300);
}

// It has only its owner's `keep` to remember. The contents are not the
// bag's business: each is asked for itself, and those that recover return inside it.
fn query_recover() {
    `${MASTER}:${query_keep_recover()}`
}

fn init_recover(arg) {
    init_keep_recover(arg);
}
