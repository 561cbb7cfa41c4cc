// A pet that can be ridden: `mount pony`, and `dismount`.
//
//     inherit "/std/mount";
//
//     fn create_mount() {
//         set_name("pony");
//         default_config_npc(15);
//     }
//
// Anyone may ride one that has no owner. It takes the exits that its rider types, and bears their fatigue. It keeps
// out of doors and on firm ground, unless `set_room_types` or ROOM_I_ALLOW_STEED says otherwise. See /doc/examples/pet/pony.

inherit "/std/pet";
inherit "/std/prelude/rooms";
import "/std/answers" as answers;

// The shadow on its rider.
static let saddle = ();
static let is_carrying = false;
static let room_types = [ROOM_NORMAL, ROOM_BEACH];

protected nomask fn create_pet() {
    create_mount();
}

/// Define this to set the mount up.
/// `() -> ()`
protected fn create_mount() {}

/// Define this to keep someone from mounting, with `true` or a text.
/// `(object) -> bool | string?`
fn prevent_mount(rider) {}

/// Sets the values of ROOM_I_TYPE where it can go: ROOM_NORMAL and ROOM_BEACH unless set.
/// `(array) -> ()`
fn set_room_types(types) {
    if type_of(types) != "array" || types.some(|kind| type_of(kind) != "i64") {
        throw `give an array of room types, such as [ROOM_NORMAL, ROOM_IN_AIR], not ${inspect(types)}`;
    }
    this.room_types = types;
}

/// The living that rides it, or `()`. A rider answers `query_steed()`.
/// `() -> object?`
fn query_rider() {
    this.saddle.query_seated()
}

/// Seats a living that is here. It gives `true`, or the text of a refusal.
/// `(object) -> bool | string`
fn mount_me(rider) {
    let refusal = objection_to_rider(rider);
    if refusal != () {
        return as_line(refusal);
    }
    this.saddle = clone("/std/mount/saddle");
    if this.saddle.seat(rider) != true {
        this.saddle.unseat();
        return `You cannot mount ${query_the_name()} just now.` + "\n";
    }
    rider.act("{mount} {1}.", this);
    true
}

/// Has its rider get down, and tells whether it had one.
/// `() -> bool`
fn dismount_me() {
    let rider = query_rider();
    this.saddle.unseat();
    rider.act("{dismount} from {1}.", this);
    rider != ()
}

/// Why it will not go into that room, as a text; or `()`.
/// `(object) -> string?`
fn query_objection_to(room) {
    let is_set_there = |prop| room.query_prop(prop) !in [(), false, 0];
    let is_barred = is_set_there.call(ROOM_I_INSIDE) || is_set_there.call(ROOM_I_NO_ALLOW_STEED)
        || (room.query_prop(ROOM_I_TYPE) ?? ROOM_NORMAL) !in this.room_types;
    if is_barred && !is_set_there.call(ROOM_I_ALLOW_STEED) { `${capitalize(query_the_name())} cannot go there.` + "\n" }
}

/// As for any living, but unless it is forced it keeps out of rooms that are not for it.
/// `(name | object, flag | name?) -> name`
fn move(dest, force) {
    let to = if force !in [true, 1] { load_object(dest) };
    if to == () || query_objection_to(to) == () {
        return super::move(dest, force);
    }
    if query_owner() in all_livings(to) {
        tell_object(query_owner(), `${capitalize(query_the_name())} waits for you to come back.` + "\n");
    }
    MOVE_REFUSED
}

/// For its saddle: moves it, and keeps its rider seated.
nomask fn carry_rider_to(room, force) {
    if previous_object() != this.saddle {
        return MOVE_VETOED;
    }
    atomic(|| {
        this.is_carrying = true;
        let outcome = this.move(room, force);
        this.is_carrying = false;
        outcome
    })
}

/// While it is ridden, a room lists it with its rider.
/// `() -> bool`
fn is_listed() {
    this.saddle == () && super::is_listed()
}

/// It does not bolt from under a rider.
/// `() -> bool`
fn run_away() {
    this.saddle == () && super::run_away()
}

protected fn is_free_to_roam() {
    this.saddle == () && super::is_free_to_roam()
}

protected fn will_follow(leader) {
    this.saddle == () && super::will_follow(leader)
}

/// A file that defines this must call it in `super`: it unseats a rider who is left behind.
protected fn leave_env(from, to) {
    super::leave_env(from, to);
    if this.saddle != () && !this.is_carrying {
        let rider = query_rider();
        this.saddle.unseat();
        if rider.query_quitting() != true {
            tell_object(rider, "You are on foot again.\n");
        }
    }
}

protected fn init() {
    super::init();
    add_action(do_mount, "mount");
    add_action(do_mount, "ride");
    add_action(do_dismount, "dismount");
}

private fn do_mount(phrase) {
    let rider = this_player();
    let mounts = visible(all_livings(environment()), rider).filter(|other| inherits(other, "/std/mount"));
    let meant = if phrase == () { mounts } else { match_items(phrase, mounts).map(|found| found[0]) };
    if meant != [this] {
        return notify_fail(`${capitalize(query_verb())} what?` + "\n", 0);
    }
    let answer = this.mount_me(rider);
    answer == true || notify_fail(answer)
}

private fn do_dismount() {
    if this_player() == query_rider() { this.dismount_me() } else { notify_fail("You are not riding.\n", 0) }
}

private fn objection_to_rider(rider) {
    let name = query_the_name();
    if rider == this || environment() == () || environment(rider) != environment() {
        "There is no such mount here."
    } else if rider.query_steed() != () {
        "You are riding already."
    } else if this.saddle != () {
        `Someone is riding ${name} already.`
    } else if query_owner() !in [(), rider] || rider in query_enemies() {
        `${capitalize(name)} will not let you.`
    } else {
        let veto = answers::veto("prevent_mount", this.prevent_mount(rider));
        if veto == true { `${capitalize(name)} will not let you.` } else if veto != false { veto }
    }
}
