// The part of /std/game that has the formulas of a fight, and says who may start one.
//
//     set_round_seconds(3);
//     set_player_fights("consent");
//
//     fn blow_damage(victim, force, dt, ac) {
//         super::blow_damage(victim, force, dt, if dt == "plasma" { ac / 2 } else { ac })
//     }
//
// An `attack` is #{ weapon, hit, pen, dt, level, ranged }, where `level` is the attacker's skill
// with it, and `weapon` may be `()`. `dt` is a standard kind's constant, or the name of your own.

inherit "./stats";
import "./lists" as lists;
import "./standard" as standard;

static let round_length = standard::SECONDS_PER_ROUND;
static let player_fights = true;

/// Sets the seconds from one round of a fight to the next, from 0.1 to 3600. It is 5 unless set.
/// `(number) -> ()`
protected fn set_round_seconds(seconds) {
    lists::check_range("the length of a round in seconds", seconds ?? "", 0.1, 3600);
    this.round_length = seconds;
}

/// Says whether players can attack each other: `true`, `false`, or "consent" for only while both have typed `consent on`.
/// `(flag | name) -> ()`
protected fn set_player_fights(rule) {
    let rule = as_flag(rule);
    if rule !in [true, false, "consent"] {
        throw `give true, false or "consent", not ${inspect(rule)}; for a finer rule, define attack_objection`;
    }
    this.player_fights = rule;
}

/// What `set_player_fights` was given; `true` unless set.
/// `() -> bool | name`
fn query_player_fights() {
    this.player_fights
}

/// Why `set_player_fights` keeps one living from harming another, or `()`. A pet counts as its owner.
/// `(object, object) -> string?`
fn player_fight_objection(attacker, victim) {
    let defender = if this.player_fights != true { player_behind(victim) };
    let aggressor = if defender != () { player_behind(attacker) };
    if aggressor == () || aggressor == defender {
        ()
    } else if this.player_fights == false {
        "You cannot attack other players."
    } else if aggressor.query_consent() != true {
        "Players fight each other only by consent. To give yours, type \"consent on\"."
    } else if defender.query_consent() != true {
        `${capitalize(defender.query_seen_name(aggressor))} does not consent to fights with other players.`
    }
}

/// Rule: the text that refuses an attack, or `()` to allow it. The victim of an allowed attack may always
/// hit back, and a fight ends when its start would be refused.
/// `(object, object) -> bool | string?`
fn attack_objection(attacker, victim) {
    if this.player_fights != true { player_fight_objection(attacker, victim) }
}

/// Formula: the seconds until a fighter's next round.
/// `(object) -> number`
fn round_seconds(fighter) {
    this.round_length
}

/// Rule: whether a living can parry. It takes a weapon that is not ranged.
/// `(object) -> bool`
fn can_parry(fighter) {
    fighter.query_equipment().some(|thing| thing.query_wielded() != () && thing.query_ranged() != true)
}

/// Formula: the percentage chance of a hit, from 10 to 95. It is 65, plus half of the attack's hit and level, less half
/// of the victim's SS_DEFENCE and SS_PARRY, plus the difference in SS_DEX. Darkness, drink, being spent and wielding two weapons lower it.
/// `(object, object, map) -> number`
fn hit_chance(attacker, victim, attack) {
    let parry = if !attack.ranged && can_parry(victim) { victim.query_skill(SS_PARRY) } else { 0 };
    let chance = 65 + (attack.hit + attack.level - victim.query_skill(SS_DEFENCE) - parry) / 2
        + stat_in_role(attacker, SS_DEX) - stat_in_role(victim, SS_DEX) - handicap(attacker);
    max(min(chance, 95), 10)
}

/// Formula: the mean damage of a hit before armour. It is the attack's pen, raised by 1% for each level, plus SS_STR, or SS_DEX for a shot.
/// `(object, object, map) -> number`
fn blow_force(attacker, victim, attack) {
    attack.pen * (100 + attack.level) / 100 + stat_in_role(attacker, if attack.ranged { SS_DEX } else { SS_STR })
}

/// Formula: the damage of a blow with that force, through armour of that class. It is drawn around the force, and class 25 halves it.
/// `(object, number, int | name | array?, number) -> number`
fn blow_damage(victim, force, dt, ac) {
    if force > 0 { max((1 + random(force) + random(force)) * 25 / max(25 + ac, 1), 1) } else { 0 }
}

/// Formula: the experience for a kill. It is half the square of the victim's mean stat, and nothing for a player.
/// `(object, object) -> number`
fn kill_experience(killer, victim) {
    let level = victim.query_average_stat();
    if player_name(victim) == () { max(level * level / 2, 1) } else { 0 }
}

private fn player_behind(who) {
    if type_of(who) != "object" { () } else if player_name(who) != () { who } else if inherits(who, "/std/pet") { who.query_owner() }
}

private fn wields_several(fighter) {
    let equipment = fighter.query_equipment();
    equipment.len() > 1 && equipment.filter(|thing| thing.query_wielded() != ()).len() > 1
}

// Monsters are at home in the dark.
private fn handicap(fighter) {
    let hindrances = [fighter.query_fatigue() == 0, wields_several(fighter), player_name(fighter) != () && !can_see(fighter)];
    20 * (hindrances - [false]).len() + fighter.query_intoxicated() / 4
}
