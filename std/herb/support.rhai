// The part of /std/herb that says what swallowing it does. Any food or drink may inherit it too, after its class:
//
//     inherit "/std/drink";
//     inherit "/std/herb/support";
//
//     fn create_drink() {
//         set_name("tonic");
//         set_effect(HERB_HEALING, "hp", 40);
//         add_effect(HERB_CURING, "spider", 60);
//     }

inherit "/std/consumable";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;

const SHORT_STATS = #{ str: SS_STR, dex: SS_DEX, con: SS_CON, int: SS_INT, wis: SS_WIS, dis: SS_DIS };
const RESISTED = ["acid", "air", "cold", "death", "earth", "electricity", "fire", "illusion", "life", "magic", "poison", "water"];
// What the eater feels at a gain, and at a loss.
const FEELINGS = #{ hp: ["healthier", "less healthy"], mana: ["clearer in the head", "muddled"], fatigue: ["less tired", "more tired"] };

// #{ sort, what, strength } each.
static let doses = [];
// #{ duration, poison_file, poison_damage }, where set.
static let terms = #{};

/// Sets the one thing that each unit does. `strength` is a whole number, or a function that gives one.
/// - HERB_HEALING, a vital such as "hp", and the points. A negative number harms, and can kill.
/// - HERB_ENHANCING and a stat: it rises by 1 to 3, or with a negative strength falls, for 20 seconds a point of strength.
/// - HERB_ENHANCING and "fire", "poison" or the like, or a kind of damage: that percentage of resistance, up to 40, for 3 minutes.
/// - HERB_ENHANCING and the path of an effect, which is added with that strength.
/// - HERB_POISONING, the type of the poison, and its strength.
/// - HERB_CURING, a kind of effect or what `cure_poison` takes, and the strength of the cure.
/// - HERB_SPECIAL: only `special_effect(count)`, which is called in any case.
/// `(int, string | flag?, int | function?) -> ()`
fn set_effect(sort, what, strength) {
    this.doses = [checked_dose(sort, what, strength)];
}

/// With a HERB_ constant first, adds to what `set_effect` has set. Otherwise it is as for any object.
/// `(int | name | object, string | map | flag?, int | function?) -> object?`
fn add_effect(sort, what, strength) {
    if type_of(sort) != "i64" {
        return super::add_effect(sort, what);
    }
    this.doses.push(checked_dose(sort, what, strength));
}

/// Has it do nothing.
/// `() -> ()`
fn clear_effect() {
    this.doses = [];
}

/// What it does, as one array with the three arguments of each `set_effect` and `add_effect`.
/// `() -> array`
fn query_effect() {
    this.doses.reduce(|all, dose| all + [dose.sort, dose.what, dose.strength], [])
}

/// Sets how many seconds its HERB_ENHANCING lasts.
/// `(number?) -> ()`
fn set_duration(seconds) {
    lists::check_range("the duration of a herb's effect in seconds", seconds, 1, 315360000);
    this.terms.duration = seconds;
}

/// What `set_duration` has set, or `()`.
fn query_duration() { this.terms.duration }

/// Sets the file of the poison for HERB_POISONING; /std/poison unless set.
/// `(name) -> ()`
fn set_poison_file(path) {
    this.terms.poison_file = resolve_path(path);
}

/// What `set_poison_file` has set, or `()`.
fn query_poison_file() { this.terms.poison_file }

/// Sets what its poison does, as for `set_damage` of /std/poison.
/// `(array?) -> ()`
fn set_poison_damage(pairs) {
    this.terms.poison_damage = pairs;
}

/// What `set_poison_damage` has set, or `()`.
fn query_poison_damage() { this.terms.poison_damage }

/// Does to `this_player()` what `count` units do, or one.
/// `(int?) -> ()`
fn do_herb_effects(count) {
    let eater = this_player();
    let feelings = [];
    for unit in 0..(count ?? 1) {
        feelings += this.doses.map(|dose| give(eater, dose, value_of(dose.strength) ?? 0));
    }
    let lines = feelings.filter(|line, index| line != () && feelings.index_of(line) == index);
    if lines.is_empty() {
        lines.push("You feel no different.");
    }
    for line in lines - [""] {
        tell_object(eater, as_line(line));
    }
    special_effect(count ?? 1);
    if (eater.query_hp() ?? 0) <= 0 {
        eater.do_die();
    }
}

