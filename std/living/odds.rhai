// Reckons how a fight would go, by the game's own formulas. Spells, special attacks and hooks are left out.
//
//     let seconds = call_other("/std/living/odds", "seconds_to_fell", player, troll);

import "/std/game/current" as game;
import "/std/game/standard" as standard;

// The damage of a blow is drawn by lot, so it takes this many to tell the mean.
const TRIAL_BLOWS = 100;
const FOR_EVER = 1000000000.0;

/// About how many seconds the attacker would need to bring the victim down, as both are now.
/// `(object, object) -> number`
fn seconds_to_fell(attacker, victim) {
    let rules = game::rules();
    let damage = attacks_of(attacker).reduce(|sum, attack| sum + mean_damage(attacker, victim, attack), 0.0);
    let shields = rules.query_vitals().filter(|vital| vital.absorbs == true);
    let health = shields.reduce(|sum, vital| sum + victim.query_vital(vital.name), victim.query_hp());
    if damage > 0.0 { max(health / damage, 1.0) * attacker.query_speed(rules.round_seconds(attacker)) } else { FOR_EVER }
}

private fn attacks_of(fighter) {
    let weapons = fighter.query_weapon().filter(|weapon| weapon.query_charges() != 0);
    let bare = fighter.query_bare_attacks(!weapons.is_empty()) ?? [];
    weapons.map(|weapon| attack_with(fighter, weapon)) + bare.map(|attack| {
        attack + #{ weapon: (), ranged: false, dt: first_kind(attack.dt), level: fighter.query_skill(SS_UNARM_COMBAT) }
    })
}

private fn attack_with(fighter, weapon) {
    let kind = weapon.query_weapon_kind() ?? standard::WEAPONS[weapon.query_wt()];
    let skill = game::rules().skill_name(kind.skill ?? kind.name);
    let dt = first_kind(weapon.query_dt());
    #{
        weapon: weapon, hit: weapon.query_hit(), pen: weapon.query_present_pen(dt), dt: dt, ranged: kind.ranged == true,
        level: if skill == () { 0 } else { fighter.query_skill(skill) }, percent: 100,
    }
}

private fn first_kind(kinds) {
    let parts = standard::split_kinds(standard::DAMAGE, kinds);
    [W_IMPALE, W_SLASH, W_BLUDGEON].find(|dt| (dt & parts.mask) != 0) ?? parts.own.get(0) ?? kinds
}

// What the attack does in one round.
private fn mean_damage(attacker, victim, attack) {
    let rules = game::rules();
    let force = rules.blow_force(attacker, victim, attack);
    let total = 0.0;
    for blow in 0..TRIAL_BLOWS {
        total += max(rules.blow_damage(victim, force, attack.dt, victim.draw_ac(attack.dt) ?? 0), 0);
    }
    let chance = max(min(rules.hit_chance(attacker, victim, attack), 100), 0);
    total / TRIAL_BLOWS * chance / 100 * attack.percent / 100 * (100 - (victim.query_resistance(attack.dt) ?? 0)) / 100
}
