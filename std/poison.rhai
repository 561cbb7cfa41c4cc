// An effect of the kind "poison", which drains a living at each tick and can kill.
//
//     inherit "/std/poison";
//
//     fn create_poison() {
//         set_poison_type("spider");
//         set_strength(30);
//         set_duration(300);
//         set_interval(20);
//         set_damage([POISON_HP, 25, POISON_STAT, SS_DEX]);
//     }
//
// `victim.add_effect(path, #{ source: attacker })` poisons, and `victim.cure("spider", 30)` cures. A simple one needs no file:
//
//     victim.add_effect("/std/poison", #{ type: "spider", damage: [POISON_HP, 25] });
//
// Unless set otherwise it has a strength of 50, takes up to 30 hit points every 30 seconds for 500 seconds, and stacks
// three times. Each harm is shaken off if a number drawn below SS_CON is above the strength, and MAGIC_I_RES_POISON
// takes its share of the rest. A file that defines `on_start`, `on_tick` or `on_end` calls `super` to keep what this one does.

inherit "/std/effect";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;

const SYMPTOMS = ["{cough}.", "{shiver}.", "{groan}.", "{retch}.", "{break} into a sweat."];
const FEELINGS = #{ hp: "worse", mana: "more muddled", fatigue: "more tired" };

protected nomask fn create_effect() {
    set_short("poison");
    set_kind("poison");
    set_poison_type("standard");
    set_duration(500);
    set_interval(30);
    set_stacking("stack", 3);
    set_damage([POISON_HP, 30]);
    set_description("{They} {look} ill.");
    create_poison();
}

/// Define this to set the poison up.
/// `() -> ()`
protected fn create_poison() {}

/// Sets its type, such as "spider", which an antidote names. It is "standard" unless set. Its option is `type`.
/// `(name) -> ()`
fn set_poison_type(name) {
    lists::check_name("type of poison", name);
    set_fact("type", name);
}

/// Its type.
/// `() -> name`
fn query_poison_type() {
    query_facts().type
}

/// Sets what each tick does, as pairs in one array: a vital such as POISON_HP and the most that it takes of that,
/// POISON_STAT and a stat, or POISON_USER_DEF and a number for `special_damage`. Its option is `damage`.
/// `(array) -> ()`
fn set_damage(pairs) {
    if type_of(pairs) != "array" || pairs.len() % 2 != 0 || pairs.len() > 40 {
        throw `a poison's damage is an array of up to 20 pairs, such as [POISON_HP, 30, POISON_STAT, SS_STR], not ${inspect(pairs)}`;
    }
    for pair in in_pairs(pairs) {
        check_harm(pair[0], pair[1]);
    }
    set_fact("damage", pairs);
}

/// Adds pairs to those of `set_damage`.
/// `(array) -> ()`
fn add_damage(pairs) {
    set_damage(query_damage() + as_array(pairs));
}

/// What `set_damage` has set, less what has been cured.
/// `() -> array`
fn query_damage() {
    query_facts().damage
}

/// With 1, others notice nothing. With 2, the victim is told nothing either. Its option is `silent`.
/// `(int) -> ()`
fn set_silent(level) {
    if level !in [0, 1, 2] {
        throw `a poison's silence is 0, 1 or 2, not ${inspect(level)}`;
    }
    set_fact("silent", level);
    set_secret(level == 2);
}

/// What `set_silent` has set, or 0.
/// `() -> int`
fn query_silent() {
    query_facts().silent ?? 0
}

/// The same as `set_duration`.
/// `(number?) -> ()`
fn set_time(seconds) { set_duration(seconds); }
/// The same as `query_duration`.
/// `() -> number?`
fn query_time() { query_duration() }
/// The same as `set_incurable`.
/// `() -> ()`
fn set_no_cleanse() { set_incurable(); }
/// Whether it withstands every cure.
/// `() -> bool`
fn query_no_cleanse() { !gives_way_to(()) }

