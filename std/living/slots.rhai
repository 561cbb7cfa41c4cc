// The part of /std/living that knows what is in each hand and on each limb.
// /std/equipment fills and frees the slots; others need only ask:
//
//     let helmet = this_player().query_equipment(A_HEAD).get(0);
//
// Slots are a mask, or in a game with its own a name, or an array of masks and names.

import "/std/game/current" as game;
import "/std/game/standard" as standard;

// #{ thing, slots, own } for each thing in use: a mask, and the names of the game's own slots.
// A reload leaves the array, as it holds objects.
static let taken = [];

/// What it wields, holds and wears, or with a mask or a name only what is in those slots.
/// `(int | name | array?) -> array`
fn query_equipment(mask) {
    let wanted = if mask != () { standard::split_kinds(standard::SLOTS, mask) };
    let things = [];
    for held in this.taken {
        if held.thing != () && (mask == () || is_among(held, wanted)) {
            things.push(held.thing);
        }
    }
    things
}

/// The weapon in that hand, such as W_RIGHT, or `()`. With -1 or no hand, an array of all that it wields.
/// `(int | name | array?) -> object | array?`
fn query_weapon(hand) {
    one_or_all(hand, |thing| thing.query_wielded() != ())
}

/// The armour in that slot, such as A_HEAD, or `()`. With -1 or no slot, an array of all that it wears.
/// `(int | name | array?) -> object | array?`
fn query_armour(slot) {
    one_or_all(slot, |thing| thing.query_worn() != ())
}

/// Whatever is in that hand or slot, or `()`. With -1 or no slot, the same as `query_equipment()`.
/// `(int | name | array?) -> object | array?`
fn query_tool(slot) {
    one_or_all(slot, |thing| true)
}

/// The slots that a thing with this mask or name would take, or `()` if there is no room for it.
/// `(int | name | array) -> int | name | array?`
fn find_slots(mask) {
    let wanted = standard::split_kinds(standard::SLOTS, mask);
    let busy = in_use().reduce(|all, held| all | held.slots, 0);
    if wanted.mask >= 0 {
        return if (wanted.mask & busy) == 0 && wanted.own.all(|name| has_room(name, wanted.own)) { mask };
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
        let parts = standard::split_kinds(standard::SLOTS, slots);
        this.taken = without(thing) + [#{ thing: thing, slots: parts.mask, own: parts.own }];
    }
}

/// Frees the slots of the calling thing.
fn free_slots() {
    this.taken = without(previous_object());
}

private fn one_or_all(slot, is_wanted) {
    if slot == () || slot == -1 { query_equipment().filter(is_wanted) } else { query_equipment(slot).find(is_wanted) }
}

private fn is_among(held, wanted) {
    (held.slots & abs(wanted.mask)) != 0 || !wanted.own.is_empty() && wanted.own.some(|name| name in (held.own ?? []))
}

private fn has_room(name, wanted) {
    let slot = game::rules().find_slot(name);
    let names = in_use().reduce(|all, held| all + (held.own ?? []), wanted);
    slot != () && names.filter(|other| other == name).len() <= (slot.count ?? 1)
}

private fn without(thing) {
    in_use().filter(|held| held.thing != thing)
}

private fn in_use() {
    this.taken.filter(|held| held.thing != ())
}
