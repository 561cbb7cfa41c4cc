// The part of /std/living that deals blows and takes them.
//
//     let blow = victim.hit_me(30, W_BLUDGEON);    // a falling rock
//     tell_object(victim, `A rock strikes your ${blow.location}.` + "\n");
//     victim.do_die();                             // nothing, if it has hit points left
//
// A blow is #{ attacker, victim, location, dt, damage }. A miss has no location and 0 damage.
// The headers of /std/weapon and /std/armour tell of the hooks that are shown one.
//
// The chance to hit is 65%, plus half of the weapon's hit and the skill with it, less half of
// the victim's defence and parry, plus the difference in dexterity. Darkness, drink, being
// spent and wielding two weapons lower it. The mean damage is the weapon's pen, raised by 1%
// for each level of skill, plus strength. Armour of class 25 on the part struck halves it.

inherit "./acts";
inherit "./skills";
inherit "./slots";
inherit "./vitals";

// `share` is the percentage of blows that land there.
const HIT_LOCATIONS = [
    #{ name: "body", share: 45, slots: A_BODY | A_ROBE | A_WAIST | A_SHIELD },
    #{ name: "legs", share: 20, slots: A_LEGS | A_FEET | A_ROBE },
    #{ name: "head", share: 15, slots: A_HEAD | A_NECK },
    #{ name: "left arm", share: 10, slots: A_L_ARM | A_L_HAND | A_L_FINGER | A_SHIELD },
    #{ name: "right arm", share: 10, slots: A_R_ARM | A_R_HAND | A_R_FINGER },
];

static let unarmed = #{ hit: 0, pen: 2, dt: W_BLUDGEON, verb: "hit" };

/// Sets how it fights with no weapon: `set_attack_unarmed(10, 8, W_IMPALE, "bite")`.
fn set_attack_unarmed(hit, pen, dt, verb) {
    this.unarmed = #{ hit: hit, pen: pen, dt: dt ?? W_BLUDGEON, verb: verb ?? "hit" };
}

/// Wounds it by about `pen` hit points, less what its armour stops, and gives the blow.
/// No one is told, and only `do_die` kills. It fights an `attacker`, if there is one.
fn hit_me(pen, dt, attacker) {
    let location = pick_location();
    let armours = query_equipment(location.slots).filter(|thing| thing.query_worn() != ());
    let ac = armours.reduce(|sum, armour| sum + armour.query_present_ac(), 0);
    let damage = if pen > 0 { max((1 + random(pen) + random(pen)) * 25 / max(25 + ac, 1), 1) } else { 0 };
    let blow = #{ attacker: attacker, victim: this, location: location.name, dt: dt, damage: damage };
    this.heal_hp(-damage);
    for armour in armours {
        bystander(|| armour.got_hit(blow));
        bystander(|| armour.wear_down());
    }
    if living(attacker) && attacker != this {
        this.attacked_by(attacker);
    }
    blow
}

/// Swings once with each weapon that it wields, or else unarmed.
protected fn strike(enemy) {
    let weapons = wielded_by(this);
    if weapons.is_empty() && can_reach(enemy) {
        report_blow(swing(enemy, this.unarmed, SS_UNARM_COMBAT), this.unarmed.verb, ());
    }
    for weapon in weapons {
        // A hook may have ended the fight, or taken the weapon away.
        if can_reach(enemy) && bystander(|| weapon.try_hit(enemy)) != false && weapon.query_wielded() == this && can_reach(enemy) {
            bystander(|| strike_with(weapon, enemy));
        }
    }
}

private fn strike_with(weapon, enemy) {
    let dt = pick_damage_type(weapon.query_dt());
    let attack = #{ hit: weapon.query_hit(), pen: weapon.query_present_pen(dt), dt: dt };
    let blow = swing(enemy, attack, SS_WEAPONS[weapon.query_wt()]);
    if bystander(|| weapon.did_hit(blow)) != true {
        report_blow(blow, switch dt { W_IMPALE => "stab", W_SLASH => "slash", _ => "strike" }, weapon);
    }
    if blow.location != () {
        weapon.wear_down();
    }
}

private fn swing(enemy, attack, skill) {
    let level = this.query_skill(skill);
    let parry = if wielded_by(enemy).is_empty() { 0 } else { enemy.query_skill(SS_PARRY) };
    let chance = 65 + (attack.hit + level - enemy.query_skill(SS_DEFENCE) - parry) / 2
        + this.query_stat(SS_DEX) - enemy.query_stat(SS_DEX) - handicap();
    this.practise_skill(skill);
    if random(100) < max(min(chance, 95), 10) {
        return enemy.hit_me(attack.pen * (100 + level) / 100 + this.query_stat(SS_STR), attack.dt, this);
    }
    enemy.practise_skill(if wielded_by(enemy).is_empty() || random(2) == 0 { SS_DEFENCE } else { SS_PARRY });
    #{ attacker: this, victim: enemy, location: (), dt: attack.dt, damage: 0 }
}

// Monsters are at home in the dark.
private fn handicap() {
    let hindrances = [query_fatigue() == 0, wielded_by(this).len() > 1, player_name(this) != () && !can_see(this)];
    20 * (hindrances - [false]).len() + query_intoxicated() / 4
}

private fn report_blow(blow, verb, weapon) {
    let victim = blow.victim;
    if victim == () {
        return;
    }
    if blow.location == () {
        tell_object(this, `You miss ${victim.query_seen_name(this)}.` + "\n");
        show_act_on(victim, "misses {}");
        return;
    }
    let share = 100 * blow.damage / victim.query_max_hp();
    let force = if share < 8 { " lightly" } else if share < 20 { "" } else { " hard" };
    let how = `${force} in the ${blow.location}`;
    let means = |name| if name == () { "" } else { " with " + name };
    tell_object(this, `You ${verb} ${victim.query_seen_name(this)}${how}${means.call(weapon.query_the_name())}.` + "\n");
    // A verb takes its "s" or "es" as a noun does.
    show_act_on(victim, pluralize(verb) + " {}" + how + means.call(if can_see(this) { weapon.query_art_name() }));
}

private fn can_reach(enemy) {
    enemy != () && environment(enemy) == environment() && enemy.query_hp() > 0
}

private fn wielded_by(fighter) {
    fighter.query_equipment(W_BOTH).filter(|thing| thing.query_wielded() != ())
}

private fn pick_damage_type(mask) {
    let types = [W_IMPALE, W_SLASH, W_BLUDGEON].filter(|dt| (dt & mask) != 0);
    types.get(random(types.len())) ?? W_BLUDGEON
}

private fn pick_location() {
    let roll = random(100);
    for location in HIT_LOCATIONS {
        roll -= location.share;
        if roll < 0 {
            return location;
        }
    }
}
