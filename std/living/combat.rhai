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

inherit "/std/prelude/livings";
inherit "./blows";
inherit "./death";
inherit "./fleeing";
inherit "./witnesses";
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
static let seconds_to_wait = 0.0;
static let fought_at = ();

/// Has it attack a living in the same room. It gives `true`, or the text of a refusal.
/// `(object) -> bool | string`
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
/// `(object) -> string?`
fn query_attack_objection(victim) {
    let refusal = objection_to(victim);
    if refusal != () && !(victim in query_enemies() && refusal == game_objection(this, victim) && !is_forbidden(victim)) { refusal }
}

/// Has it fight back, as a fight begins. Define it to call for help, say. An override must call `super`.
/// `(object) -> ()`
fn attacked_by(attacker) {
    engage(attacker);
}

/// The livings in its room that it is fighting.
/// `() -> array`
fn query_enemies() {
    this.enemies.keys().filter(|enemy| environment(enemy) == environment())
}

/// One of its enemies, here or not, by its number from 0; or with -1 an array of them all.
/// `(int?) -> object | array?`
fn query_enemy(number) {
    if number == -1 { this.enemies.keys() } else { this.enemies.keys().get(number ?? 0) }
}

/// Whether that living is among its enemies, here or not.
/// `(object) -> bool`
fn query_is_enemy(other) {
    other != () && other in this.enemies
}

/// When it was last in a fight, as `time()` gives it; or `()` if it has not been.
/// `() -> int?`
fn query_combat_time() {
    if this.round_alarm != () { time() } else { this.fought_at }
}

/// Whether it has been in no fight for a minute.
/// `() -> bool`
fn query_relaxed_from_combat() {
    abs(time() - (query_combat_time() ?? 0)) >= 60
}

/// The enemy that it faces, or `()` if it is not in a fight.
/// `() -> object?`
fn query_attack() {
    let enemies = query_enemies();
    if this.target in enemies { this.target } else { enemies.get(0) }
}

/// Has it forget an enemy, or an array of them. To end a fight, call this in both. An override must call `super`.
/// `(object | array?) -> ()`
fn stop_fight(enemy) {
    for each in as_array(enemy) {
        this.enemies.remove(each);
    }
}

/// Has it lose the rounds of that many seconds, in this fight. With `overlaps` as `true` they run alongside an earlier delay.
/// `(number, flag?) -> ()`
fn add_attack_delay(seconds, overlaps) {
    lists::check_range("a delay in seconds", seconds ?? "", 0, 86400);
    if query_attack() != () && !has(LIVE_M_NO_STUN) {
        this.seconds_to_wait = if overlaps in [true, 1] { max(this.seconds_to_wait, seconds.to_float()) } else { this.seconds_to_wait + seconds };
    }
}

/// Keeps it from striking until `remove_stun`. Each call needs one of that.
/// `() -> ()`
fn add_stun() {
    if !has(LIVE_M_NO_STUN) {
        this.inc_prop(LIVE_I_STUNNED);
    }
}

/// Takes back one `add_stun`.
/// `() -> ()`
fn remove_stun() {
    if this.is_set(LIVE_I_STUNNED) {
        this.dec_prop(LIVE_I_STUNNED);
    }
}

/// Tells those here who can see, but for itself, its `enemy` and `skip`. Each of those may be an array.
/// `(string | function, object | array?, object | array?) -> ()`
fn tell_watcher(text, enemy, skip) {
    let word = |reader| if can_see(reader) { if type_of(text) == "Fn" { text.call(reader) } else { text } };
    tell_room(environment(), word, [this] + as_array(enemy) + as_array(skip) - [()]);
}

/// A time in seconds, shortened or lengthened by its LIVE_I_QUICKNESS.
/// `(number) -> number`
fn query_speed(seconds) {
    let quickness = this.query_prop(LIVE_I_QUICKNESS);
    if type_of(quickness) == "i64" { seconds * max(1.0 - quickness / 500.0, 0.4) } else { seconds.to_float() }
}

/// Has it strike no more until it attacks again. Its fight with an enemy who holds back too is over.
/// `() -> ()`
fn hold_back() {
    this.is_holding_back = true;
    for enemy in query_enemies().filter(|enemy| enemy.query_holding_back() == true) {
        this.stop_fight(enemy);
        enemy.stop_fight(this);
    }
}

/// Whether it is in a fight, but does not strike.
/// `() -> bool`
fn query_holding_back() {
    this.is_holding_back
}

/// Define this to do something else in a round. `true` takes the place of its blows.
/// `(object) -> bool?`
fn special_attack(enemy) {}

/// Called when its rounds have stopped.
/// `() -> ()`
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
    if type_of(prop) == "string" { prop } else if as_flag(prop) == true { usual }
}

private fn has(prop) {
    let value = this.query_prop(prop);
    value != () && value !in [false, 0]
}

private fn engage(enemy) {
    if this.is_holding_back && query_enemies().is_empty() {
        this.is_holding_back = false;
    }
    if enemy !in this.enemies {
        this.enemies[enemy] = true;
        leave_cover();
        tell_witnesses("fight", (), enemy);
    }
    // A running alarm is kept, so that attacking anew never earns an extra blow.
    if get_alarm(this.round_alarm) == () {
        let seconds = seconds_per_round();
        start_rounds(min(seconds, 1.0), seconds);
    }
}

// What a builder has hidden with `true` stays so.
private fn leave_cover() {
    let hiding = this.query_prop(OBJ_I_HIDE);
    if type_of(hiding) == "i64" && hiding > 1 {
        this.reveal_me(true);
    }
}

private fn seconds_per_round() {
    max(query_speed(lists::numeric("round_seconds", game::rules().round_seconds(this))), 0.1)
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
    } else if this.seconds_to_wait > 0.0 {
        this.seconds_to_wait = max(this.seconds_to_wait - seconds, 0.0);
    } else if !this.is_holding_back && !has(LIVE_I_STUNNED) {
        enemy.note_attack(this);
        if bystander(|| this.special_attack(enemy)) != true {
            strike(enemy);
        }
        add_fatigue(-1 - random(3));
        if (enemy.query_hp() ?? 0) <= 0 || query_edition() == 1 {
            enemy.do_die(this);
        }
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
    this.seconds_to_wait = 0.0;
    this.fought_at = time();
    this.is_holding_back = false;
    fight_ended();
}
