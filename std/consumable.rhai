// What /std/food and /std/drink have in common: a heap whose units are swallowed one
// by one, which cannot be sold and which recovers. Inherit one of those instead.

inherit "/std/heap";

// A clone of one of these is set up from outside, so its file cannot make it again.
const BARE_FILES = ["/std/food", "/std/drink"];

protected nomask fn create_heap() {
    add_prop(OBJ_M_NO_SELL, true);
    if MASTER in BARE_FILES {
        add_prop(HEAP_S_UNIQUE_ID, || `${MASTER}:${unit_short()}:${describe_recipe()}`);
    }
    create_consumable();
}

/// For /std/food and /std/drink: sets the class up.
/// `() -> ()`
protected fn create_consumable() {}

/// For /std/food and /std/drink: its amounts as a text, which tells two kinds apart.
protected fn describe_recipe() {}

/// Define this to act after `this_player()` has swallowed `count` units.
/// `(int) -> ()`
protected fn special_effect(count) {}

/// For /std/herb/support: does what swallowing `count` units does.
protected fn take_effect(count) {
    special_effect(count);
}

/// Has `this_player()` swallow up to `count` units, for as long as `take_one` gives `true`.
/// The answer is how many.
protected fn consume(verb, count, take_one) {
    let taken = 0;
    while taken < min(count, num_heap()) && take_one.call() {
        taken += 1;
    }
    if taken > 0 {
        this_player().act("{" + verb + "} {1}.", describe_units(taken));
        take_effect(taken);
        // The effect may have ended it.
        if this != () {
            set_heap_size(max(num_heap() - taken, 0));
        }
    }
    taken
}

/// A bare clone takes the words and the value of the heap that it is split from.
/// `(object) -> ()`
fn config_split(original) {
    if MASTER in BARE_FILES {
        set_name(original.query_names() - query_names());
        set_pname(original.query_pnames());
        set_adj(original.query_adjs());
        set_short(original.unit_short());
        set_pshort(original.plural_short());
        set_long(original.long());
        add_prop(HEAP_I_UNIT_VALUE, original.query_prop(HEAP_I_UNIT_VALUE));
    }
}

/// What the driver stores: its file and its size. A bare clone gives `()`.
/// `() -> string?`
fn query_recover() {
    if MASTER !in BARE_FILES { `${MASTER}:${query_heap_recover()}` }
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    init_heap_recover(arg);
}
