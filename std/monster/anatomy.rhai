// The part of /std/monster that has claws, a hide, and parts to be hit in.
//
//     set_attack_unarmed("bite", 20, 12, W_IMPALE, 60, "jaws", "tear");
//     set_attack_unarmed("claw", 25, 8, W_SLASH, 40, "claws");
//     set_hitloc_unarmed("head", 5, 20, "head");
//     set_hitloc_unarmed("body", [10, 20, 5], 80, "body");
//
// An id is any text or number, and setting one again replaces it. What percentages leave of 100 goes, in a
// humanoid, to the ordinary blow and the game's hit locations. A weapon takes the place of 100 percent of attacks.

inherit "/std/living";
inherit "/std/prelude/livings";
inherit "/std/prelude/magic";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;

const MOST_ATTACK_USE = 1000;

// By id: #{ id, hit, pen, dt, percent, name, verb } and #{ id, ac, percent, name }.
static let attacks = mapping();
static let hitlocs = mapping();
static let attack_use = ();
static let hide = ();

/// Gives it a natural attack, which it uses in `percent` of its rounds: "The wolf stabs you with its jaws." `name` and
/// `verb` are optional. With just `(hit, pen, dt, verb)` it sets the ordinary blow, as for any living.
/// `(number | name?, number?, int | name | array?, int | name | array?, int?, name?, name?) -> ()`
fn set_attack_unarmed(id, hit, pen, dt, percent, name, verb) {
    if percent == () {
        return super::set_attack_unarmed(id, hit, pen, dt);
    }
    let attack = #{ id: id, hit: hit, pen: pen, dt: dt, percent: percent, name: name ?? "", verb: verb ?? "" };
    let types = #{ id: ["string", "i64"], hit: "i64", pen: "i64", dt: ["i64", "string", "array"], percent: "i64", name: "string", verb: "string" };
    lists::check_facts(`the attack ${inspect(id)}`, attack, types);
    lists::check_range(`the percentage of the attack ${inspect(id)}`, percent, 0, 100);
    if sum_of(others(this.attacks, id)) + percent > MOST_ATTACK_USE {
        throw `attacks may come to at most ${MOST_ATTACK_USE} percent, which is ten in a round`;
    }
    if verb != () {
        lists::check_name("verb", verb);
    }
    this.attacks[id] = attack + #{ verb: verb, dt: if dt == MAGIC_DT { dt } else { game::rules().checked_damage(dt, this) } };
}

/// Takes a natural attack away.
/// `(int | name) -> ()`
fn remove_attack(id) {
    this.attacks.remove(id);
}

/// The facts of a natural attack, as #{ id, hit, pen, dt, percent, name, verb }; or `()`.
/// `(int | name) -> map?`
fn query_ua_attack(id) {
    this.attacks[id]
}

/// Sets how many blows it strikes in 100 rounds, from 0 to 1000. The percentages of its attacks are then only shares.
/// `(number) -> ()`
fn set_attackuse(percent) {
    lists::check_range("the use of attacks, in percent,", percent ?? "", 0, MOST_ATTACK_USE);
    this.attack_use = percent.to_int();
}

/// What `set_attackuse` has set, or `()`.
/// `() -> int?`
fn query_attackuse() {
    this.attack_use
}