/// Has a clone that was moved into a living begin, as `add_effect` would.
/// `(object?) -> ()`
fn start_poison(poisoner) {
    if environment() == () {
        throw "move a poison into its victim before start_poison, or call victim.add_effect(poison)";
    }
    environment().add_effect(this, if poisoner != () { #{ source: poisoner } });
}

/// Tries a cure, and tells whether the poison has ended. `types` is one or an array. Its own type ends it if `strength` is
/// at least its own, and "all" if that is twice its own. POISON_CURE_HP and the like stop only that harm.
/// `(name | array, int?) -> bool`
fn cure_poison(types, strength) {
    let types = as_array(types);
    if !gives_way_to(strength) {
        return false;
    }
    let harms = in_pairs(query_damage());
    let left = harms.filter(|pair| pair[0] !in types);
    if query_poison_type() in types || "all" in types && gives_way_to(if strength != () { strength / 2 }) || left.is_empty() && left != harms {
        return end_effect("cured");
    }
    set_fact("damage", left.reduce(|all, pair| all + pair, []));
    if POISON_STAT in types {
        set_fact("stats", ());
    }
    false
}

/// Define this to do what POISON_USER_DEF stands for. `query_target()` is the victim.
/// `(int) -> ()`
protected fn special_damage(value) {}

/// Tells the victim of a harm. `share` is the percentage that it took of what they had, and `feeling` follows "You feel".
/// `(int, string) -> ()`
protected fn tell_damage_player(share, feeling) {
    tell_victim(`You feel ${if share >= 50 { "much " }}${feeling}.`);
}

/// Others see a poison only if it is not silent.
/// `(object?) -> string?`
fn describe_effect(viewer) {
    if query_silent() == 0 { super::describe_effect(viewer) }
}

/// It works only on the living.
/// `(object) -> bool?`
protected fn can_affect(target) {
    living(target)
}

/// Tells the victim.
/// `(object) -> ()`
protected fn on_start(victim) {
    tell_victim("You have been poisoned!");
}

/// Does what `set_damage` has set.
/// `(object) -> ()`
protected fn on_tick(victim) {
    let potency = 100 - (victim.query_magic_res(MAGIC_I_RES_POISON) ?? 0);
    if potency <= 0 {
        return;
    }
    if query_silent() == 0 && random(3) == 0 {
        victim.act(SYMPTOMS[random(SYMPTOMS.len())]);
    }
    for pair in in_pairs(query_damage()) {
        // A special damage may have ended it.
        if this != () && random(game::rules().stat_in_role(victim, SS_CON)) <= query_strength() {
            harm(victim, pair[0], pair[1], potency);
        }
    }
    if (victim.query_hp() ?? 0) <= 0 {
        victim.do_die(query_source());
    }
}

/// Tells the victim, unless they have died or a newer one has replaced it.
/// `(object, string) -> ()`
protected fn on_end(victim, why) {
    if why !in ["death", "replaced"] {
        tell_victim(if victim.query_effects("poison").is_empty() { "You feel much better." } else { "You feel a little better." });
    }
}

/// The options of any effect, and `type`, `damage` and `silent`. An override must call `super`.
/// `() -> map`
protected fn query_options() {
    super::query_options() + #{ type: set_poison_type, damage: set_damage, silent: set_silent }
}

// What the game lacks is spared.
private fn harm(victim, what, value, potency) {
    let rules = game::rules();
    if what == POISON_USER_DEF {
        special_damage(value);
    } else if what == POISON_STAT {
        if rules.find_stat(value) != () && random(100) < potency {
            modify_stat(value, (query_facts().stats?[value] ?? 0) - 1);
        }
    } else if rules.find_vital(what) != () {
        let had = victim.query_vital(what);
        let points = min((1 + random(value)) * potency / 100, had);
        if points > 0 && value > 0 {
            victim.add_vital(what, -points);
            tell_damage_player(100 * points / had, FEELINGS[what] ?? "weaker");
        }
    }
}

private fn check_harm(what, value) {
    let rules = game::rules();
    if what == POISON_STAT {
        if rules.find_stat(value) == () && !standard::is_example(this) {
            throw rules.explain_no_stat(value);
        }
    } else if what !in [POISON_USER_DEF, POISON_MANA, POISON_FATIGUE] && rules.find_vital(what) == () {
        throw `for a poison's damage, ${rules.explain_no_vital(what)}`;
    } else if type_of(value) != "i64" || what != POISON_USER_DEF && value !in 0..=1000000000 {
        throw `in a poison's damage, ${inspect(what)} is followed by a whole number from 0 up, not ${inspect(value)}`;
    }
}

private fn in_pairs(list) {
    let pairs = [];
    for index in range(0, list.len(), 2) {
        pairs.push(list.extract(index, 2));
    }
    pairs
}

private fn tell_victim(text) {
    if query_silent() < 2 {
        tell_object(query_target(), as_line(text));
    }
}
