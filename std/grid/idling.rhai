// The part of /std/grid that lets a square go when no one needs it.
//
// One that is as it was made goes a minute after the last player has left. One whose creatures, things or herbs
// have been taken stays for 90 minutes, so that walking off and back renews nothing. One where something has
// been left stays for as long as that lies there, and so does one with ROOM_I_NO_CLEANUP.

inherit "/std/room";

const REGISTER = "/std/grid/register";
const SECONDS_TO_LINGER = 5400;

// Only the keys matter: what the square made itself, and so may take with it.
static let own = mapping();
static let linger_alarm = ();

/// Has the square looked at again in a minute.
/// `(object, object?) -> ()`
protected fn leave_inv(thing, to) {
    super::leave_inv(thing, to);
    if !living(thing) {
        // A thing that a player brings back is theirs, whatever they have made of it meanwhile.
        this.own.remove(thing);
    }
    if is_clone(this) {
        call_other(REGISTER, "note_idle");
    }
}

/// For /std/grid/register: destructs the square, unless it is needed.
nomask fn unload_if_idle() {
    if file_name(previous_object()) != REGISTER || is_in_use() {
        return;
    }
    if is_littered() || !this.is_fully_stocked() || this.query_searched() > 0 || !strays().all(|stray| is_unwatched(stray)) {
        remove_alarm(this.linger_alarm);
        this.linger_alarm = set_alarm(SECONDS_TO_LINGER, 0, end_lingering);
    } else {
        unload();
    }
}

/// Runs `work`, and counts what that brings into the square as its own.
protected fn take_as_stock(work) {
    let before = deep_inventory();
    work.call();
    for thing in deep_inventory() - before {
        this.own[thing] = true;
    }
}

/// As in any room. An override must call `super`.
/// `() -> ()`
protected fn restock() {
    take_as_stock(|| super::restock());
}

private fn end_lingering() {
    if !is_in_use() {
        // Corpses decay only when they are reset.
        call_other(deep_inventory(), "reset_if_due");
        if !is_littered() {
            unload();
        }
    }
}

// Its creatures that have wandered go with it, or each visit would add to their number.
private fn unload() {
    for stray in strays().filter(|stray| is_unwatched(stray)) {
        destruct(stray);
    }
    call_other(REGISTER, "leave");
    destruct(this);
}

private fn is_in_use() {
    is_set(ROOM_I_NO_CLEANUP) || deep_inventory().some(|thing| player_name(thing) != ())
}

// What its own creatures carry is theirs. A lasting square keeps what it can store.
private fn is_littered() {
    let is_lasting = query_lasting() != ();
    let things = all_inventory().reduce(|all, thing| all + [thing] + if living(thing) { [] } else { deep_inventory(thing) }, []);
    things.some(|thing| thing !in this.own && !(is_lasting && query_storable(thing)))
}

private fn strays() {
    this.own.keys().filter(|thing| living(thing) && environment(thing) != this)
}

private fn is_unwatched(stray) {
    let room = environment(stray);
    inherits(room, MASTER) && !all_livings(room).some(|other| player_name(other) != ())
}
