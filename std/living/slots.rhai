// The part of /std/living that knows what is in each hand and on each limb.
// /std/equipment fills and frees the slots; others need only ask:
//
//     let helmet = this_player().query_equipment(A_HEAD).get(0);

// #{ thing, slots } for each thing in use. A reload leaves the array, as it holds objects.
static let taken = [];

/// What it wields, holds and wears, or with a mask only what is in those slots.
fn query_equipment(mask) {
    in_use().filter(|held| mask == () || (held.slots & abs(mask)) != 0).map(|held| held.thing)
}

/// The slots that a thing with this mask would take, or `()` if there is no room for it.
fn find_slots(mask) {
    let busy = in_use().reduce(|all, held| all | held.slots, 0);
    if mask >= 0 {
        return if (mask & busy) == 0 { mask };
    }
    let choices = -mask;
    let free = choices - (choices & busy);
    // A number and its negative have only the lowest bit in common.
    if free != 0 { free & -free }
}

/// Gives the calling thing, which it must carry, the slots that `find_slots` chose.
fn occupy_slots(slots) {
    let thing = previous_object();
    if environment(thing) == this {
        this.taken = without(thing) + [#{ thing: thing, slots: slots }];
    }
}

/// Frees the slots of the calling thing.
fn free_slots() {
    this.taken = without(previous_object());
}

private fn without(thing) {
    in_use().filter(|held| held.thing != thing)
}

private fn in_use() {
    this.taken.filter(|held| held.thing != ())
}
