// The part of /std/effect that says what it changes in its target.
//
//     modify_stat(SS_STR, 5);
//     modify_resistance(W_SLASH, 25);
//     modify_prop(OBJ_I_LIGHT, 1);
//
// Each call sets this effect's one modifier for that name, and may come at any time: in `on_start` to
// follow the strength, or in `on_tick` to grow. Those of several effects add up.

inherit "./facts";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;
import "/std/living/plain" as plain;

const GREATEST = 1000000000;
const GEAR_FACTS = ["hit", "pen", "ac"];
const DISGUISE_FACTS = #{
    name: "string", short: "string", long: "string", title: "string", race: "string", gender: "string", appearance: "array",
};

/// Adds to a stat, or with a negative number takes from it. No stat falls below 1.
/// `(name, int?) -> ()`
fn modify_stat(stat, amount) {
    require(game::rules().find_stat(stat), || game::rules().explain_no_stat(stat));
    set_amount_of("stats", stat, amount);
}

/// Adds to a skill, or takes from it. No skill falls below 0.
/// `(name, int?) -> ()`
fn modify_skill(skill, amount) {
    require(if type_of(skill) == "string" { game::rules().find_skill(skill) }, || game::rules().explain_no_skill(skill));
    set_amount_of("skills", skill, amount);
}

/// Adds to the most that the target has of a vital, such as "hp". What is missing of it stays missing.
/// `(name, int?) -> ()`
fn modify_max(vital, amount) {
    require(game::rules().find_vital(vital), || game::rules().explain_no_vital(vital));
    set_amount_of("maxima", vital, amount);
}

/// Takes a percentage off the blows of a kind: W_SLASH, MAGIC_DT, one of the game's own, or "all". With a
/// negative number they hurt more. A MAGIC_I_RES_ property counts towards `query_magic_res` instead.
/// `(int | name, int?) -> ()`
fn modify_resistance(kind, percent) {
    lists::check_range("a resistance", percent, -1000, 100);
    if type_of(kind) == "string" && kind.starts_with("magic_i_res_") {
        return set_amount_of("props", kind, percent);
    }
    let name = if kind == MAGIC_DT { "magic" } else { standard::name_in(standard::DAMAGE, kind) };
    require(if name in ["all", "magic"] { name } else { game::rules().find_damage_kind(name) },
        || `${inspect(kind)} is no kind of damage in this game, nor MAGIC_DT, "all" or a MAGIC_I_RES_ property`);
    set_amount_of("resistances", name, percent);
}

/// Adds to the "hit" or "pen" of a weapon, or to the "ac" of an armour.
/// `(name, int?) -> ()`
fn modify_gear(fact, amount) {
    if fact !in GEAR_FACTS {
        throw `modify_gear takes "hit", "pen" or "ac", not ${inspect(fact)}`;
    }
    set_amount_of("gear", fact, amount);
}

/// Changes a property. A number is added to the target's own, and a boolean or a text takes its place. `()` undoes this.
/// `(name, int | bool | string?) -> ()`
fn modify_prop(name, value) {
    if type_of(name) != "string" {
        throw `a property is named by a constant such as OBJ_I_LIGHT, not ${inspect(name)}`;
    }
    let is_sum = name in [OBJ_I_LIGHT, ROOM_I_LIGHT, OBJ_I_WEIGHT, OBJ_I_VOLUME, OBJ_I_VALUE];
    if type_of(value) in ["bool", "string"] && !is_sum { set_modifier("props", name, value) } else { set_amount_of("props", name, value) }
}

/// Has the target seem other than it is. Of several disguises the newest shows. `()` undoes this. The keys are optional:
/// - `short`, such as "hooded figure", or `name`, such as "Garrick": what it is called and answers to, in place of its own.
///   With either, nothing shows of who it is but what the other keys say.
/// - `long`: its description.
/// - `title`, `race`, `gender`, `appearance`: as for a living's own. `appearance` is an array.
/// `(map?) -> ()`
fn set_disguise(disguise) {
    if disguise == () {
        return set_fact("disguise", ());
    }
    lists::check_facts("a disguise", disguise, DISGUISE_FACTS);
    if "name" in disguise && "short" in disguise {
        throw "a disguise has a name or a short description, but not both";
    }
    for key in disguise.keys() - ["appearance"] {
        disguise[key] = plain::checked(`the ${key} of a disguise`, disguise[key], if key == "long" { plain::LONGEST_SELF_DESCRIPTION } else { plain::LONGEST_TITLE });
    }
    if disguise.gender != () && game::rules().query_gender_pronouns(disguise.gender) == () {
        throw `${inspect(disguise.gender)} is no gender in this game`;
    }
    let adjectives = disguise.appearance ?? [];
    if adjectives.len() > plain::MOST_ADJECTIVES || !adjectives.all(|word| plain::is_word(word)) {
        throw `an appearance is one or two adjectives in lower case, such as ["tall", "green-eyed"], not ${inspect(adjectives)}`;
    }
    set_fact("disguise", with_names(disguise));
}

protected fn query_options() {
    super::query_options() + #{
        stats: for_each_key("stats", modify_stat), skills: for_each_key("skills", modify_skill), maxima: for_each_key("maxima", modify_max),
        resistances: for_each_key("resistances", modify_resistance), gear: for_each_key("gear", modify_gear),
        props: for_each_key("props", modify_prop), disguise: set_disguise,
    }
}

// "man in a mask" answers to "man", and "hooded figure" to "figure".
private fn with_names(disguise) {
    let called = disguise.name ?? disguise.short;
    if called == () {
        return disguise;
    }
    let words = called.to_lower().split();
    let end = words.index_of(|word, index| index > 0 && word in ["of", "in", "with", "the"]);
    let phrase = if end < 0 { words } else { words.extract(0, end) };
    let noun = phrase.pop();
    disguise + #{ short: called, names: [noun] + ([words.join(" ")] - [noun]), adjs: phrase }
}

// The manual's examples load in any game.
private fn require(found, explain) {
    if found == () && !standard::is_example(this) {
        throw explain.call();
    }
}

private fn set_amount_of(group, name, amount) {
    if amount != () && (type_of(amount) != "i64" || amount !in -GREATEST..=GREATEST) {
        throw `the modifier of ${inspect(name)} is a whole number of at most nine digits, not ${inspect(amount)}`;
    }
    set_modifier(group, name, if amount != 0 { amount });
}

private fn set_modifier(group, name, value) {
    let modifiers = query_facts()[group] ?? #{};
    if value == () { modifiers.remove(name); } else { modifiers[name] = value; }
    set_fact(group, modifiers);
}
