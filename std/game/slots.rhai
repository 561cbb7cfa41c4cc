// The part of /std/game that names where gear is worn, and where blows land.
//
//     set_hit_locations(#{ torso: 60, head: 15, legs: 25 });
//     set_slots([A_HEAD, "suit", "implant"]);
//     define_slot("suit", #{ covers: ["torso", "legs"] });
//     define_slot("implant", #{ count: 2, covers: [] });
//
// Every body also has two hands to wield and hold with. Once a game has changed its slots, a
// standard one may go by its name too: "head" for A_HEAD, "left arm" for A_L_ARM.

import "./lists" as lists;
import "./standard" as standard;

static let slots = lists::standard_list("slot", standard::SLOTS);
static let locations = standard::HIT_LOCATIONS;
static let all_shares = 0;

/// Names all the slots, each by a text or by a constant such as A_HEAD or A_ARMS.
/// `(array) -> ()`
protected fn set_slots(slots) {
    let names = if type_of(slots) == "array" { slots.reduce(|all, slot| all + names_of(slot), []) } else { slots };
    this.slots = lists::restated(this.slots, names, blank_slot);
}

/// Adds a slot, or changes one. The facts are optional:
/// - `covers`: the hit location that armour in it protects, or an array of them, stated above. Without it a slot covers
///   what it does in the standard body, or else the location of its own name, or else the one that is hit most.
/// - `count`: how many things it takes at once; 1.
/// - `holds`: with `true`, a weapon or the like can name it in `set_hands`.
/// `(int | name, map?) -> ()`
protected fn define_slot(slot, facts) {
    let types = #{ covers: ["string", "array"], count: "i64", holds: "bool" };
    for name in names_of(slot) {
        this.slots = lists::defined(this.slots, name, facts, types, blank_slot);
        lists::check_range("the count of a slot", facts?.count, 1, 100);
        if this.slots.facts[name].number != () && (facts?.count ?? 1) != 1 {
            throw `the standard slot "${name}" takes one thing; give a slot with a count another name`;
        }
        check_covers(name);
    }
}

