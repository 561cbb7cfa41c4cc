// The part of /std/living that runs from a fight.
//
//     set_wimpy(30);    // flees when below 30% of its hit points
//     add_panic(60);    // may flee in any round, until it has calmed down

inherit "/std/prelude/livings";
inherit "./acts";
inherit "./vitals";
import "/std/game/current" as game;

const SECONDS_TO_LOSE_A_POINT_OF_PANIC = 2;

static let previous_room = ();
static let escape = ();
// #{ points, since }, once it has been frightened.
static let panic = ();

/// Has it flee when its hit points are below that percentage. At 0 it never does.
/// `(number) -> ()`
fn set_wimpy(percent) {
    set_trait("wimpy", max(min(percent, 100), 0));
}

/// The percentage of its hit points below which it flees.
/// `() -> number`
fn query_wimpy() {
    query_trait("wimpy") ?? 0
}

/// The same as `set_wimpy`.
/// `(number) -> ()`
fn set_whimpy(percent) { set_wimpy(percent); }
/// The same as `query_wimpy`.
/// `() -> number`
fn query_whimpy() { query_wimpy() }

/// Sets the exit that it tries first when it flees, or with `()` none.
/// `(name?) -> ()`
fn set_whimpy_dir(verb) {
    if verb != () && type_of(verb) != "string" {
        throw `the way to flee is the name of an exit, not ${inspect(verb)}`;
    }
    this.escape = verb;
}

/// The exit that it tries first when it flees, or `()`.
/// `() -> name?`
fn query_whimpy_dir() {
    this.escape
}

/// Frightens it, or with a negative number calms it. Above 10 and three times its SS_DIS, it may flee in any round.
/// `(int) -> ()`
fn add_panic(points) {
    if type_of(points) != "i64" {
        throw `panic is a whole number of points, not ${inspect(points)}`;
    }
    let total = query_panic() + points;
    this.panic = if total > 0 { #{ points: total, since: time() } };
}

/// Its points of panic. It loses one every two seconds.
/// `() -> int`
fn query_panic() {
    if this.panic == () { 0 } else { max(this.panic.points - max(time() - this.panic.since, 0) / SECONDS_TO_LOSE_A_POINT_OF_PANIC, 0) }
}

/// The room that it last left by `move_living`, or `()`.
/// `() -> object?`
fn query_last_room() {
    this.previous_room
}

/// Has it leave by an obvious exit, the way that it came if it can, and tells whether it got away.
/// `() -> bool`
fn run_away() {
    if has(NPC_I_NO_RUN_AWAY) {
        return false;
    }
    let room = environment();
    let exits = (room.query_obvious_exits() ?? []).filter(|verb| this.may_roam_to(room.query_exit(verb)) != false);
    let chosen = if this.escape != () && room.query_exit(this.escape) != () { [this.escape] } else { [] };
    let back = chosen + (exits - chosen).filter(|verb| room.query_exit(verb) == file_name(this.previous_room));
    let others = exits - back;
    let first = random(others.len());
    this.act("{try} to run away!");
    for verb in back + others.extract(first) + others.extract(0, first) {
        isolate(|| this.take_exit(verb));
        if this == () || environment() != room {
            return true;
        }
    }
    tell_object(this, "There is no way out!\n");
    false
}

/// Has it run away if it is in a fight, and is hurt as badly as `set_wimpy` says, or panics.
/// `() -> ()`
fn flee_if_hurt() {
    let wimpy = query_wimpy();
    if wimpy > 0 && 100 * this.query_hp() < wimpy * this.query_max_hp() && this.query_attack() != () {
        this.run_away();
    } else if this.panic != () && this.query_attack() != () && loses_nerve() {
        this.act("{panic|panics}!");
        this.run_away();
    }
}

/// Notes the room that it has just left, as the first to flee to.
protected fn note_previous_room(room) {
    this.previous_room = room;
}

private fn loses_nerve() {
    !has(NPC_I_NO_RUN_AWAY) && !has(NPC_I_NO_FEAR) && !has(LIVE_I_UNDEAD)
        && random(query_panic() + 1) > 10 + 3 * game::rules().stat_in_role(this, SS_DIS)
}

private fn has(prop) {
    this.query_prop(prop) !in [(), false, 0]
}
