// The part of /std/shop that keeps what customers sell, and offers it again.
//
//     set_store_room("./back_room");
//
// The store is any room. All that lies in it and can be picked up is for sale, so its own `add_object`
// is a stock that runs out and is renewed at each reset, and with `set_lasting` the goods outlast a reboot.
// They hold their resources while they lie there.

// #{ path, most, most_alike }, once it has a store.
static let store = ();

/// Has it keep what it buys in the room at `path`, and sell what lies there. The room keeps `most` things, or 30,
/// and `most_alike` of one kind, or 10. The oldest make way.
/// `(name, int?, int?) -> ()`
protected fn set_store_room(path, most, most_alike) {
    if [most ?? 1, most_alike ?? 1].some(|limit| type_of(limit) != "i64" || limit < 1) {
        throw `the limits of a store are whole numbers from 1 up, not ${inspect(most)} and ${inspect(most_alike)}`;
    }
    if resolve_path(path) in [MASTER, MASTER + ".rhai"] {
        throw "a shop cannot be its own store, where customers would pick the goods up";
    }
    this.store = #{ path: resolve_path(path), most: most ?? 30, most_alike: most_alike ?? 10 };
}

/// The path of its store, or `()`.
/// `() -> name?`
fn query_store_room() {
    this.store?.path
}

/// The things in its store that are for sale, the newest first.
protected fn stored_goods() {
    if this.store == () {
        return [];
    }
    let room = load_object(this.store.path);
    room.catch_up();
    listed(all_inventory(room) - all_livings(room))
        .filter(|thing| (as_flag(thing.query_prop(OBJ_M_NO_GET)) ?? false) == false && !inherits(thing, "/std/coins"))
}

/// Puts that many units of a thing in its store, and tells whether it did. What it would not sell again, it does not keep.
protected fn shelve(thing, units) {
    if this.store == () || (as_flag(thing.query_prop(OBJ_M_NO_BUY)) ?? false) != false {
        return false;
    }
    let name = thing.describe_units(1);
    let goods = stored_goods();
    let alike = goods.filter(|other| other.describe_units(1) == name);
    let surplus = alike.extract(this.store.most_alike - 1);
    for old in surplus + (goods - surplus).extract(this.store.most - 1) {
        destruct(old);
    }
    let room = load_object(this.store.path);
    if inherits(thing, "/std/heap") { thing.move_units(units, room, true) } else { thing.move(room, true) };
    true
}