/// Names where blows land, each with its share of them: `#{ torso: 60, head: 15, legs: 25 }`. Unless set, they are
/// "body", "legs", "head", "left arm" and "right arm".
/// `(map) -> ()`
protected fn set_hit_locations(shares) {
    if type_of(shares) != "map" || shares.is_empty() {
        throw `give each hit location with its share of the blows, as in #{ torso: 70, head: 30 }, not ${inspect(shares)}`;
    }
    for name in shares.keys() {
        lists::check_name("hit location", name);
        if type_of(shares[name]) != "i64" || shares[name] !in 1..=1000000 {
            throw `the share of "${name}" is a whole number from 1 to 1000000, not ${inspect(shares[name])}`;
        }
    }
    this.locations = shares.keys().map(|name| #{ name: name, share: shares[name] });
    for name in this.slots.names {
        check_covers(name);
    }
}

/// The facts of the slot with that name, or `()`.
fn find_slot(name) {
    if name in this.slots.names { this.slots.facts[name] }
}

/// The first of the slots that the game lacks, or `()` if it has them all.
fn lacking_slot(slots) {
    if this.slots.is_changed || type_of(slots) != "i64" {
        let parts = standard::split_kinds(standard::SLOTS, slots);
        let lacking = standard_names(parts.mask) + parts.own - this.slots.names;
        if !lacking.is_empty() { lacking[0] ?? "()" }
    }
}

/// The slot of an armour that names none: A_BODY, or in a game that lacks it, the game's first.
fn default_armour_slot() {
    if lacking_slot(A_BODY) == () { A_BODY } else { this.slots.names.get(0) ?? A_BODY }
}

/// The slots that the armour `ob` names, as `query_at` gives them. It throws if the game lacks one.
fn checked_slots(slots, ob) {
    if !this.slots.is_changed && (type_of(slots) != "i64" || slots == 0) {
        throw `an armour's type is A_BODY, A_HEAD, A_LEGS, A_SHIELD or another that "man A_BODY" lists, not ${inspect(slots)}`;
    }
    let lacking = if slots in [0, []] { slots } else { lacking_slot(slots) };
    if lacking != () && !standard::is_example(ob) {
        throw lists::lack(this.slots, lacking);
    }
    if type_of(slots) == "array" && slots.some(|slot| type_of(slot) == "i64" && slot < 0) {
        throw "a choice of slots, such as A_ANY_FINGER, cannot be one of several in an array";
    }
    standard::join_kinds(standard::split_kinds(standard::SLOTS, slots))
}

/// The hands that `ob` names, as `query_hands` gives them. It throws if the game lacks one.
fn checked_hands(hands, ob) {
    if hands in [W_ANYH, W_RIGHT, W_LEFT, W_BOTH] {
        return hands;
    }
    let own = this.slots.names.filter(|name| this.slots.facts[name].holds == true);
    if hands == [] || !(as_array(hands) - own - [W_RIGHT, W_LEFT, W_BOTH]).is_empty() {
        let choices = ["W_ANYH", "W_RIGHT", "W_LEFT", "W_BOTH"] + own.map(|name| inspect(name));
        let last = choices.pop();
        throw `the hands are ${choices.join(", ")} or ${last}, not ${inspect(hands)}`;
    }
    checked_slots(hands, ob)
}

/// The places where blows land, each as #{ name, share, slots }.
/// `() -> array`
fn query_hit_locations() { this.locations }

/// Formula: where a blow lands on a living, as #{ name, share, slots }. It is drawn by the shares.
/// `(object) -> map`
fn pick_hit_location(victim) {
    let roll = random(this.all_shares);
    for location in this.locations {
        roll -= location.share;
        if roll < 0 {
            return location;
        }
    }
}

/// For /std/game: works out which slots cover each location, and the sum of their shares.
protected fn settle_slots() {
    let covered = #{};
    for name in this.slots.names {
        check_covers(name);
        let facts = this.slots.facts[name];
        covered[name] = as_array(facts.covers ?? usual_cover(name, facts.number ?? 0));
    }
    this.all_shares = this.locations.reduce(|sum, location| sum + location.share, 0);
    let shielded = usual_cover("", A_SHIELD);
    this.locations = this.locations.map(|location| {
        let slots = covered.keys().filter(|name| location.name in covered[name]) + if location.name in shielded { [A_SHIELD] } else { [] };
        location + #{ slots: standard::join_kinds(standard::split_kinds(standard::SLOTS, slots)) }
    });
}

private fn usual_cover(name, bit) {
    let usual = standard::HIT_LOCATIONS.filter(|location| (location.slots & bit) != 0).map(|location| location.name) + [name];
    let found = location_names().filter(|location| location in usual);
    if found.is_empty() {
        this.locations.reduce(|most, location| if location.share > most.share { location } else { most }, this.locations[0]).name
    } else {
        found
    }
}

private fn check_covers(name) {
    for location in as_array(this.slots.facts[name].covers ?? []) - location_names() {
        let known = and_list(location_names().map(|other| inspect(other)));
        throw `the slot "${name}" covers ${inspect(location)}, but the hit locations are ${known}. Name them with set_hit_locations, on a line above`;
    }
}

private fn location_names() {
    this.locations.map(|location| location.name)
}

private fn names_of(slot) {
    if type_of(slot) != "i64" {
        return [slot];
    }
    let names = standard_names(slot);
    if names.is_empty() {
        throw `${slot} is no slot to name; every body has its two hands, and A_SHIELD is the left one`;
    }
    names
}

private fn standard_names(mask) {
    standard::SLOTS.filter(|slot| (slot.number & abs(mask)) != 0).map(|slot| slot.name)
}

private fn blank_slot(name) {
    #{ name: name }
}
