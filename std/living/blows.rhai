// The part of /std/living that deals blows and takes them.
//
//     let blow = victim.hit_me(30, W_BLUDGEON);    // a falling rock
//     tell_object(victim, `A rock strikes your ${blow.location}.` + "\n");
//     victim.do_die();                             // nothing, if it has hit points left
//
// A blow is #{ attacker, victim, location, dt, damage }. A miss has no location and 0 damage.
// One of a monster's natural attacks also has its id, as `attack`.
// The headers of /std/weapon and /std/armour tell of the hooks that are shown one.
//
// The game's file has the formulas, and names the kinds of damage and the hit locations: `man bodies`.

inherit "./acts";
inherit "./skills";
inherit "./slots";
inherit "./vitals";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;
import "/std/prelude/magic" as magic;

// As they are in a game that does not say otherwise.
const HIT_LOCATIONS = standard::HIT_LOCATIONS;

// Where it differs from the game's.
static let unarmed = #{};

/// Sets how it fights with no weapon: `set_attack_unarmed(10, 8, W_IMPALE, "bite")`.
/// /std/monster/anatomy has a longer form, for several attacks.
/// `(number?, number?, int | name | array?, name?) -> ()`
fn set_attack_unarmed(hit, pen, dt, verb) {
    if type_of(verb) == "i64" {
        throw `the verb of an attack is a text such as "bite", not ${verb}; for several attacks, a monster has set_attack_unarmed(id, hit, pen, dt, percent, name)`;
    }
    let rules = game::rules();
    let dt = if dt != () && rules.has_own_damage() { rules.checked_damage(dt, this) } else { dt };
    let verb = verb ?? if type_of(dt) == "string" { rules.find_damage_kind(dt)?.verb };
    this.unarmed = #{ hit: hit, pen: pen, dt: dt, verb: verb }.filter(|fact, value| value != ());
}

/// Sets how well and how deeply it strikes with no weapon, and leaves the rest as it is.
/// `(int, int) -> ()`
fn set_all_attack_unarmed(hit, pen) {
    if type_of(hit) != "i64" || type_of(pen) != "i64" {
        throw `the hit and the pen of an attack are whole numbers, not ${inspect(hit)} and ${inspect(pen)}`;
    }
    this.unarmed += #{ hit: hit, pen: pen };
}

/// Wounds it by about `pen` hit points, less what its armour stops, and gives the blow. No armour stops MAGIC_DT.
/// No one is told, and only `do_die` kills. It fights an `attacker`, if there is one. `attack_id` is only passed on in
/// the blow. `location` aims it, by a name such as "head" or a slot such as A_HEAD, if the body has that.
/// It is a miss if the game's `set_player_fights` keeps the attacker from this living.
/// `(number, int | name | array?, object?, any?, int | name?) -> map`
fn hit_me(pen, dt, attacker, attack_id, location) {
    let rules = game::rules();
    // The blows of a round have been allowed already. A game's own `attack_objection` may allow more, as in an arena.
    if attacker != previous_object() && attacker != () && rules.player_fight_objection(attacker, this) != ()
        && rules.attack_objection(attacker, this) !in [(), false] {
        return #{ attacker: attacker, victim: this, location: (), dt: dt, damage: 0 };
    }
    // A fighter's own blows go on landing when the game has dropped their kind.
    if dt != () && rules.has_own_damage() && dt != magic::MAGIC_DT && attacker != previous_object() {
        dt = rules.checked_damage(dt, previous_object());
    }
    let location = locate_blow(location, dt);
    let armours = if dt == magic::MAGIC_DT { [] } else { query_equipment(location.slots).filter(|thing| thing.query_worn() != ()) };
    let ac = location.ac ?? 0;
    for armour in armours {
        ac += armour.query_present_ac(dt);
    }
    let damage = max(lists::whole("blow_damage", rules.blow_damage(this, pen, dt, ac)), 0);
    damage -= damage * (this.query_resistance(dt) ?? 0) / 100;
    let blow = #{ attacker: attacker, victim: this, location: location.name, dt: dt, damage: damage };
    if attack_id != () {
        blow.attack = attack_id;
    }
    this.heal_hp(-if rules.has_own_vitals() { unabsorbed(damage) } else { damage });
    for armour in armours {
        bystander(|| armour.got_hit(blow));
        bystander(|| armour.wear_down());
    }
    if location.id != () {
        bystander(|| this.got_hit(blow));
    }
    if living(attacker) && attacker != this {
        note_attack(attacker);
    }
    blow
}

