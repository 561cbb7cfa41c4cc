// Many alike things as one object. Try "drop 5 nuts", and then "get nuts".

inherit "/std/heap";

fn create_heap() {
    // The names, the weight and the value are those of one nut.
    set_name("nut");
    set_adj("brown");
    add_prop(HEAP_I_UNIT_WEIGHT, 5);
    add_prop(HEAP_I_UNIT_VALUE, 1);
    set_heap_size(20);
}

// A heap is kept only if its file says so. The fragment has its size.
fn query_recover() {
    `${MASTER}:${query_heap_recover()}`
}

fn init_recover(arg) {
    init_heap_recover(arg);
}
