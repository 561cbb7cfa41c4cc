// The part of /std/monster that starts fights.
//
//     set_aggressive(true);
//     set_aggressive(|player| present("badge", player) == ());
//     set_attack_action("say Your money or your life!");
//
// It leaves a player three seconds to read the room and turn back. Even a peaceful monster
// attacks someone who fought it in the last five minutes.

inherit "/std/living";
inherit "./reactions";
import "/std/game/lists" as lists;

const SECONDS_TO_NOTICE = 3.0;
const SECONDS_OF_GRUDGE = 300;

static let aggressive = false;
// When each player last attacked it.
static let grudges = mapping();
static let watch_alarm = ();
static let attack_chance = 100;
static let attack_actions = [];
static let assists = false;

/// With `true`, has it attack any player. A function is asked about each player instead.
/// `(flag | function?) -> ()`
fn set_aggressive(aggressive) {
    this.aggressive = if type_of(aggressive) == "i64" { aggressive != 0 } else { aggressive ?? true };
    if environment() != () {
        start_watching();
    }
}

/// What `set_aggressive` was given.
fn query_aggressive() {
    this.aggressive
}

/// Sets the percentage chance, each time that it looks for prey, that it attacks. It is 100 unless set.
/// `(number) -> ()`
fn set_attack_chance(percent) {
    lists::check_range("the chance to attack", percent ?? "", 1, 100);
    this.attack_chance = percent;
}

/// Sets a command that it does just before it starts a fight, or an array of them. Each may be a function of the victim.
/// `(string | array | function) -> ()`
fn set_attack_action(lines) {
    if as_array(lines).some(|line| type_of(line) !in ["string", "Fn"]) {
        throw `an attack action is a command, a function or an array of those, not ${inspect(lines)}`;
    }
    this.attack_actions = as_array(lines);
}

/// Has it do its attack actions and attack, unless it is in a fight or the victim is not here.
/// `(object) -> ()`
fn aggressive_attack(victim) {
    if victim == () || environment(victim) != environment() || query_attack() != () {
        return;
    }
    for action in this.attack_actions {
        let line = if type_of(action) == "Fn" { action.call(victim) } else { action };
        if type_of(line) == "string" {
            efun::command(line);
        }
    }
    this.attack_object(victim);
}

/// With `true`, it joins the fights of its team. `team_join` sets this.
/// `(flag?) -> ()`
fn set_assists(assists) {
    this.assists = assists in [(), true, 1];
    start_witnessing();
}

/// Called when one of its team is in a new fight, if it assists. It attacks a second later, unless you define otherwise.
/// `(object, object) -> ()`
fn notify_attack_on_team(friend, enemy) {
    as_this_player(|| set_alarm(1.0, 0.0, || if enemy in (friend.query_enemies() ?? []) { aggressive_attack(enemy); }));
}

/// As in ./reactions, and it heeds the fights of its team. An override must call `super`.
/// `(object, name, any?, object?, name?) -> ()`
fn witness_deed(actor, deed, detail, target, adverb) {
    super::witness_deed(actor, deed, detail, target, adverb);
    if deed == "fight" && this.assists && actor in query_team() && target !in query_team() {
        this.notify_attack_on_team(actor, target);
    }
}

/// Has it fight back, and bear a grudge. An override must call `super`.
/// `(object) -> ()`
fn attacked_by(attacker) {
    super::attacked_by(attacker);
    this.grudges[attacker] = time();
}

/// Each round and wound renews the grudge.
fn note_attack(attacker) {
    super::note_attack(attacker);
    if attacker in this.grudges {
        this.grudges[attacker] = time();
    }
}

/// Has it forget an enemy or an array of them, and the grudge. An override must call `super`.
/// `(object | array?) -> ()`
fn stop_fight(enemy) {
    super::stop_fight(enemy);
    for each in as_array(enemy) {
        this.grudges.remove(each);
    }
}

/// Has it look for someone to attack, for as long as there are players in its room.
protected fn start_watching() {
    if get_alarm(this.watch_alarm) == () && (this.aggressive != false || !this.grudges.is_empty()) {
        this.watch_alarm = set_alarm(SECONDS_TO_NOTICE, 0.0, watch);
    }
}

private fn watch() {
    this.watch_alarm = ();
    for enemy in this.grudges.keys().filter(|enemy| time() - this.grudges[enemy] > SECONDS_OF_GRUDGE) {
        this.grudges.remove(enemy);
    }
    let players = all_livings(environment() ?? this).filter(|other| interactive(other));
    if players.is_empty() {
        return;
    }
    start_watching();
    if query_attack() == () {
        let prey = visible(players).filter(is_prey);
        if !prey.is_empty() && (this.attack_chance == 100 || random(100) < this.attack_chance) {
            aggressive_attack(prey[random(prey.len())]);
        }
    }
}

private fn is_prey(player) {
    let aggressive = this.aggressive;
    player in this.grudges || (if type_of(aggressive) == "Fn" { aggressive.call(player) } else { aggressive }) in [true, 1]
}
