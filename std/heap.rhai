// Many alike things as one object: coins, arrows, nuts. Each unit costs 1 resource.
//
//     inherit "/std/heap";
//
//     fn create_heap() {
//         set_name("nut");
//         set_adj("brown");
//         add_prop(HEAP_I_UNIT_WEIGHT, 5);
//         set_heap_size(20);
//     }
//
// Names and short descriptions are those of one unit. A heap's size is its cost, so
// units cannot be forged, and a reload does not change how many there are.
//
// MERGING. A heap that arrives takes in the heaps there that have its HEAP_S_UNIQUE_ID,
// which is its file unless you set another. A file that defines `enter_env` or
// `leave_env` must call the one in `super`.
//
// SPLITTING. When some units move, a fresh clone stays behind with the rest. If heaps
// of one file can differ, give each kind its own id and define `config_split`, as
// /std/coins does. Neither splitting nor merging needs anything from CRP.
//
// RECOVER. A heap is not kept unless its file says so:
//
//     fn query_recover() { `${MASTER}:${query_heap_recover()}` }
//     fn init_recover(arg) { init_heap_recover(arg); }

inherit "/std/object";

protected nomask fn create_object() {
    add_prop(HEAP_I_IS, true);
    add_prop(HEAP_S_UNIQUE_ID, MASTER);
    add_prop(HEAP_I_UNIT_WEIGHT, 1);
    add_prop(HEAP_I_UNIT_VOLUME, 1);
    add_prop(OBJ_I_WEIGHT, || total(HEAP_I_UNIT_WEIGHT));
    add_prop(OBJ_I_VOLUME, || total(HEAP_I_UNIT_VOLUME));
    add_prop(OBJ_I_VALUE, || total(HEAP_I_UNIT_VALUE));
    create_heap();
}

/// Define this to set the heap up. It has one unit to begin with.
/// `() -> ()`
protected fn create_heap() {}

// Size

/// How many units it has.
/// `() -> int`
nomask fn num_heap() {
    query_resources(this)
}

/// Makes or destroys units until it has `size`; at 0 it is destructed. It gives `false`,
/// and nothing changes, if CRP cannot pay.
/// `(int) -> bool`
nomask fn set_heap_size(size) {
    if size != 0 {
        environment().forget_load();
        return set_resources(size);
    }
    destruct(this);
    true
}

/// Destroys `count` of its units, or one. With the last it is destructed.
/// `(int?) -> ()`
fn reduce_heap_size(count) {
    if type_of(count ?? 1) != "i64" || (count ?? 1) < 0 {
        throw `a heap is reduced by a whole number from 0 up, not ${inspect(count)}`;
    }
    set_heap_size(max(num_heap() - (count ?? 1), 0));
}

/// Called by `add_prop`, so that only a heap that shines has its light worked out. An override must call `super`.
/// `(any) -> bool | string?`
fn add_prop_heap_i_unit_light(light) {
    add_prop(OBJ_I_LIGHT, || total(HEAP_I_UNIT_LIGHT));
    false
}

private fn total(unit_prop) {
    num_heap() * (query_prop(unit_prop) ?? 0)
}

// Descriptions

/// "gold coin", or "heap of twelve gold coins": either reads well after an article.
/// `() -> string`
fn short() {
    if num_heap() > 1 { "heap of " + query_art_name() } else { super::short() }
}

/// What one unit is called: "gold coin".
/// `() -> string`
fn unit_short() {
    super::short()
}

/// "a gold coin", or "twelve gold coins".
fn query_art_name() {
    describe_units(num_heap())
}

/// "the gold coin", or "the gold coins".
fn query_the_name() {
    replace_article(`${if num_heap() > 1 { this.plural_short() } else { this.short() }}`, "the")
}

/// That many of its units in words, however many it has.
/// `(int) -> string`
fn describe_units(count) {
    if count == 1 { with_article(super::short()) } else { super::describe_units(count) }
}

protected fn default_plural() {
    pluralize(super::short())
}

// Splitting and merging

