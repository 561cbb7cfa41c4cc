// How much better or worse a weapon or an armour is with each kind of damage. Both import this.

import "/std/game/current" as game;
import "/std/game/standard" as standard;

/// What `setter` was given, as a map by the names of the kinds. It throws if that is unfit.
protected fn checked_modifiers(setter, modifiers) {
    let by_name = modifiers;
    if type_of(modifiers) == "array" && modifiers.len() == 3 {
        by_name = #{ impale: modifiers[0], slash: modifiers[1], bludgeon: modifiers[2] };
    }
    if type_of(by_name) != "map" || by_name.values().some(|amount| type_of(amount) != "i64") {
        throw `${setter} wants three whole numbers as [impale, slash, bludgeon], or a map such as #{ slash: 2 }, not ${inspect(modifiers)}`;
    }
    for name in by_name.keys() - standard::DAMAGE.map(|kind| kind.name) {
        if game::rules().find_damage_kind(name) == () {
            throw `${setter} names "${name}", but this game has no such kind of damage`;
        }
    }
    by_name
}

/// The modifier for a kind of damage, which is a constant or a name.
protected fn modifier_for(modifiers, dt) {
    let name = standard::name_in(standard::DAMAGE, dt);
    if type_of(name) == "string" { modifiers[name] ?? 0 } else { 0 }
}
