// The part of /std/living that starts fights, keeps their rounds and ends them.
//
//     let answer = guard.attack_object(this_player());    // `true`, or why not
//
// Each fighter has an alarm of its own, which ends at the first round that finds no enemy
// in the room, or no player. In a round `special_attack` is asked first; if it does not
// take the round, the fighter strikes as ./blows tells.
//
// In a round `this_player()` is the fighter who strikes, in the victim's hooks too.
// A hook that fails is undone and logged, and the fight goes on.

inherit "./blows";
inherit "./death";
inherit "./fleeing";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;

// As it is in a game that does not say otherwise.
const SECONDS_PER_ROUND = standard::SECONDS_PER_ROUND;

// "attacked" for each that it set upon, or else `true`. A mapping forgets the dead by itself.
static let enemies = mapping();
static let target = ();
static let is_holding_back = false;
static let round_alarm = ();
static let round_length = ();

/// Has it attack a living in the same room. It gives `true`, or the text of a refusal.
fn attack_object(victim) {
    let refusal = objection_to(victim);
    if refusal != () {
        return as_line(refusal);
    }
    this.target = victim;
    this.is_holding_back = false;
    engage(victim);
    this.enemies[victim] = "attacked";
    this.act("{attack} {1}!", victim);
    victim.attacked_by(this);
    true
}

/// Why it may not harm that living now, as a text, or `()`. It may always hit back in a fight that the game allows.
fn query_attack_objection(victim) {
    let refusal = objection_to(victim);
    if refusal != () && !(victim in query_enemies() && refusal == game_objection(this, victim) && !is_forbidden(victim)) { refusal }
}

/// Has it fight back. A file that defines this, to call for help say, must call it in `super`.
fn attacked_by(attacker) {
    engage(attacker);
}

/// The livings in its room that it is fighting.
fn query_enemies() {
    this.enemies.keys().filter(|enemy| environment(enemy) == environment())
}

/// The enemy that it faces, or `()` if it is not in a fight.
fn query_attack() {
    let enemies = query_enemies();
    if this.target in enemies { this.target } else { enemies.get(0) }
}

/// Has it forget an enemy. To end a fight, call this in both.
fn stop_fight(enemy) {
    this.enemies.remove(enemy);
}

/// Has it strike no more until it attacks again. Its fight with an enemy who holds back too is over.
fn hold_back() {
    this.is_holding_back = true;
    for enemy in query_enemies().filter(|enemy| enemy.query_holding_back() == true) {
        this.stop_fight(enemy);
        enemy.stop_fight(this);
    }
}

/// Whether it is in a fight, but does not strike.
fn query_holding_back() {
    this.is_holding_back
}

/// Define this to do something else in a round. `true` takes the place of its blows.
fn special_attack(enemy) {}

/// Called when its rounds have stopped.
protected fn fight_ended() {}

private fn objection_to(victim) {
    if victim == this || !inherits(victim, "/std/living") || environment() == () || environment(victim) != environment() {
        return "There is no such enemy here.";
    }
    excuse(environment().query_prop(ROOM_M_NO_ATTACK), "This is no place for a fight.")
        ?? excuse(victim.query_prop(OBJ_M_NO_ATTACK), `You cannot attack ${victim.query_seen_name(this)}.`)
        ?? game_objection(this, victim)
}

private fn game_objection(attacker, victim) {
    let answer = game::rules().attack_objection(attacker, victim);
    if answer == () {
        return;
    }
    if type_of(answer) !in ["bool", "string"] {
        throw `attack_objection in /secure/game.rhai must give a text or (), not ${inspect(answer)}`;
    }
    excuse(answer, "You cannot attack them.")
}

// The game's rule may have changed since the fight began.
private fn is_forbidden(enemy) {
    game_objection(this, enemy) != () && (this.enemies[enemy] == "attacked" || game_objection(enemy, this) != ())
}

private fn excuse(prop, usual) {
    if type_of(prop) == "string" { prop } else if prop == true { usual }
}

private fn engage(enemy) {
    if this.is_holding_back && query_enemies().is_empty() {
        this.is_holding_back = false;
    }
    if enemy !in this.enemies {
        this.enemies[enemy] = true;
    }
    // A running alarm is kept, so that attacking anew never earns an extra blow.
    if get_alarm(this.round_alarm) == () {
        let seconds = seconds_per_round();
        start_rounds(min(seconds, 1.0), seconds);
    }
}

private fn seconds_per_round() {
    max(lists::numeric("round_seconds", game::rules().round_seconds(this)).to_float(), 0.1)
}

private fn start_rounds(delay, seconds) {
    this.round_length = seconds;
    this.round_alarm = as_this_player(|| set_alarm(delay, seconds, fight_round));
}

private fn fight_round() {
    let enemy = query_attack();
    if enemy == () || !is_player_near(enemy) {
        end_fight();
        return;
    }
    let seconds = seconds_per_round();
    if seconds != this.round_length {
        remove_alarm(this.round_alarm);
        start_rounds(seconds, seconds);
    }
    if is_forbidden(enemy) {
        this.stop_fight(enemy);
        enemy.stop_fight(this);
        for fighter in [this, enemy] {
            tell_object(fighter, "The fight is broken off.\n");
        }
    } else if !this.is_holding_back {
        enemy.attacked_by(this);
        if bystander(|| this.special_attack(enemy)) != true {
            strike(enemy);
        }
        add_fatigue(-1 - random(3));
        enemy.do_die(this);
        enemy.flee_if_hurt();
    }
}

// The room is searched only if neither fighter is one.
private fn is_player_near(enemy) {
    player_name(this) != () || player_name(enemy) != () || all_livings(environment()).some(|other| player_name(other) != ())
}

private fn end_fight() {
    remove_alarm(this.round_alarm);
    this.round_alarm = ();
    this.enemies.clear();
    this.is_holding_back = false;
    fight_ended();
}
