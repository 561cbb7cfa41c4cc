// The part of /std/living that is busy with a deed that takes time: a search, a craft, a spell.
//
//     let digger = this_player();
//     let answer = digger.start_activity(#{ doing: "digging", seconds: 10, done: || unearth(digger) });
//     if answer != true {
//         return notify_fail(answer);
//     }
//     digger.act("{start} to dig.");
//
// A living does one such deed at a time, and strikes no blows meanwhile. Moving, a wound, `stop`, a lost
// link, a quit and death break it off. It is not saved, so take nothing until `done`, and check again there.

inherit "/std/container";
inherit "./combat";
import "/std/game/lists" as lists;

const DEED_FACTS = #{ doing: "string", seconds: ["i64", "f64"], done: "Fn", interrupted: "Fn", survives: "array" };

static let activity = ();

/// Has it begin a deed, and gives `true`, or the text of a refusal if it is busy. The deed is a map:
/// - `doing`: words that follow "You stop", such as "digging".
/// - `seconds`: how long it takes, up to a day.
/// - `done`: a function, called at the end with the living as `this_player()`.
/// - `interrupted`, optional: a function that is called in its place, with "move", "blow", "stop", "quit" or "death".
///   If it gives `true`, it has told of that itself.
/// - `survives`, optional: an array of what does not break it off, of "move" and "blow".
/// `(map) -> bool | string`
fn start_activity(deed) {
    check_deed(deed);
    if query_activity() != () {
        return `You are busy ${query_activity()}. Type "stop" to leave off.` + "\n";
    }
    this.activity = deed + #{ alarm: as_this_player(|| set_alarm(deed.seconds.to_float(), 0.0, finish_activity)) };
    true
}

/// What it is busy with, such as "digging", or `()`.
/// `() -> string?`
fn query_activity() {
    if this.activity != () && get_alarm(this.activity.alarm) != () { this.activity.doing }
}

/// Breaks off what it is busy with, and tells whether there was anything to break. `why` is "stop" unless given.
/// `(string?) -> bool`
fn interrupt_activity(why) {
    let deed = this.activity;
    if query_activity() == () || why in (deed.survives ?? []) {
        return false;
    }
    this.activity = ();
    remove_alarm(deed.alarm);
    let hook = deed.interrupted;
    let is_told = hook != () && as_this_player(|| bystander(|| hook.call(why ?? "stop"))) == true;
    if !is_told && why !in ["quit", "death"] {
        tell_object(this, `${if why == "blow" { "The blow makes you" } else { "You" }} stop ${deed.doing}.` + "\n");
    }
    true
}

/// As for any object, and a move breaks off what it is busy with.
/// `(name | object, flag | name?) -> name`
fn move(dest, force) {
    let outcome = super::move(dest, force);
    if outcome == MOVE_OK && this != () && this.activity != () {
        interrupt_activity("move");
    }
    outcome
}

/// As in ./blows, and a wound breaks off what it is busy with.
/// `(number, int | name | array?, object?, any?, int | name?) -> map`
fn hit_me(pen, dt, attacker, attack_id, location) {
    let blow = super::hit_me(pen, dt, attacker, attack_id, location);
    if this != () && this.activity != () && blow.damage > 0 {
        interrupt_activity(if this.query_hp() > 0 { "blow" } else { "death" });
    }
    blow
}

/// As in ./death, and death breaks off what it is busy with.
/// `(object?) -> ()`
fn do_die(killer) {
    if this.activity != () && this.query_hp() <= 0 {
        interrupt_activity("death");
    }
    super::do_die(killer);
}

protected fn strike(enemy) {
    if this.activity == () || query_activity() == () {
        super::strike(enemy);
    }
}

// As a bystander, since undoing the whole task would tell the living nothing.
private fn finish_activity() {
    let deed = this.activity;
    let done = deed.done;
    this.activity = ();
    if bystander(|| { done.call(); true }) != true {
        tell_object(this, `You stop ${deed.doing}, and nothing comes of it.` + "\n");
    }
}

private fn check_deed(deed) {
    lists::check_facts("an activity", deed, DEED_FACTS);
    for fact in ["doing", "seconds", "done"].filter(|fact| fact !in deed) {
        throw `an activity needs "${fact}", as in #{ doing: "digging", seconds: 10, done: || unearth() }`;
    }
    lists::check_range("the length of an activity in seconds", deed.seconds, 0, 86400);
    if !((deed.survives ?? []) - ["move", "blow"]).is_empty() {
        throw `an activity survives "move", "blow" or both, not ${inspect(deed.survives)}`;
    }
}
