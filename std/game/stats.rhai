// The part of /std/game that names the stats, and says what experience adds to them.
//
//     set_stats(["muscle", "reflexes", "tech"]);
//     define_stat("muscle", #{ start: 12, role: [SS_STR, SS_CON] });
//     define_stat("reflexes", #{ role: SS_DEX });

import "./lists" as lists;

static let stats = lists::standard_list("stat", SS_STATS.map(|name| #{ name: name, start: 10, kept_as: name }));

/// Names all the stats, in the order of `score`. A character's values are kept by name, also for a stat that is left out.
/// `(array) -> ()`
protected fn set_stats(names) {
    this.stats = lists::restated(this.stats, names, blank_stat);
}

/// Adds a stat, or changes one. The facts are optional:
/// - `start`: its base in everyone for whom `set_base_stat` has not set one; 10.
/// - `role`: the stat whose place it takes, or an array of them. SS_STR adds to damage and carrying, SS_DEX to
///   hitting and dodging, SS_CON to "hp", "fatigue" and appetite, and SS_INT to "mana".
///   For a role that no stat has, the formulas take the mean of all stats.
/// `(name, map?) -> ()`
protected fn define_stat(name, facts) {
    let stats = lists::defined(this.stats, name, facts, #{ start: "i64", role: ["string", "array"] }, blank_stat);
    lists::check_range("the start of a stat", facts?.start, 1, 1000000);
    this.stats = lists::with_roles(stats, name, facts?.role, SS_STATS, "SS_STR, SS_DEX, SS_CON, SS_INT, SS_WIS or SS_DIS");
}

/// The names of the game's stats, in order.
/// `() -> array`
fn query_stat_names() {
    this.stats.names
}

/// The facts of the stat with that name or role, such as `name` and `start`; or `()`.
fn find_stat(stat) {
    if stat in this.stats.names { this.stats.facts[stat] } else { lists::look_up(this.stats, stat) }
}

/// For /std/living: what `stat_growth` gives for the stat with that name or role, as a whole number.
fn checked_growth(who, stat) {
    if stat !in this.stats.names {
        if find_stat(stat) == () && this.is_guild_kind(stat) {
            return 0;
        }
        stat = find_stat(stat)?.name ?? stat;
    }
    let growth = stat_growth(who, stat);
    if type_of(growth) == "i64" { growth } else { lists::whole("stat_growth", growth) }
}

/// The words of the error for a stat that the game lacks.
fn explain_no_stat(stat) {
    if this.stats.is_changed {
        lists::lack(this.stats, stat)
    } else {
        `${inspect(stat)} is not a stat; use SS_STR, SS_DEX, SS_CON, SS_INT, SS_WIS or SS_DIS`
    }
}

/// For formulas: the living's stat that has a role, such as SS_STR, or the mean of its stats if none has.
/// `(object, name) -> number`
fn stat_in_role(who, role) {
    let stat = if role in this.stats.names { role } else { find_stat(role)?.name };
    if stat == () { who.query_average_stat() } else { who.query_stat(stat) }
}

/// Formula: what experience adds to a stat. It is 1 at 50 points, 2 at 200, 3 at 450 and 10 at 5,000.
/// `(object, name) -> number`
fn stat_growth(who, stat) {
    let steps = who.query_exp() / 50;
    if steps == 0 { 0 } else { to_int(sqrt(to_float(steps))) }
}

/// Formula: the grams that a living can carry. It is 20 kg, and 3 more for each point of SS_STR.
/// `(object) -> number`
fn carry_limit(who) {
    20000 + 3000 * stat_in_role(who, SS_STR)
}

// The mark keeps a stat named "food" or "skills" apart from the other traits.
private fn blank_stat(name) {
    #{ name: name, start: 10, kept_as: "stat:" + name }
}
