// Something that works only in the hand. Try "hold rod", and then "dowse".

inherit "/std/holdable";

fn create_holdable() {
    set_name("rod");
    set_adj("hazel");
    set_long("It is forked, and cut to \"dowse\" with.\n");
    set_hands(W_BOTH);
    set_hf(this);
    add_prop(OBJ_I_WEIGHT, 100);
    add_cmd_item("", "dowse", dowse);
}

// Asked because of `set_hf`. Giving () lets the standard message follow.
fn hold(rod) {
    write("The rod quivers.\n");
}

private fn dowse() {
    if query_held() == this_player() { "The rod dips towards your boots.\n" } else { "You must hold the rod first.\n" }
}
