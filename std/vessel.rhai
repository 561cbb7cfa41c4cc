// Something that holds one liquid at a time: a cup, a flask, a barrel. Players fill it, pour it, empty it and drink from it.
//
//     inherit "/std/vessel";
//
//     fn create_vessel() {
//         set_name("flask");
//         set_capacity(500);
//         set_liquid("/std/liquid/water");
//     }
//
// Its names, weight and value are those of the empty vessel, and the liquid adds to them. It is a "flask of water"
// or an "empty flask", and answers to "water" too. Unless set otherwise it holds 500 ml, and weighs 200 grams.
//
// RECOVER. It comes back with what it held, or waits while that liquid's file does not load. To keep
// more, add to `query_vessel_recover()` and call `init_vessel_recover(arg)`, as /std/weapon shows.

inherit "/std/object";
import "/std/paths" as paths;

const MOST_MILLILITRES = 1_000_000_000;

static let capacity = 500;
// [path, millilitres], or () while it is empty. An array, so that a reload takes or leaves both.
static let contents = ();

protected nomask fn create_object() {
    add_prop(OBJ_I_WEIGHT, 200);
    add_prop(OBJ_I_VOLUME, || this.capacity);
    create_vessel();
}

/// Define this to set the vessel up.
/// `() -> ()`
protected fn create_vessel() {}

/// Sets how many millilitres it can hold. If it was full, it is still full.
/// `(int) -> ()`
fn set_capacity(millilitres) {
    if type_of(millilitres) != "i64" || millilitres !in 1..=MOST_MILLILITRES {
        throw `a vessel holds from 1 to ${MOST_MILLILITRES} millilitres, not ${inspect(millilitres)}`;
    }
    let amount = if query_liquid_amount() == this.capacity { millilitres } else { min(query_liquid_amount(), millilitres) };
    this.capacity = millilitres;
    set_liquid(query_liquid(), amount);
}

/// How many millilitres it can hold.
/// `() -> int`
fn query_capacity() {
    this.capacity
}

/// Has it hold that many millilitres of the liquid at that path, or as much as it can. `()` or 0 empties it.
/// `(name?, int?) -> ()`
fn set_liquid(path, millilitres) {
    let amount = millilitres ?? this.capacity;
    // After an edit has made it smaller, it may still give up what it has.
    if type_of(amount) != "i64" || amount !in 0..=max(this.capacity, query_liquid_amount()) {
        throw `this vessel holds from 0 to ${this.capacity} millilitres, not ${inspect(amount)}; call set_capacity first`;
    }
    hold(path, amount);
}

/// The path of the liquid in it, or `()`.
/// `() -> name?`
fn query_liquid() {
    if this.contents != () { this.contents[0] }
}

/// The millilitres in it.
/// `() -> int`
fn query_liquid_amount() {
    if this.contents == () { 0 } else { this.contents[1] }
}

/// How many more millilitres it can take of the liquid at that path. Liquids do not mix, so it is 0 while it has another.
/// `(name) -> int`
fn query_room_for(path) {
    if this.contents == () || paths::script_path(query_liquid()) == paths::script_path(path) { max(this.capacity - query_liquid_amount(), 0) } else { 0 }
}

/// As for any object, but its weight and its value take in those of the liquid. An override must call `super`.
/// `(name) -> any?`
fn query_prop(name) {
    let own = super::query_prop(name);
    if this.contents == () {
        return own;
    }
    switch name {
        OBJ_I_WEIGHT => (own ?? 0) + query_liquid_amount(),
        OBJ_I_VALUE => (own ?? 0) + liquid().query_value() * query_liquid_amount() / 1000,
        _ => own,
    }
}

/// "flask of water", or "empty flask".
/// `() -> string`
fn short() {
    with_state(super::short())
}

/// "flasks of water", or "empty flasks".
/// `() -> string`
fn plural_short() {
    with_state(super::plural_short())
}

/// What it is called whatever it holds: "flask".
/// `() -> string`
fn plain_short() {
    super::short()
}

protected fn default_plural() {
    pluralize(super::short())
}

/// Its own names, and those that say what is in it.
/// `() -> array`
fn query_names() {
    let names = super::query_names();
    // What it was listed as before it was filled must still serve.
    names += [this.query_short()] - [()];
    if this.contents == () { names } else { names + names.map(with_state) + liquid().query_names() }
}

/// Its own plurals, and those that say what is in it.
/// `() -> array`
fn query_pnames() {
    let names = super::query_pnames();
    if this.contents == () { names } else { names + names.map(with_state) }
}

/// Its own adjectives, and "empty" or "full".
/// `() -> array`
fn query_adjs() {
    super::query_adjs() + if this.contents == () { ["empty"] } else if query_liquid_amount() >= this.capacity { ["full"] } else { [] }
}

/// Its description, and what is in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + if this.contents == () {
        `It is empty, and has room for ${this.capacity} ml.` + "\n"
    } else {
        let room = if query_liquid_amount() >= this.capacity { "is full" } else { `has room for ${this.capacity} ml in all` };
        `It holds ${query_liquid_amount()} ml of ${liquid().query_name()}, and ${room}.` + "\n" + liquid().long()
    }
}

private fn with_state(name) {
    if this.contents == () { replace_article(name, "empty") } else { `${name} of ${liquid().query_name()}` }
}

private fn liquid() {
    find_object(query_liquid()) ?? load_object(paths::script_path(query_liquid()))
}

private fn hold(path, amount) {
    let path = if path != () && amount > 0 { paths::script_path(path) };
    if path != () && (!inherits(load_object(path), "/std/liquid") || load_object(path).query_name() == ()) {
        throw `${path} is no liquid: it must inherit /std/liquid, and have a name`;
    }
    this.contents = if path != () { [path, amount] };
    environment()?.forget_load();
}

// Recover

/// What the driver stores: its file and `query_vessel_recover()`.
/// `() -> string?`
fn query_recover() {
    `${MASTER}:${query_vessel_recover()}`
}

/// Takes back what `query_recover` stored.
/// `(string) -> ()`
fn init_recover(arg) {
    init_vessel_recover(arg);
}

/// What is in it as a fragment of at most 97 bytes, `#liq#millilitres#path#`.
/// `() -> string`
fn query_vessel_recover() {
    `#liq#${query_liquid_amount()}#${query_liquid() ?? "-"}#`
}

/// Takes what is in it from the #liq# fragment, wherever in `arg` that stands.
/// `(string) -> ()`
fn init_vessel_recover(arg) {
    let found = sscanf(arg, "%s#liq#%d#%s#%s");
    if found.len() == 4 {
        hold(found[2], found[1]);
    }
}
