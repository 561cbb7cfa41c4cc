// The part of /std/container that adds up weight, volume and light, and enforces
// CONT_I_MAX_WEIGHT and CONT_I_MAX_VOLUME. Set the properties; `move` does the rest.
//
// Weighing every content at every move would be slow, and an exact running total would
// drift when a thing is destructed. So it keeps a total that can only be too high:
// arrivals are added, and nothing is taken off. Only when that total says "too much" are
// the contents really weighed. A thing whose weight is a function and has just grown
// should call `environment().forget_load()`.

inherit "/std/object";

// #{ weight, volume } that the contents do not exceed, or () if they must be weighed.
static let ceiling = ();
// #{ weight, volume, batch }: what they came to when they were weighed during a batch of moves.
static let floor = ();

/// As for any object, but weight, volume and light take in those of the contents. An override must call `super`.
/// `(name) -> any?`
fn query_prop(name) {
    switch name {
        OBJ_I_WEIGHT => own_weight() + lightened(total(OBJ_I_WEIGHT)),
        OBJ_I_VOLUME => rigid_volume() ?? (own_volume() + shrunk(total(OBJ_I_VOLUME))),
        OBJ_I_LIGHT => (super::query_prop(name) ?? 0) + if shows_contents() { total(name) } else { 0 },
        _ => super::query_prop(name),
    }
}

/// Whether its contents can be seen from outside: it is open or transparent.
/// `() -> bool`
fn shows_contents() {
    !is_set(CONT_I_CLOSED) || is_set(CONT_I_TRANSP)
}

/// How many more millilitres it has room for, or `()` if there is no limit.
/// `() -> number?`
fn volume_left() {
    let most = super::query_prop(CONT_I_MAX_VOLUME);
    if most != () { max(most - own_volume() - total(OBJ_I_VOLUME), 0) }
}

/// For `move`: allows for `thing` to arrive with that weight and volume, here and in all
/// that holds this. It gives MOVE_OK, MOVE_TOO_HEAVY or MOVE_TOO_BULKY.
nomask fn reserve_load(thing, weight, volume) {
    let added = load_gained(thing, max(weight, 0), max(volume, 0));
    if added.weight == 0 && added.volume == 0 {
        return MOVE_OK;
    }
    if this.ceiling == () || judge(this.ceiling, added) != MOVE_OK {
        let outcome = judge_closely(added);
        if outcome != MOVE_OK {
            return outcome;
        }
    }
    this.ceiling = #{ weight: this.ceiling.weight + added.weight, volume: this.ceiling.volume + added.volume };
    let holder = environment();
    if holder == () || inherits(holder, "/std/room") {
        return MOVE_OK;
    }
    holder.reserve_load(thing, lightened(weight), if rigid_volume() == () { shrunk(volume) } else { 0 })
}

/// Called by the driver when a permanent game has given it back its variables, but not yet its contents.
/// An override must call `super`.
/// `() -> ()`
protected fn after_recover() {
    super::after_recover();
    this.ceiling = ();
    this.floor = ();
}

/// Has its contents weighed afresh before it next takes anything in.
nomask fn forget_load() {
    this.ceiling = ();
    environment()?.forget_load();
}

// A thing that is inside already adds only what the containers that it leaves were hiding.
private fn load_gained(thing, weight, volume) {
    let borne = #{ weight: weight, volume: volume };
    let holder = environment(thing);
    while holder != () && !inherits(holder, "/std/room") {
        if holder == this {
            return #{ weight: weight - borne.weight, volume: volume - borne.volume };
        }
        borne.weight = borne.weight * 100 / (holder.query_prop(CONT_I_REDUCE_WEIGHT) ?? 100);
        let is_rigid = as_flag(holder.query_prop(CONT_I_RIGID)) == true;
        borne.volume = if is_rigid { 0 } else { borne.volume * 100 / (holder.query_prop(CONT_I_REDUCE_VOLUME) ?? 100) };
        holder = environment(holder);
    }
    #{ weight: weight, volume: volume }
}

// A batch only brings things, so what was too much once in it needs no second weighing.
private fn judge_closely(added) {
    let batch = this_player().query_move_batch();
    if batch != () && this.ceiling != () && this.floor?.batch == batch {
        let outcome = judge(this.floor, added);
        if outcome != MOVE_OK {
            return outcome;
        }
    }
    this.ceiling = #{ weight: total(OBJ_I_WEIGHT), volume: total(OBJ_I_VOLUME) };
    this.floor = if batch != () { this.ceiling + #{ batch: batch } };
    judge(this.ceiling, added)
}

private fn judge(load, added) {
    let max_weight = super::query_prop(CONT_I_MAX_WEIGHT);
    if max_weight != () && added.weight > 0 && own_weight() + load.weight + added.weight > max_weight {
        return MOVE_TOO_HEAVY;
    }
    let max_volume = super::query_prop(CONT_I_MAX_VOLUME);
    if max_volume != () && added.volume > 0 && own_volume() + load.volume + added.volume > max_volume {
        return MOVE_TOO_BULKY;
    }
    MOVE_OK
}

private fn total(prop) {
    let sum = 0;
    for thing in all_inventory() {
        sum += thing.query_prop(prop) ?? 0;
    }
    sum
}

/// Its weight when empty.
/// `() -> number`
protected fn own_weight() {
    super::query_prop(CONT_I_WEIGHT) ?? super::query_prop(OBJ_I_WEIGHT) ?? 0
}

private fn own_volume() {
    super::query_prop(CONT_I_VOLUME) ?? super::query_prop(OBJ_I_VOLUME) ?? 0
}

private fn rigid_volume() {
    if is_set(CONT_I_RIGID) { super::query_prop(CONT_I_MAX_VOLUME) ?? own_volume() }
}

private fn lightened(weight) {
    weight * 100 / (super::query_prop(CONT_I_REDUCE_WEIGHT) ?? 100)
}

private fn shrunk(volume) {
    volume * 100 / (super::query_prop(CONT_I_REDUCE_VOLUME) ?? 100)
}