/// For ./combat: is told of each round and wound, and calls `attacked_by` if that begins a fight. In a game of edition 1 it always does.
fn note_attack(attacker) {
    if this.query_is_enemy(attacker) != true || query_edition() == 1 {
        this.attacked_by(attacker);
    }
}

/// Define this to turn aside all of an attacker's blows in a round, with `true`. No one is told.
/// `(object) -> flag?`
fn query_not_attack_me(attacker) {}

/// For /std/living/odds: its blows that take no weapon, each as #{ hit, pen, dt, percent }, with how many it strikes in 100 rounds.
fn query_bare_attacks(is_armed) {
    if is_armed == true { [] } else { [game::rules().query_unarmed() + this.unarmed + #{ percent: 100 }] }
}

/// For /std/living/odds: the armour class that a blow of that kind would meet, at a place that is drawn as for a real one.
fn draw_ac(dt) {
    let location = locate_blow((), dt);
    let armours = if dt == magic::MAGIC_DT { [] } else { query_equipment(location.slots).filter(|thing| thing.query_worn() != ()) };
    armours.reduce(|ac, armour| ac + armour.query_present_ac(dt), location.ac ?? 0)
}

/// Where a blow lands, as #{ name, slots }, with the `ac` of the bare body there if it has any.
protected fn locate_blow(aim, dt) {
    let rules = game::rules();
    let aimed = if aim != () && aim != -1 { rules.query_hit_locations().find(|location| is_aimed_at(location, aim)) };
    aimed ?? rules.pick_hit_location(this)
}

/// Swings once with each weapon that it wields, or else unarmed.
protected fn strike(enemy) {
    let ward = enemy.query_not_attack_me(this);
    if ward != () && ward !in [false, 0] {
        return;
    }
    let weapons = this.query_equipment().filter(|thing| thing.query_wielded() != () && thing.query_charges() != 0);
    for weapon in weapons {
        // A hook may have ended the fight, or taken the weapon away.
        if can_reach(enemy) && bystander(|| weapon.try_hit(enemy)) != false && weapon.query_wielded() == this && can_reach(enemy) {
            bystander(|| strike_with(weapon, enemy));
        }
    }
    strike_with_body(enemy, !weapons.is_empty());
}

/// The blows of a round that take no weapon: one, unless it is armed.
protected fn strike_with_body(enemy, is_armed) {
    if !is_armed && can_reach(enemy) {
        let attack = game::rules().query_unarmed() + this.unarmed + #{ weapon: (), ranged: false };
        report_blow(swing(enemy, attack, SS_UNARM_COMBAT), attack.verb, ());
    }
}

/// For /std/monster/anatomy: one blow of a natural attack, #{ id, hit, pen, dt, name, verb }.
protected fn strike_naturally(enemy, natural) {
    if !can_reach(enemy) || bystander(|| this.try_hit(enemy, natural.id)) in [false, 0] || !can_reach(enemy) {
        return;
    }
    let dt = if natural.dt == magic::MAGIC_DT { natural.dt } else { pick_damage_type(natural.dt) };
    let blow = swing(enemy, natural + #{ dt: dt, weapon: (), ranged: false }, SS_UNARM_COMBAT) + #{ attack: natural.id };
    if bystander(|| this.did_hit(blow)) !in [true, 1] && this != () {
        report_natural_blow(blow, natural);
    }
    if blow.damage > 0 && blow.victim != () {
        bystander(|| this.after_wound(blow));
    }
}

private fn report_natural_blow(blow, natural) {
    let verb = natural.verb ?? game::rules().find_damage_kind(blow.dt)?.verb ?? "strike";
    if blow.location == () || blow.victim == () || natural.name == "" {
        report_blow(blow, verb, ());
    } else {
        this.act(verb_mark(verb) + " {1}{2} with {their} {3}.", blow.victim, describe_force(blow), natural.name);
    }
}

private fn strike_with(weapon, enemy) {
    let rules = game::rules();
    let kind = weapon.query_weapon_kind() ?? standard::WEAPONS[weapon.query_wt()];
    let dt = pick_damage_type(weapon.query_dt());
    let attack = #{ weapon: weapon, hit: weapon.query_hit(), pen: weapon.query_present_pen(dt), dt: dt, ranged: kind.ranged == true };
    weapon.add_charges(-1);
    let blow = swing(enemy, attack, rules.skill_name(kind.skill ?? kind.name));
    if bystander(|| weapon.did_hit(blow)) != true {
        let words = rules.find_damage_kind(dt);
        if attack.ranged {
            report_blow(blow, words?.shot ?? "hit", weapon, kind.verb ?? "fire");
        } else {
            report_blow(blow, words?.verb ?? "strike", weapon);
        }
    }
    if blow.damage > 0 && blow.victim != () {
        bystander(|| weapon.after_wound(blow));
    }
    if weapon.query_charges() == 0 {
        tell_object(this, this.word_act(this, "{1} {are} out of charges.", weapon));
    }
    if blow.location != () {
        weapon.wear_down();
    }
}

// `skill` is `()` for a weapon that has none in this game.
private fn swing(enemy, attack, skill) {
    let rules = game::rules();
    attack.level = if skill == () { 0 } else { this.query_skill(skill) };
    let chance = lists::whole("hit_chance", rules.hit_chance(this, enemy, attack));
    if skill != () {
        this.practise_skill(skill);
    }
    if random(100) < chance {
        return enemy.hit_me(lists::whole("blow_force", rules.blow_force(this, enemy, attack)), attack.dt, this, attack.id);
    }
    enemy.practise_skill(if attack.ranged || rules.can_parry(enemy) != true || random(2) == 0 { SS_DEFENCE } else { SS_PARRY });
    #{ attacker: this, victim: enemy, location: (), dt: attack.dt, damage: 0 }
}

// Takes what it can of the damage from shields and the like, and gives the rest.
private fn unabsorbed(damage) {
    for vital in game::rules().query_vitals().filter(|vital| vital.absorbs == true) {
        let taken = min(damage, this.query_vital(vital.name) ?? 0);
        this.add_vital(vital.name, -taken);
        damage -= taken;
    }
    damage
}

// `firing` is the verb that a shot begins with.
private fn report_blow(blow, verb, weapon, firing) {
    let victim = blow.victim;
    if victim == () {
        return;
    }
    if blow.location == () && firing == () {
        return this.act("{miss} {1}.", victim);
    }
    let deed = if blow.location == () { "{miss 0} {1}" } else { verb_mark(verb) + " {1}{2}" };
    let how = if blow.location != () { describe_force(blow) };
    if firing != () {
        let shot = |gun| `${verb_mark(firing)} ${gun}, and ${deed}.`;
        tell_blow(shot.call("{3}"), shot.call("{a 3}"), victim, how, weapon ?? "something");
    } else if weapon == () {
        this.act(deed + ".", victim, how);
    } else {
        tell_blow(deed + " with {3}.", deed + if can_see(this) { " with {a 3}." } else { "." }, victim, how, weapon);
    }
}

// The wielder reads "the sword", and the others "a sword".
private fn tell_blow(own_template, template, victim, how, weapon) {
    tell_object(this, this.word_act(this, own_template, victim, how, weapon));
    this.act_except(this, template, victim, how, weapon);
}

// A verb takes its "s" or "es" as a noun does.
private fn verb_mark(verb) {
    "{" + verb + "|" + pluralize(verb) + " 0}"
}

private fn describe_force(blow) {
    let share = 100 * blow.damage / blow.victim.query_max_hp();
    `${if share < 8 { " lightly" } else if share < 20 { "" } else { " hard" }} in the ${blow.location}`
}

private fn is_aimed_at(location, aim) {
    location.name == aim || type_of(aim) == "i64" && (standard::split_kinds(standard::SLOTS, location.slots).mask & abs(aim)) != 0
}

private fn can_reach(enemy) {
    enemy != () && environment(enemy) == environment() && enemy.query_hp() > 0
}

private fn pick_damage_type(kinds) {
    let parts = standard::split_kinds(standard::DAMAGE, kinds);
    let types = [W_IMPALE, W_SLASH, W_BLUDGEON].filter(|dt| (dt & parts.mask) != 0) + parts.own;
    types.get(random(types.len())) ?? W_BLUDGEON
}
