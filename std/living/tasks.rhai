// The part of /std/living that tries something hard, with its skills and some luck.
//
//     if this_player().resolve_task(TASK_ROUTINE, [SS_CLIMB, SKILL_AVG, TS_STR, TS_DEX, SKILL_END]) > 0 {
//         write("You reach the ledge.\n");
//     }

inherit "/std/prelude/skills";
inherit "./skills";
inherit "./stats";
import "/std/game/current" as game;

/// Tries a task, and gives by what percentage of `difficulty` it did better: above 0 is a success.
/// Luck gives 1 to 999, mostly near 500, and each point of `skills` adds 2. `difficulty` is a number, such as TASK_ROUTINE.
/// With an `opponent`, each point of its `opposing` list takes 2 away. `query_task_level` tells what a list may have.
/// `(int, array | name | function?, object | flag?, array | name | function | flag?) -> int`
fn resolve_task(difficulty, skills, opponent, opposing) {
    if type_of(difficulty) != "i64" || difficulty < 0 {
        throw `the difficulty of a task is a whole number from 0 up, such as TASK_ROUTINE, not ${inspect(difficulty)}`;
    }
    let against = if type_of(opponent) == "object" { opponent.query_task_level(opposing) } else if opponent != () && opponent != 0 {
        throw `the opponent in a task is a living, not ${inspect(opponent)}; the skills go in one array`;
    };
    let margin = 500 + random(500) - random(500) + 2 * (query_task_level(skills) - (against ?? 0)) - difficulty;
    if difficulty == 0 { margin } else { 100 * margin / difficulty }
}

/// What a list of skills, stats, properties and functions adds up to for it. `SKILL_WEIGHT, 50` halves the next entry,
/// and `SKILL_VALUE, 20` is 20. SKILL_MIN, SKILL_MAX and SKILL_AVG make one entry of all up to SKILL_END.
/// `(array | name | function?) -> int`
fn query_task_level(skills) {
    let levels = read_levels(as_array(skills ?? []), 0).levels;
    levels.reduce(|sum, level| sum + level, 0)
}

// The level of each entry from `at` on, and where they ended. A group ends at its SKILL_END.
private fn read_levels(list, at, is_group) {
    let levels = [];
    let weight = 100;
    while at < list.len() {
        let entry = list[at];
        at += 1;
        if entry == SKILL_END {
            if is_group == true { break; }
            continue;
        }
        if entry == SKILL_WEIGHT {
            weight = number_at(list, at, "SKILL_WEIGHT");
            at += 1;
            continue;
        }
        let level = if entry == SKILL_VALUE {
            at += 1;
            number_at(list, at - 1, "SKILL_VALUE")
        } else if entry in [SKILL_MIN, SKILL_MAX, SKILL_AVG] {
            let group = read_levels(list, at, true);
            at = group.end;
            combined(entry, group.levels)
        } else {
            level_of(entry)
        };
        levels.push(level * weight / 100);
        weight = 100;
    }
    #{ levels: levels, end: at }
}

private fn combined(how, levels) {
    if levels.is_empty() {
        return 0;
    }
    levels.sort();
    switch how {
        SKILL_MIN => levels[0],
        SKILL_MAX => levels[-1],
        _ => levels.reduce(|sum, level| sum + level, 0) / levels.len(),
    }
}

private fn number_at(list, at, mark) {
    if type_of(list.get(at)) != "i64" {
        throw `a whole number follows ${mark}, not ${inspect(list.get(at))}`;
    }
    list[at]
}

private fn level_of(entry) {
    let rules = game::rules();
    let level = if type_of(entry) == "Fn" {
        entry.call()
    } else if type_of(entry) != "string" {
        throw `a task's list has skills, stats, properties and functions, not ${inspect(entry)}; put SKILL_VALUE before a number`;
    } else if rules.find_stat(entry) != () || rules.is_guild_kind(entry) && entry !in query_skills() {
        this.query_stat(entry)
    } else if entry in SS_STATS {
        this.query_average_stat()
    } else {
        // No skill of the library's has "_" in its name, and every property has.
        this.query_prop(entry) ?? if "_" in entry && rules.find_skill(entry) == () { 0 } else { this.query_skill(entry) }
    };
    if type_of(level) !in ["i64", "f64"] {
        throw `${inspect(entry)} in a task's list must give a number, not ${inspect(level)}`;
    }
    level.to_int()
}
