// The part of /std/game that names the kinds of damage and of weapon.
//
//     set_damage_kinds([W_BLUDGEON, "plasma"]);
//     define_damage("plasma", #{ verb: "scorch" });
//     set_weapon_kinds([W_CLUB, "pistol"]);
//     define_weapon("pistol", #{ skill: "gunnery", damage: "plasma", ranged: true });
//
// Once a game has changed a list, a standard kind in it may go by its name too: "club" for W_CLUB.

inherit "./skills";
import "./lists" as lists;
import "./standard" as standard;

static let damage = lists::standard_list("kind of damage", standard::DAMAGE);
static let weapons = lists::standard_list("kind of weapon", standard::WEAPONS);
static let unarmed = #{ hit: 0, pen: 2, verb: "hit" };
static let condition_words = ["It is in prime condition.", "It is a little worn.",
    // Only a game with no file of its own is taken to have a smith.
    if MASTER == "/std/game" { "It is worn, and in need of a smith." } else { "It is worn, and in need of repair." },
    "It is badly worn, and may soon break.", "It is broken."];

/// Names all the kinds of damage, each by a text or by W_IMPALE, W_SLASH or W_BLUDGEON.
/// `(array) -> ()`
protected fn set_damage_kinds(kinds) {
    this.damage = lists::restated(this.damage, names_in(standard::DAMAGE, kinds), blank_damage);
    check_weapons();
}

