// The part of /std/game that says what death costs a player.
//
//     set_death(#{ experience: 10, keeps_things: true, room: "/d/station/medbay",
//         words: "You wake in a new body, wet from the tank.", act: "climbs out of the tank" });

import "./lists" as lists;

static let death = #{ experience: 25, health: 25, keeps_things: false, act: "returns from the dead" };

/// Says what death costs. The facts are optional:
/// - `experience`: the percentage of their combat experience that a player loses; 25.
/// - `health`: the percentage of "hp" that they wake with; 25. The game's own vitals are filled.
/// - `keeps_things`: with `true` they keep what they carry, which else stays in the corpse.
/// - `room`: the path of the room where they wake; their start location.
/// - `words`: what they read as they die.
/// - `act`: what those in that room see them do; "returns from the dead".
/// `(map) -> ()`
protected fn set_death(facts) {
    let types = #{ experience: "i64", health: "i64", keeps_things: "bool", room: "string", words: "string", act: "string" };
    lists::check_facts("death", facts, types);
    lists::check_range("the percentage of experience lost", facts.experience, 0, 100);
    lists::check_range("the percentage of health at waking", facts.health, 1, 100);
    if facts.room != () && !(facts.room.starts_with("/") && (file_exists(facts.room + ".rhai") || facts.room.ends_with(".rhai") && file_exists(facts.room))) {
        throw `there is no room ${inspect(facts.room)} to wake in; give its whole path, as in "/d/station/medbay"`;
    }
    this.death += facts;
}

/// The facts of death, as `set_death` takes them.
/// `() -> map`
fn query_death() { this.death }

/// Formula: the combat experience that a player loses by dying.
/// `(object) -> number`
fn death_experience(player) {
    player.query_exp_combat() * this.death.experience / 100
}

/// Rule: whether a thing that a dying player carries stays in the corpse. What cannot be dropped never does.
/// `(object, object) -> bool`
fn is_left_in_corpse(player, thing) {
    !this.death.keeps_things
}

/// Rule: the room where a player wakes, or `()` for their start location. They still lie where they fell.
/// `(object) -> name | object?`
fn waking_room(player) {
    this.death.room
}

/// Rule: what a player reads as they die. They still lie where they fell.
/// `(object) -> string`
fn death_words(player) {
    let place = if can_see(player) { ` (${environment(player).short()})` } else { "" };
    let things = if this.death.keeps_things { "" } else { ` What you carried lies in your corpse, where you fell${place}.` };
    this.death.words ?? "You die. After a long darkness you wake, weak but alive." + things
}

/// Rule: the sentence of `help kill` that tells what death costs.
/// `() -> string`
fn describe_death() {
    let place = if this.death.room == () { "where you start" } else { "in a safe place" };
    `If you die you wake ${place}, and ${if this.death.keeps_things { "keep what you carried" } else { "what you carried stays in your corpse" }}.`
}
