// The part of /std/monster that starts fights.
//
//     set_aggressive(true);
//     set_aggressive(|player| present("badge", player) == ());
//
// It leaves a player three seconds to read the room and turn back. Even a peaceful monster
// attacks someone who fought it in the last five minutes.

inherit "/std/living";

const SECONDS_TO_NOTICE = 3.0;
const SECONDS_OF_GRUDGE = 300;

static let aggressive = false;
// When each player last attacked it.
static let grudges = mapping();
static let watch_alarm = ();

/// With `true`, has it attack any player. A function is asked about each player instead.
fn set_aggressive(aggressive) {
    this.aggressive = aggressive ?? true;
    if environment() != () {
        start_watching();
    }
}

/// Has it fight back, and bear a grudge.
fn attacked_by(attacker) {
    super::attacked_by(attacker);
    this.grudges[attacker] = time();
}

/// Has it forget an enemy, and the grudge.
fn stop_fight(enemy) {
    super::stop_fight(enemy);
    this.grudges.remove(enemy);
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
        if !prey.is_empty() {
            this.attack_object(prey[random(prey.len())]);
        }
    }
}

private fn is_prey(player) {
    let aggressive = this.aggressive;
    player in this.grudges || (if type_of(aggressive) == "Fn" { aggressive.call(player) } else { aggressive }) == true
}