/// Adds a kind of damage, or changes one. Its one fact is the `verb` of its blows, as in "You scorch the rat"; "strike".
/// `(int | name, map?) -> ()`
protected fn define_damage(kind, facts) {
    let name = standard::name_in(standard::DAMAGE, kind);
    this.damage = lists::defined(this.damage, name, facts, #{ verb: "string" }, blank_damage);
    if facts?.verb != () {
        lists::check_name("verb", facts.verb);
        this.damage.facts[name].shot = facts.verb;
    }
}

/// Names all the kinds of weapon, each by a text or by a constant such as W_KNIFE.
/// `(array) -> ()`
protected fn set_weapon_kinds(kinds) {
    this.weapons = lists::restated(this.weapons, names_in(standard::WEAPONS, kinds), blank_weapon);
    check_weapons();
}

/// Adds a kind of weapon, or changes one. The facts are optional, and name skills and damage that are stated above:
/// - `skill`: what it is used with; the skill of its own name, if the game has one.
/// - `damage`: what a weapon does that has no `set_dt`.
/// - `ranged`: with `true` its blows read as shots, SS_DEX adds to them in place of SS_STR, and it neither parries nor is parried.
/// - `verb`: how a shot begins, as in "You fire the pistol, and scorch the rat"; "fire".
/// - `weight`: the grams of a weapon that sets none, or far too few; 1000.
/// `(int | name, map?) -> ()`
protected fn define_weapon(kind, facts) {
    let types = #{ skill: "string", damage: ["string", "i64", "array"], ranged: "bool", verb: "string", weight: "i64" };
    let name = standard::name_in(standard::WEAPONS, kind);
    this.weapons = lists::defined(this.weapons, name, facts, types, blank_weapon);
    lists::check_name("verb", facts?.verb ?? "fire");
    lists::check_range("the weight of a weapon", facts?.weight, 0, 1000000000);
    check_weapon(name);
}

/// Sets how livings fight with no weapon, unless they say otherwise: any of `hit` (0), `pen` (2), `verb` ("hit")
/// and `damage` (W_BLUDGEON, or else the game's first kind).
/// `(map) -> ()`
protected fn set_unarmed(facts) {
    lists::check_facts("unarmed combat", facts, #{ hit: "i64", pen: "i64", verb: "string", damage: ["string", "i64"] });
    this.unarmed += facts;
    lists::check_name("verb", this.unarmed.verb);
    check_unarmed();
}

/// Sets the five lines for the condition of a weapon or armour: new, a little worn, worn, badly worn and broken.
/// `(array) -> ()`
protected fn set_condition_words(lines) {
    if type_of(lines) != "array" || lines.len() != 5 || lines.some(|line| type_of(line) != "string") {
        throw `give five texts, for gear that is new, a little worn, worn, badly worn and broken, not ${inspect(lines)}`;
    }
    this.condition_words = lines;
}

/// The five lines for the condition of gear.
fn query_condition_words() { this.condition_words }

/// The facts of each of the game's kinds of weapon, such as `name` and `ranged`.
fn query_weapon_kinds() {
    this.weapons.names.map(|name| this.weapons.facts[name])
}

/// The facts of a kind of weapon, by its name or constant; or `()` if the game lacks it.
fn find_weapon_kind(kind) {
    let name = standard::name_in(standard::WEAPONS, kind);
    if name in this.weapons.names { this.weapons.facts[name] }
}

/// The facts of a kind of damage, by its name or constant; or `()` if the game lacks it.
fn find_damage_kind(kind) {
    let name = standard::name_in(standard::DAMAGE, kind);
    if name in this.damage.names { this.damage.facts[name] }
}

/// The game's skills for weapons, for fighting without one, and for defence.
fn query_combat_skills() {
    let wanted = this.weapons.names.map(|name| this.weapons.facts[name].skill ?? name) + [SS_UNARM_COMBAT, SS_DEFENCE, SS_PARRY];
    wanted.map(|skill| find_skill(skill)?.name) - [()]
}

/// How livings fight with no weapon: #{ hit, pen, dt, verb }.
fn query_unarmed() {
    this.unarmed + #{ dt: if this.unarmed.damage == () { usual_damage(W_BLUDGEON) } else { checked_damage(this.unarmed.damage) } }
}

/// The damage of a weapon of that kind that names none.
fn query_usual_damage(kind) {
    let stated = find_weapon_kind(kind)?.damage;
    if stated == () { usual_damage(W_IMPALE | W_SLASH) } else { checked_damage(stated) }
}

/// Whether the game has said anything of its kinds of damage.
fn has_own_damage() { this.damage.is_changed }

/// The facts of a kind of weapon that `ob` names. It throws if the game lacks it.
fn checked_weapon_kind(kind, ob) {
    let facts = find_weapon_kind(kind);
    if !this.weapons.is_changed && (facts == () || type_of(kind) != "i64") {
        throw `a weapon's type is W_SWORD, W_POLEARM, W_AXE, W_KNIFE, W_CLUB, W_MISSILE or W_JAVELIN, not ${inspect(kind)}`;
    }
    let name = standard::name_in(standard::WEAPONS, kind);
    if facts == () && !standard::is_example(ob) {
        throw lists::lack(this.weapons, name);
    }
    facts ?? this.weapons.facts[name]
}

/// The damage that `ob` names, as `query_dt` gives it. It throws if the game lacks any of it.
fn checked_damage(kinds, ob) {
    if !this.damage.is_changed {
        if type_of(kinds) != "i64" || kinds <= 0 {
            throw `a weapon's damage is W_IMPALE, W_SLASH or W_BLUDGEON, or several joined with |, not ${inspect(kinds)}`;
        }
        return kinds;
    }
    let parts = standard::split_kinds(standard::DAMAGE, kinds);
    let named = standard::DAMAGE.filter(|kind| (kind.number & parts.mask) != 0).map(|kind| kind.name) + parts.own;
    let lacking = if named.is_empty() || parts.mask < 0 { [kinds] } else { named - this.damage.names };
    if !lacking.is_empty() && !standard::is_example(ob ?? this) {
        throw lists::lack(this.damage, lacking[0]);
    }
    standard::join_kinds(parts)
}

/// For the setters of /std/game: throws if a weapon names a skill or damage that has just been dropped.
protected fn check_weapons() {
    for name in this.weapons.names {
        check_weapon(name);
    }
    check_unarmed();
}

private fn check_weapon(name) {
    let facts = this.weapons.facts[name];
    if facts.skill != () && find_skill(facts.skill) == () {
        throw `for the weapon "${name}", ${explain_no_skill(facts.skill)}`;
    }
    check_damage(`the weapon "${name}"`, facts.damage);
}

private fn check_unarmed() {
    check_damage("unarmed combat", this.unarmed.damage);
}

private fn check_damage(owner, kinds) {
    if kinds == () {
        return;
    }
    let lacking = as_array(kinds).filter(|kind| type_of(kind) == "string" && (!this.damage.is_changed || kind !in this.damage.names));
    if !lacking.is_empty() {
        throw `for ${owner}, ${lists::lack(this.damage, lacking[0])}. Add it with define_damage, on a line above`;
    }
    checked_damage(kinds);
}

// As much of the mask as the game has, or else its first kind.
private fn usual_damage(mask) {
    if !this.damage.is_stated {
        return mask;
    }
    let left = mask & standard::split_kinds(standard::DAMAGE, this.damage.names).mask;
    if left != 0 { left } else { checked_damage(this.damage.names[0]) }
}

private fn names_in(table, kinds) {
    if type_of(kinds) == "array" { kinds.map(|kind| standard::name_in(table, kind)) } else { kinds }
}

private fn blank_damage(name) {
    #{ name: name, verb: "strike" }
}

private fn blank_weapon(name) {
    #{ name: name, weight: 1000 }
}
