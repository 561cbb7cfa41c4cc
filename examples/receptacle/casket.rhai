// A casket that locks, and is still locked when its owner comes back.
//
//     clone /doc/examples/receptacle/casket
//     clone /doc/examples/key/brass_key
//     close casket
//     lock casket

inherit "/std/receptacle";

fn create_receptacle() {
    set_name("casket");
    set_adj("iron");
    set_long("It is a small iron casket with a brass keyhole.\n");
    add_prop(CONT_I_WEIGHT, 1500);
    add_prop(CONT_I_VOLUME, 200);
    add_prop(CONT_I_MAX_VOLUME, 2200);
    add_prop(CONT_I_RIGID, true);

    // Any key with an equal value fits.
    set_key("example brass");
    set_pick(30);
}

fn query_recover() {
    `${MASTER}:${query_container_recover()}`
}

fn init_recover(arg) {
    init_container_recover(arg);
}