protected fn take_effect(count) {
    do_herb_effects(count);
}

// It gives the line for the eater, "" if they have been told, or () if nothing came of it.
private fn give(eater, dose, strength) {
    switch dose.sort {
        HERB_HEALING => heal(eater, dose.what, strength),
        HERB_ENHANCING => enhance(eater, dose.what, strength),
        HERB_POISONING => {
            let options = #{ type: dose.what, strength: if strength > 0 { strength }, damage: this.terms.poison_damage };
            add_to(eater, this.terms.poison_file ?? "/std/poison", options)
        }
        HERB_CURING => {
            let harms = || call_other(eater.query_effects("poison"), "query_damage");
            let before = harms.call();
            if eater.cure(dose.what, strength) > 0 || eater.cure_poison(dose.what, strength) {
                ""
            } else if harms.call() != before {
                "You feel a little better."
            }
        }
        _ => "",
    }
}

private fn heal(eater, vital, points) {
    let points = if points < 0 { points * (100 - (eater.query_magic_res(MAGIC_I_RES_POISON) ?? 0)) / 100 } else { points };
    if points != 0 && game::rules().find_vital(vital) != () {
        eater.add_vital(vital, points);
        `You feel ${(FEELINGS[vital] ?? ["better", "worse"])[if points > 0 { 0 } else { 1 }]}.`
    }
}

private fn enhance(eater, what, strength) {
    let seconds = this.terms.duration;
    if what.starts_with("/") {
        return add_to(eater, what, #{ strength: if strength > 0 { strength }, duration: seconds });
    }
    let stat = find_stat(what);
    if strength == 0 || stat == () && find_resisted(what) == () {
        return ();
    }
    if stat != () {
        let spans = if seconds == () { abs(strength) } else { (seconds.to_int() + 19) / 20 };
        let has_taken = eater.add_tmp_stat(stat, sign(strength) * (1 + random(3)), spans);
        return if has_taken { `You feel your ${stat} ${if strength > 0 { "grow" } else { "ebb" }}.` };
    }
    let options = #{ name: `${if strength > 0 { "resistance" } else { "weakness" }} to ${what}`, kind: "resistance", stacking: "strongest", resistances: #{} };
    options.resistances[find_resisted(what)] = max(min(strength, 40), -100);
    if add_to(eater, "/std/effect", options + #{ strength: abs(strength), duration: seconds ?? 180 }) != () {
        `You feel ${if strength > 0 { "proof against" } else { "open to" }} ${what}.`
    }
}

// An effect speaks for itself.
private fn add_to(eater, path, options) {
    if eater.add_effect(path, options.filter(|option, value| value != ())) != () { "" }
}

private fn find_stat(what) {
    game::rules().find_stat(SHORT_STATS[what] ?? what)?.name
}

private fn find_resisted(what) {
    if what in RESISTED { "magic_i_res_" + what } else { game::rules().find_damage_kind(what)?.name }
}

private fn checked_dose(sort, what, strength) {
    if sort !in [HERB_HEALING, HERB_ENHANCING, HERB_POISONING, HERB_CURING, HERB_SPECIAL] {
        throw `a herb's effect is HERB_HEALING, HERB_ENHANCING, HERB_POISONING, HERB_CURING or HERB_SPECIAL, not ${inspect(sort)}`;
    }
    if sort != HERB_SPECIAL && (type_of(what) != "string" || type_of(strength) !in ["i64", "Fn", "()"]) {
        throw `a herb's effect takes a text and a whole number, as in (HERB_HEALING, "hp", 20), not ${inspect(what)} and ${inspect(strength)}`;
    }
    let what = if sort == HERB_SPECIAL { what } else if "/" in what { resolve_path(what) } else if what == "electr" { "electricity" } else { what };
    // The manual's examples load in any game.
    if !standard::is_example(this) {
        if sort == HERB_HEALING && what !in FEELINGS && game::rules().find_vital(what) == () {
            throw `for HERB_HEALING, ${game::rules().explain_no_vital(what)}`;
        }
        if sort == HERB_ENHANCING && "/" !in what && find_stat(what) == () && find_resisted(what) == () {
            throw `HERB_ENHANCING takes a stat, a kind of damage, the path of an effect, or one of ${RESISTED.join(", ")}; not "${what}"`;
        }
    }
    #{ sort: sort, what: what, strength: strength }
}