/// Gives it a part that takes `percent` of blows. `ac` is a number, an array for W_IMPALE, W_SLASH and W_BLUDGEON,
/// or a map by kind of damage, such as #{ slash: 20 }. Armour covers it if the game has a hit location of that name.
/// `(int | name, int | array | map, int, name?) -> ()`
fn set_hitloc_unarmed(id, ac, percent, name) {
    let hitloc = #{ id: id, percent: percent, name: name ?? id };
    lists::check_facts(`the hit location ${inspect(id)}`, hitloc, #{ id: ["string", "i64"], percent: "i64", name: "string" });
    lists::check_range(`the percentage of the hit location ${inspect(id)}`, percent, 0, 100);
    let total = sum_of(others(this.hitlocs, id)) + percent;
    if total > 100 {
        throw `with "${hitloc.name}", the hit locations would take ${total} percent of the blows; they can have at most 100`;
    }
    this.hitlocs[id] = hitloc + #{ ac: checked_ac(ac) };
}

/// Sets the armour class of its bare body in every part, as `ac` is for `set_hitloc_unarmed`. Armour adds to it.
/// `(int | array | map) -> ()`
fn set_all_hitloc_unarmed(ac) {
    this.hide = checked_ac(ac);
    for id in this.hitlocs.keys() {
        this.hitlocs[id].ac = ac;
    }
}

/// Takes a hit location away.
/// `(int | name) -> ()`
fn remove_hitloc(id) {
    this.hitlocs.remove(id);
}

/// The facts of a hit location, as #{ id, ac, percent, name }; or `()`.
/// `(int | name) -> map?`
fn query_ua_hitloc(id) {
    this.hitlocs[id]
}

/// Define this to be asked before each natural attack. `false` skips it.
/// `(object, int | name) -> flag?`
fn try_hit(enemy, id) {}

/// Define this to be told of each natural attack, even a miss. `blow.attack` is its id. `true` leaves out the standard message.
/// `(map) -> flag?`
fn did_hit(blow) {}

/// Define this to follow up a wound from a natural attack once it has been told, as with a poison.
/// `(map) -> ()`
fn after_wound(blow) {}

/// Define this to be told of each blow that lands on one of its own hit locations.
/// `(map) -> ()`
fn got_hit(blow) {}

/// As for any living, with its natural attacks.
fn query_bare_attacks(is_armed) {
    let choices = attack_choices();
    let blows = max(blows_in_hundred(choices, is_armed == true), 0);
    let ordinary = super::query_bare_attacks(false)[0];
    choices.map(|attack| (if attack.id == () { ordinary } else { attack }) + #{ percent: attack.percent * blows / sum_of(choices) })
}

protected fn strike_with_body(enemy, is_armed) {
    if this.attacks.is_empty() && this.attack_use == () {
        return if !is_armed && !is_unarmed_off() { super::strike_with_body(enemy, false) };
    }
    let choices = attack_choices();
    let percent = blows_in_hundred(choices, is_armed);
    while this != () && random(100) < percent {
        let attack = draw(choices);
        if attack.id == () { super::strike_with_body(enemy, false); } else { this.strike_naturally(enemy, attack); }
        percent -= 100;
    }
}

protected fn locate_blow(aim, dt) {
    if this.hitlocs.is_empty() && this.query_humanoid() == true {
        let usual = super::locate_blow(aim, dt);
        return if this.hide == () { usual } else { usual + #{ ac: ac_against(this.hide, dt) } };
    }
    let choices = body_parts();
    let part = choices.find(|part| aim != () && aim in [part.id, part.name]) ?? draw(choices);
    let slots = game::rules().query_hit_locations().find(|usual| usual.name == part.name)?.slots ?? 0;
    #{ id: part.id, name: part.name, slots: slots, ac: ac_against(part.ac ?? this.hide ?? 0, dt) }
}

// One with no id is the ordinary blow.
private fn attack_choices() {
    let choices = this.attacks.values();
    if sum_of(choices) < 100 && (this.query_humanoid() == true || sum_of(choices) == 0) {
        choices.push(#{ percent: 100 - sum_of(choices) });
    }
    choices
}

private fn blows_in_hundred(choices, is_armed) {
    if is_unarmed_off() { 0 } else { (this.attack_use ?? sum_of(choices)) - if is_armed { 100 } else { 0 } }
}

// Its own, and for a humanoid the game's others, which share what is left of 100.
private fn body_parts() {
    let own = this.hitlocs.values();
    let left = 100 - sum_of(own);
    let usual = if this.query_humanoid() == true { game::rules().query_hit_locations() } else { [] };
    usual.retain(|location| !own.some(|part| part.name == location.name));
    let shares = usual.reduce(|sum, location| sum + location.share, 0);
    let parts = own + usual.map(|location| #{ name: location.name, percent: (left * location.share + shares - 1) / shares });
    if sum_of(parts) > 0 { parts } else { parts + [#{ name: "body", percent: 100 }] }
}

private fn ac_against(ac, dt) {
    if dt == MAGIC_DT {
        return 0;
    }
    switch type_of(ac) {
        "i64" => ac,
        "map" => ac[`${standard::name_in(standard::DAMAGE, dt)}`] ?? 0,
        _ => switch dt { W_IMPALE => ac[0], W_SLASH => ac[1], W_BLUDGEON => ac[2], _ => (ac[0] + ac[1] + ac[2]) / 3 },
    }
}

private fn checked_ac(ac) {
    let numbers = if type_of(ac) == "map" { ac.values() } else { as_array(ac) };
    if numbers.some(|number| type_of(number) != "i64" || number !in 0..=1000000) || type_of(ac) == "array" && ac.len() !in 3..=4 {
        throw `an armour class is a whole number from 0 up, an array of three, or a map by kind of damage, not ${inspect(ac)}`;
    }
    if type_of(ac) == "map" && !standard::is_example(this) {
        for kind in ac.keys().filter(|kind| game::rules().find_damage_kind(kind) == ()) {
            throw `this game has no kind of damage "${kind}"`;
        }
    }
    ac
}

private fn is_unarmed_off() {
    query_prop(NPC_I_NO_UNARMED) !in [(), false, 0]
}

private fn others(table, id) {
    table.values().filter(|entry| entry.id != id)
}

private fn sum_of(entries) {
    entries.reduce(|sum, entry| sum + entry.percent, 0)
}

private fn draw(entries) {
    let roll = random(sum_of(entries));
    for entry in entries {
        roll -= entry.percent;
        if roll < 0 {
            return entry;
        }
    }
}
