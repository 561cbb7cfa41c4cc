// Something that holds other things. Rooms and livings are containers too.
//
//     inherit "/std/container";
//
//     fn create_container() {
//         set_name("rack");
//         set_long("It is made to hold weapons.\n");
//         add_prop(CONT_I_WEIGHT, 4000);
//         add_prop(CONT_I_MAX_WEIGHT, 20000);
//     }
//
//     fn prevent_enter(thing, from) {
//         if !inherits(thing, "/std/weapon") { "Only weapons fit in the rack.\n" }
//     }
//
// A container may define any of these hooks:
//
//     prevent_enter(thing, from)   Asked before a move. `true` blocks it, a text blocks
//     prevent_leave(thing, to)     it with that text, and `false` or () lets it pass.
//     enter_inv(thing, from)       Told after a move, even a forced one. `to` is ()
//     leave_inv(thing, to)         if the thing was destructed.
//
// The CONT_ properties in /std/prelude/properties and /std/prelude/things set what it holds, and
// /std/receptacle adds a lid and a lock. /doc/examples/container has one that recovers, and a choosy one.

inherit "./container/load";
inherit "./container/sublocs";

// The heaps that it holds, by id, so that one that arrives need not search for its twins.
static let heaps = mapping();

protected nomask fn create_object() {
    create_container();
}

/// Define this to set the container up.
/// `() -> ()`
protected fn create_container() {}

protected fn reset_object() {
    reset_container();
}

/// Define this to renew the container at each reset, after `enable_reset`.
/// `() -> ()`
protected fn reset_container() {}

/// Its own description, and then what `viewer` sees in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + show_sublocs(viewer) + describe_contents(viewer)
}

/// For /std/heap: notes that the calling heap has come or gone, and gives the other heaps
/// here that have its id.
nomask fn index_heap(id) {
    let caller = previous_object();
    let is_here = |heap| heap != () && environment(heap) == this && heap.query_prop(HEAP_S_UNIQUE_ID) == id;
    let others = (this.heaps[id] ?? []).filter(|heap| heap != caller && is_here.call(heap));
    let all = if is_here.call(caller) { others + [caller] } else { others };
    if all.is_empty() {
        this.heaps.remove(id);
    } else {
        this.heaps[id] = all;
    }
    others
}

/// The lines about its contents that end `long`.
/// `(object?) -> string`
protected fn describe_contents(viewer) {
    let lid = if is_set(CONT_I_CLOSED) { "It is closed.\n" } else { "" };
    if !shows_contents() || is_set(CONT_I_HIDDEN) {
        return lid;
    }
    let things = listed(all_inventory());
    if is_set(CONT_I_ATTACH) {
        return lid + if things.is_empty() { "There is nothing on it.\n" } else { `On it you see ${describe_things(things)}.` + "\n" };
    }
    lid + if things.is_empty() { "It is empty.\n" } else { `It holds ${describe_things(things)}.` + "\n" }
}
