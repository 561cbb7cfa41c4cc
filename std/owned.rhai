// What a locker's space and a home have in common: each is a lasting place that belongs to one
// character, is loaded when it is wanted, and unloads itself. Inherit /std/locker or /std/home instead.
//
// One that is not loaded costs no memory beyond its record, and no time.

inherit "/std/container";

const SECONDS_TO_UNLOAD = 60;

static let unload_alarm = ();

/// The name of its owner, in lower case. A blueprint has none.
/// `() -> name?`
fn query_owner() {
    // Read from the record's name, which follows the character through a rename.
    query_lasting()?.split("@")?.pop()
}

/// Define this to keep it loaded. When that need ends, call `unload_soon`.
/// `() -> bool`
protected fn is_in_use() {
    false
}

/// Has it unloaded in a minute, unless it is in use then.
protected fn unload_soon() {
    remove_alarm(this.unload_alarm);
    this.unload_alarm = set_alarm(SECONDS_TO_UNLOAD, 0, unload);
}

/// Where the things go that it cannot store after all.
protected fn query_outside() {
    environment()
}

/// Why `thing` may not be left in a place that holds at most `most` things, or `()` if it may.
protected fn refusal_to_store(thing, most) {
    let coming = [thing] + deep_inventory(thing).filter(|part| !inherits(part, "/std/effect"));
    let lost = coming.find(|part| !query_storable(part));
    if lost != () {
        let within = if lost != thing { ` in ${thing.query_the_name()}` } else { "" };
        return `${capitalize(lost.query_the_name())}${within} would not last in ${query_the_name()}.`;
    }
    let held = stored_things();
    let heap_id = thing.query_prop(HEAP_S_UNIQUE_ID);
    let merges = || heap_id != () && all_inventory().some(|twin| twin.query_prop(HEAP_S_UNIQUE_ID) == heap_id);
    if thing !in held && held.len() + coming.len() > most && !merges.call() {
        `There is no room for that: ${query_the_name()} holds at most ${number_word(most)} ${if most == 1 { "thing" } else { "things" }}.`
    }
}

private fn stored_things() {
    deep_inventory().filter(|thing| query_holder(thing) == this && !inherits(thing, "/std/effect"))
}

private fn unload() {
    if is_in_use() {
        return;
    }
    // A thing may have got in by force, or changed since it came.
    for thing in stored_things() {
        bystander(|| if query_holder(thing) == this && !query_storable(thing) { put_out(thing) });
    }
    destruct(this);
}

// What it holds may well be stored, and then stays.
private fn put_out(thing) {
    for content in all_inventory(thing) {
        content.move(this, true);
    }
    thing.move(query_outside(), true);
}