/// Moves `count` of its units as `move` does. This object is the part that moves, and a
/// clone stays behind. If the move fails, the heap is as it was.
/// `(int, name | object, flag | name?) -> name`
fn move_units(count, dest, force) {
    if count < 1 || count > num_heap() {
        throw `${count} units cannot be moved from a heap of ${num_heap()}`;
    }
    if count == num_heap() { this.move(dest, force) } else { atomic(|| move_part(count, dest, force)) }
}

/// How many of its units, up to `count`, `dest` has the strength and the room for.
/// `(int, object) -> int`
fn count_fitting(count, dest) {
    let weight = query_prop(HEAP_I_UNIT_WEIGHT) ?? 0;
    let volume = query_prop(HEAP_I_UNIT_VOLUME) ?? 0;
    let fitting = 0;
    while fitting < count {
        let tried = (fitting + count + 1) / 2;
        if dest.reserve_load(this, tried * weight, tried * volume) == MOVE_OK {
            fitting = tried;
        } else {
            count = tried - 1;
        }
    }
    fitting
}

/// Define this to make a fresh clone the same kind as `original`, which it is split from.
/// `(object) -> ()`
fn config_split(original) {}

/// Define this to take over something from `other`, a heap that is about to be merged into this one.
/// `(object) -> ()`
protected fn config_merge(other) {}

/// A file that defines this must call it in `super`: it does the merging.
protected fn enter_env(to, from) {
    // The holder's `enter_inv` has run already, and may have sent it on.
    if environment() != to {
        return;
    }
    for twin in to.index_heap(query_prop(HEAP_S_UNIQUE_ID)) ?? [] {
        if may_merge_with(twin) {
            config_merge(twin);
            absorb(twin);
        }
    }
}

protected fn leave_env(from, to) {
    from.index_heap(query_prop(HEAP_S_UNIQUE_ID));
}

// It is split first, so that `prevent_leave` and `prevent_enter` judge only what would move.
private fn move_part(count, dest, force) {
    let from = environment();
    let rest = clone_split(num_heap() - count);
    rest.config_split(this);
    rest.set_keep(query_keep());
    if this.query_subloc() != () {
        rest.set_subloc(this.query_subloc());
    }
    let outcome = this.move(dest, force);
    if outcome != MOVE_OK && this != () && environment() == from {
        absorb(rest);
        from.forget_load();
    } else if from != () {
        rest.move(from, true);
    }
    outcome
}

// Merging would otherwise spread the promise of surviving a crash to units that never
// glowed, or take it from units that did. What auto-loads has that promise anyway. Nor may it spread or end an effect.
private fn may_merge_with(twin) {
    if twin.query_subloc() != this.query_subloc() || twin.query_prop(OBJ_I_HIDE) != query_prop(OBJ_I_HIDE) {
        return false;
    }
    (query_covered(twin) == query_covered(this) || auto_loads(this) && auto_loads(twin))
        && (this.query_effects() ?? []) == (twin.query_effects() ?? [])
}

private fn auto_loads(heap) {
    let answer = heap.query_auto_load();
    type_of(answer) == "string" && answer != ""
}

// The other's resources are freed first, so that this works at CRP 0.
private fn absorb(other) {
    let size = num_heap() + query_resources(other);
    set_keep(query_keep() || other.query_keep());
    // A lasting place must not take the whole for its own stock.
    let was_stored = query_holder(this) == () && query_holder(other) != ();
    destruct(other);
    if !set_resources(size) {
        throw "a leave hook spent the resources of a heap that was merging";
    }
    if was_stored {
        cover(this);
    }
}

// Recover

/// Its size as a fragment, `#heap#count#`, and whether it is kept.
/// `() -> string`
fn query_heap_recover() {
    `#heap#${num_heap()}#${query_keep_recover()}`
}

/// Takes its size from the #heap# fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_heap_recover(arg) {
    init_keep_recover(arg);
    set_heap_size(sscanf(arg, "%s#heap#%d#%s").get(1) ?? num_heap());
}
