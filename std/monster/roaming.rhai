// The part of /std/monster that wanders, follows and goes home.
//
//     set_random_move(60);
//     set_restrain_path("/d/moor/");
//     set_monster_home("/d/moor/den");
//
// It takes exits as a player does, so shut doors and the checks of exits stop it. Wandering and
// going home are routines: they wait in a fight, and stop when it sleeps, as ./sequences tells.

inherit "./reactions";

const SECONDS_BETWEEN_THOUGHTS_OF_HOME = 60;

static let restraints = [];
static let home = ();
// A living, or a name.
static let followed = ();

/// Has it take an obvious exit about once in that many seconds, from 2 up. With 0 it stays.
/// `(int) -> ()`
fn set_random_move(seconds) {
    if type_of(seconds) != "i64" || seconds !in 0..=40000 {
        throw `the time between moves is a whole number of seconds from 0 to 40000, not ${inspect(seconds)}`;
    }
    if seconds == 0 {
        return stop_sequence("wandering");
    }
    let mean = max(seconds, 2);
    set_routine("wandering", [0, || [mean / 2 + random(mean), wander]]);
}

/// Keeps its wandering and fleeing to rooms whose paths begin so, or as any of an array do. "./" is its own folder, and `()` anywhere.
/// `(name | array?) -> ()`
fn set_restrain_path(paths) {
    this.restraints = as_array(paths ?? []).map(|path| {
        let whole = resolve_path(checked_path(path));
        if whole != "/" && (path.ends_with("/") || path.ends_with(".")) { whole + "/" } else { whole }
    });
}

/// The beginnings of the paths that it keeps to.
/// `() -> array`
fn query_restrain_path() {
    this.restraints
}

/// Sets the room that it returns to when it has no exit to wander by. One that does not wander returns once it is left alone elsewhere.
/// `(name?) -> ()`
fn set_monster_home(path) {
    this.home = if path != () { resolve_path(checked_path(path)) };
    if path == () { stop_sequence("homing") } else { set_routine("homing", [SECONDS_BETWEEN_THOUGHTS_OF_HOME, think_of_home]) }
}

/// The path of its home, or `()`.
/// `() -> name?`
fn query_monster_home() {
    this.home
}

/// Takes it straight to its home, and tells whether it is there.
/// `() -> bool`
fn go_home() {
    let home = if this.home != () { load_object(this.home) };
    home != () && (environment() == home || this.move_living("for home", home) == MOVE_OK)
}

/// Has it follow a living, or whoever has that name, through exits. It does not wander from them, nor leave a fight with another.
/// `(name | object) -> ()`
fn set_follow(whom) {
    if type_of(whom) != "string" && (type_of(whom) != "object" || !living(whom)) {
        throw `set_follow wants a living or a name, not ${inspect(whom)}`;
    }
    this.followed = if type_of(whom) == "string" { whom.to_lower() } else { whom };
    start_witnessing();
}

/// The living or the name that it follows, or `()`.
/// `() -> name | object?`
fn query_follow() {
    this.followed
}

/// Has it follow no one.
/// `() -> ()`
fn unset_follow() {
    this.followed = ();
}

/// Whether it may wander or flee to the room at that path.
/// `(name) -> bool`
fn may_roam_to(path) {
    this.restraints.is_empty() || this.restraints.some(|start| path.starts_with(start))
}

/// As in ./reactions, and it goes after the one that it follows. An override must call `super`.
/// `(object, name, any?, object?, name?) -> ()`
fn witness_deed(actor, deed, detail, target, adverb) {
    super::witness_deed(actor, deed, detail, target, adverb);
    if deed == "leave" && is_followed(actor) && environment().query_exit(detail) != () && will_follow(actor) {
        this.take_exit(detail);
    }
}

/// Whether it goes after the one that it follows, who has just left.
/// `(object) -> bool`
protected fn will_follow(leader) {
    this.query_attack() == () && !visible([leader]).is_empty()
}

/// Whether nothing keeps it from wandering or going home.
/// `() -> bool`
protected fn is_free_to_roam() {
    this.query_leader() == () && (this.followed == () || !all_livings(environment()).some(is_followed))
}

private fn is_followed(other) {
    let followed = this.followed;
    other != this && if type_of(followed) == "string" { other.query_living_name() == followed || other.id(followed) == true } else { other == followed }
}

private fn wander() {
    if !is_free_to_roam() {
        return;
    }
    let room = environment();
    let ways = (room.query_obvious_exits() ?? []).filter(|verb| may_roam_to(room.query_exit(verb)));
    if ways.is_empty() { go_home(); } else { this.take_exit(ways[random(ways.len())]); }
}

private fn think_of_home() {
    if "wandering" !in query_sequences() && is_free_to_roam() && !all_livings(environment()).some(|other| interactive(other)) {
        go_home();
    }
}

private fn checked_path(path) {
    if type_of(path) != "string" || path == "" {
        throw `a path is a text such as "/d/moor/" or "./den", not ${inspect(path)}`;
    }
    if path.ends_with(".rhai") { path.sub_string(0, path.len() - ".rhai".len()) } else { path }
}
