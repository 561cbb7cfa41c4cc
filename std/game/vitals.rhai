// The part of /std/game that names what a living spends and gets back, and how fast.
//
//     set_vitals(["hp", "fatigue"]);
//     define_vital("hp", #{ label: "health" });
//     define_vital("shields", #{ max: 30, seconds: 0.5, absorbs: true });
//     define_vital("oxygen", #{ max: 100, seconds: 0 });

inherit "./stats";
import "./lists" as lists;
import "./standard" as standard;

static let vitals = lists::standard_list("vital", standard::VITALS);
static let health_words = standard::HEALTH_WORDS;
static let stated_at = 0;
static let kept_as = #{};
static let mending = [];

/// Names all the vitals, in the order of `vitals`. They are "hp", "mana", "fatigue", "food", "drink" and "alcohol"
/// unless set, and only "hp" must stay. Without "fatigue" no one tires, and without the last three no one is full or drunk.
/// `(array) -> ()`
protected fn set_vitals(names) {
    this.vitals = lists::restated(this.vitals, names, blank_vital);
    if "hp" !in names {
        throw `the vitals must include "hp"; to rename it, write define_vital("hp", #{ label: "hull" })`;
    }
    check_keys();
}

/// Adds a vital, or changes one. Livings have it by `query_vital` and `add_vital`. The facts are optional:
/// - `label`: what players read; its name.
/// - `max`: the most that anyone has; 100, or for a standard one what `max_vital` works out.
/// - `seconds`: how long one point takes to come back, such as 3 or 0.5; 3. With 0 it never does.
/// - `absorbs`: with `true`, blows take from it before they take from "hp".
/// `(name, map?) -> ()`
protected fn define_vital(name, facts) {
    let types = #{ label: "string", max: "i64", seconds: ["i64", "f64"], absorbs: "bool" };
    this.vitals = lists::defined(this.vitals, name, facts, types, blank_vital);
    let vital = this.vitals.facts[name];
    lists::check_name("vital", vital.label);
    lists::check_range("the max of a vital", vital.max, 1, 1000000000);
    lists::check_range("the seconds of a vital", vital.seconds, 0, 1000000000);
    if vital.absorbs == true && (name == "hp" || vital.fills == true) {
        throw `"${name}" cannot absorb blows; add a vital of your own for that`;
    }
    check_keys();
}

/// Sets the words that `health` puts after "is", from worst to best.
/// `(array) -> ()`
protected fn set_health_words(words) {
    if type_of(words) != "array" || words.len() < 2 || words.some(|word| type_of(word) != "string") {
        throw `give two texts or more, from worst to best, as in ["wrecked", "dented", "intact"], not ${inspect(words)}`;
    }
    this.health_words = words;
}

/// The words for how hurt someone is, from worst to best.
fn query_health_words() { this.health_words }

/// The facts of each of the game's vitals in order, such as `name` and `label`.
fn query_vitals() {
    this.vitals.names.map(|name| this.vitals.facts[name])
}

/// The facts of the vital with that name, or `()`.
fn find_vital(vital) {
    if vital in this.vitals.names { this.vitals.facts[vital] }
}

/// For /std/living: the name of the trait that keeps a vital, or `()` if the game lacks it.
fn vital_kept_as(vital) { this.kept_as[vital] }

/// The names of the vitals that start full, and so may come back.
fn query_mending_vitals() { this.mending }

/// The words of the error for a vital that the game lacks.
fn explain_no_vital(vital) {
    lists::lack(this.vitals, vital)
}

/// Whether the game has said anything of its vitals.
fn has_own_vitals() { this.vitals.is_changed }

/// When the game's file was last read, and so since when its rates of healing hold.
fn query_stated_at() { this.stated_at }

/// Formula: the most that a living has of a vital. It is the vital's `max`, or else follows from SS_CON or SS_INT.
/// `(object, name) -> number`
fn max_vital(who, vital) {
    let fixed = this.vitals.facts[vital].max;
    if fixed != () {
        return fixed;
    }
    let stat = stat_in_role(who, if vital == "mana" { SS_INT } else { SS_CON });
    switch vital {
        "hp" => if stat < 10 { 12 * stat } else { 25 * stat - 125 },
        "mana" => 10 * stat,
        "fatigue" => 100 + 2 * stat,
        "food" => 20 * (40 + stat),
        "drink" => 40 * (40 + stat),
        _ => 2 * (40 + stat),
    }
}

/// Formula: the seconds that a living takes to get back one point of a vital, or 0 for never. It is the vital's `seconds`.
/// `(object, name) -> number`
fn healing_seconds(who, vital) {
    this.vitals.facts[vital].seconds
}

/// Rule: what it does for a living to swallow that much "food", "drink" or "alcohol". The first and last heal; drink refreshes.
/// `(object, name, number) -> ()`
fn nourish(who, vital, amount) {
    switch vital {
        "food" => who.heal_hp(amount / 20),
        "drink" => who.add_fatigue(amount / 10),
        _ => who.heal_hp(amount),
    }
}

/// For /std/game: notes when the rates of healing were stated, and what every blow asks of the vitals.
protected fn settle_vitals() {
    this.stated_at = time();
    this.kept_as = query_vitals().reduce(|all, vital| { all[vital.name] = vital.kept_as; all }, #{});
    this.mending = query_vitals().filter(|vital| vital.fills != true).map(|vital| vital.name);
}

private fn blank_vital(name) {
    #{ name: name, label: name, max: 100, seconds: 3, kept_as: "vital:" + name, key: name.to_lower().split().join("_"), is_own: true }
}

private fn check_keys() {
    let used = ["bars"];
    for vital in query_vitals().filter(|vital| vital.key != ()) {
        if vital.key in used || "max" + vital.key in used {
            throw `the vital "${vital.name}" would share a field of Char.Vitals with another; give it another name, and this as its label`;
        }
        used += [vital.key, "max" + vital.key];
    }
}
