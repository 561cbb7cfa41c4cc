// The part of /std/quest that has its stages, and finds a player's place among them.
//
//     add_stage("hunt", "Clear the cellar.", #{ counts: #{ "rats killed": 5 } });
//
// Progress is kept by the names of stages and counters, so stages may be added, reworded, moved
// and removed while players are at them.

import "/std/game/lists" as lists;

const STAGE_FACTS = #{ counts: "map", begun: "Fn", next: "string", formerly: ["string", "array"] };

// Each has `name`, `text`, `names` (with the earlier ones), and its facts.
static let stages = [];

/// Adds a stage. `text` tells the player what to do, and may be a function `(player)`. The facts are optional:
/// - `counts`: a map of counters and what each must reach, after which the stage is finished.
/// - `begun`: a function `(player)`, called as a player comes to the stage.
/// - `next`: the stage that follows, if not the one below.
/// - `formerly`: the name that it had before, or an array of those.
/// `(name, string | function, map?) -> ()`
protected fn add_stage(name, text, facts) {
    lists::check_name("stage", name);
    let facts = facts ?? #{};
    lists::check_facts(`the stage "${name}"`, facts, STAGE_FACTS);
    if type_of(text) !in ["string", "Fn"] {
        throw `the stage "${name}" needs a text, or a function that gives one, not ${inspect(text)}`;
    }
    let stage = #{ name: name, text: text, names: [name] + as_array(facts.formerly ?? []), counts: #{} } + facts;
    for taken in stage.names.filter(|each| find_stage(each) != ()) {
        throw `two stages are named "${taken}"`;
    }
    for needed in stage.counts.values().filter(|needed| type_of(needed) != "i64" || needed < 1) {
        throw `a counter of the stage "${name}" must reach a whole number from 1 up, not ${inspect(needed)}`;
    }
    this.stages.push(stage);
}

/// The names of its stages, in order.
/// `() -> array`
fn query_stages() {
    this.stages.map(|stage| stage.name)
}

/// For /std/quest: throws unless the stages make a quest.
protected nomask fn check_stages() {
    if this.stages.is_empty() {
        throw `a quest needs a stage, as in add_stage("find", "Find the ring.")`;
    }
    for stage in this.stages.filter(|stage| stage.next != ()) {
        known_stage(stage.next);
    }
}

/// For /std/quest: throws unless some stage has that counter, and the amount is a whole number.
protected nomask fn check_counter(counter, amount) {
    let counters = this.stages.reduce(|all, stage| all + stage.counts.keys(), []);
    if counter !in counters {
        throw `${MASTER} has no counter ${inspect(counter)}; it has ${if counters.is_empty() { "none" } else { and_list(counters.map(inspect)) }}`;
    }
    if type_of(amount) != "i64" {
        throw `a counter goes up by a whole number, not ${inspect(amount)}`;
    }
}

/// For /std/quest: the stage that has or had that name, or `()`.
protected nomask fn find_stage(name) {
    this.stages.find(|stage| name in stage.names)
}

/// For /std/quest: as `find_stage`, but the lack of one is an error.
protected fn known_stage(name) {
    let stage = find_stage(name);
    if stage == () {
        throw `${MASTER} has no stage ${inspect(name)}; it has ${and_list(query_stages().map(inspect))}`;
    }
    stage
}

/// For /std/quest: the first stage below the named one, or from the top, that is not among `passed`; or `()`.
protected fn stage_after(name, passed) {
    let below = this.stages.extract(this.stages.index_of(|stage| name in stage.names) + 1);
    below.find(|stage| stage.names.all(|each| each !in passed))
}

/// For /std/quest: the stage of a record. For one that is gone it is what follows the last that was passed, or `()`.
protected fn stage_in(record) {
    find_stage(record.stage) ?? stage_after(record.passed.filter(|name| find_stage(name) != ()).pop(), record.passed)
}

/// For /std/quest: the record as it is once its stage is finished.
protected fn with_stage_passed(record) {
    let stage = stage_in(record);
    record + #{ passed: record.passed - stage.names + [stage.name], counts: record.counts.filter(|counter, count| counter !in stage.counts) }
}

/// For /std/quest: whether the stage has counters, and all are reached.
protected fn is_counted_out(stage, counts) {
    !stage.counts.is_empty() && stage.counts.keys().all(|counter| (counts[counter] ?? 0) >= stage.counts[counter])
}

/// For /std/quest: what a stage asks of `who` and, given `counts`, how far they have come.
protected nomask fn describe_stage(who, stage, counts) {
    let text = stage.text;
    let text = if type_of(text) == "Fn" { text.call(who) } else { text };
    if type_of(text) != "string" {
        throw `the text of the stage "${stage.name}" in ${MASTER} must be a string, not ${inspect(text)}`;
    }
    text.trim();
    if counts == () || stage.counts.is_empty() {
        return text;
    }
    `${text} (${stage.counts.keys().map(|counter| `${counts[counter] ?? 0} of ${stage.counts[counter]} ${counter}`).join(", ")})`
}
