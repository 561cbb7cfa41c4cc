// A choosy container: it takes only weapons, and holds at most 10 kg of them.
//
//     clone /doc/examples/container/rack
//     put all in rack

inherit "/std/container";

fn create_container() {
    set_name("rack");
    set_adj("weapon");
    set_long("Its slots are cut to take blades and hafts.\n");
    add_prop(CONT_I_WEIGHT, 2000);
    // The limit includes its own weight.
    add_prop(CONT_I_MAX_WEIGHT, 12000);
}

// A text blocks the move. When the `if` does not hold the answer is (), which lets it pass.
fn prevent_enter(thing, from) {
    if !inherits(thing, "/std/weapon") { `The rack has no slot for ${thing.query_the_name()}.` }
}
