// Teaches skills for money. /std/training and /std/guild have it, and so can any other object:
//
//     inherit "/std/monster";
//     inherit "/std/training/lessons";
//
//     fn create_monster() { add_training(SS_SWIM, #{ max: 40 }); }
//     fn init() { super::init(); init_skill_raise(); }
//
// A hook allows with `true` or `()`, and refuses with `false` or a text.

import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;
import "/std/guild/facts" as facts;
import "/std/money" as money;
import "/std/trade" as trade;

const LESSON_FACTS = #{ max: ["i64", "Fn"], cost: "i64", ability: "string", alias: "string", stat: "string", weight: "i64" };
const USUAL_LESSON = #{ max: 30, cost: 50, weight: 100 };

// The facts for each skill, as it was given.
static let lessons = mapping();

/// Teaches a skill, or each of an array. The facts are optional:
/// - `max`: the highest level that it teaches, or a function of the pupil that gives it; 30.
/// - `cost`: how dear it is, for the game's `training_price`; 50.
/// - `stat`, `weight`: no one learns past `weight` percent of that stat; 100.
/// - `ability`: words that follow "You improve your ability to".
/// - `alias`: another name that players may type.
/// `(name | array, map?) -> ()`
fn add_training(skill, facts) {
    let facts = facts ?? #{};
    let rules = game::rules();
    lists::check_facts("a lesson", facts, LESSON_FACTS);
    lists::check_range("the max of a lesson", if type_of(facts.max) == "i64" { facts.max }, 0, 100);
    lists::check_range("the cost of a lesson", facts.cost, 0, 1000000);
    lists::check_range("the weight of a lesson's stat", facts.weight, 1, 10000);
    if facts.stat != () && rules.find_stat(facts.stat) == () && facts.stat !in SS_STATS && !rules.is_guild_kind(facts.stat) {
        throw rules.explain_no_stat(facts.stat);
    }
    for one in as_array(skill) {
        if type_of(one) != "string" {
            throw `a skill is a text such as SS_DEFENCE, not ${inspect(one)}`;
        }
        if rules.find_skill(one) == () && !rules.is_standard_skill(one) && !standard::is_example(this) {
            throw rules.explain_no_skill(one);
        }
        this.lessons[one] = USUAL_LESSON + facts;
    }
}

/// `add_training`, with CD's arguments. One that is 0, "" or left out is as usual.
/// `(name | array, string | array | flag?, name | flag?, int?, int | function?, name | int?, int?) -> ()`
fn sk_add_train(skill, ability, name, cost, max, stat, weight) {
    let given = #{ ability: as_array(ability).get(0), alias: name, cost: cost, max: max, weight: weight };
    if weight !in [(), 0] {
        given.stat = stat;
    }
    add_training(skill, given.filter(|fact, value| value !in [(), 0, ""]));
}

/// Offers `this_player()` the verbs `learn`, `improve` and `train`. Call it from `init`.
/// `() -> ()`
fn init_skill_raise() {
    for verb in ["learn", "improve", "train"] {
        add_action(sk_improve, verb);
    }
}

/// The names of the skills that it teaches. One that the game lacks is left out.
/// `() -> array`
fn sk_query_train() {
    let rules = game::rules();
    this.lessons.keys().map(|skill| rules.skill_name(skill)) - [()]
}

/// Formula: the highest level of a skill that it teaches to `this_player()`, or 0.
/// `(name) -> int`
fn sk_query_max(skill) {
    let most = lesson_for(skill)?.max ?? 0;
    if type_of(most) == "Fn" { most.call(this_player()) } else { most }
}

/// Formula: the price of raising a skill from one level to another.
/// `(name, int, int) -> int`
fn sk_cost(skill, from, to) {
    let factor = lesson_for(skill)?.cost ?? 0;
    let price = |level| lists::whole("training_price", game::rules().training_price(skill, level, factor));
    if factor == 0 { 0 } else { max(price.call(to) - price.call(from), 0) }
}

/// Define this to choose who may train at all.
/// `(object) -> bool | string?`
fn sk_hook_allow_train(who) {}

/// Define this to choose who may train a skill to that level.
/// `(object, name, int) -> bool | string?`
fn sk_hook_allow_train_skill(who, skill, level) {}

/// Tells of a lesson that `this_player()` has had and paid for. Define it to use your own words.
/// `(name, int, int) -> ()`
fn sk_hook_raise_rank(skill, level, price) {
    let ability = lesson_for(skill).ability;
    let what = if ability == () { `${skill} skill` } else { "ability to " + ability };
    write(`You ${if price > 0 { "pay " + money::in_words(price) + " and " } else { "" }}improve your ${what}, to level ${level}.` + "\n");
    this_player().act_except(this_player(), "{improve} {their} {1}.", what);
}

/// The command: nothing lists the lessons, and "<skill> [<levels> | max]" buys some.
fn sk_improve(arg) {
    let who = this_player();
    let why = facts::refusal("sk_hook_allow_train", sk_hook_allow_train(who), "You may not train here.");
    if why != () {
        return notify_fail(why);
    }
    let phrase = (arg ?? "").to_lower().split().join(" ");
    if phrase in ["", "list", "all"] {
        who.more(describe_lessons(who));
        return true;
    }
    let order = read_order(phrase);
    if order == () {
        return notify_fail(`That is not taught here. Type "${query_verb() ?? "learn"}" for the list.` + "\n", 0);
    }
    why = trade::attempt(|| teach(who, order.skill, order.steps));
    if why != () {
        write(as_line(why));
    }
    true
}

private fn lesson_for(skill) {
    let rules = game::rules();
    let name = rules.skill_name(skill);
    let key = this.lessons.keys().find(|key| name != () && rules.skill_name(key) == name);
    if key != () { this.lessons[key] }
}

// #{ skill, steps }, where `steps` may be "max"; or () if it names no lesson.
private fn read_order(phrase) {
    let named = |text| sk_query_train().find(|skill| text in [skill.to_lower(), lesson_for(skill).alias?.to_lower()]);
    if named.call(phrase) != () {
        return #{ skill: named.call(phrase), steps: 1 };
    }
    let words = phrase.split();
    let last = words.pop();
    let skill = named.call(words.join(" "));
    let number = sscanf(last, "%d%s");
    let steps = if last == "max" { last } else if number.len() > 0 && number.get(1) in [(), ""] { number[0] };
    if skill != () && steps != () { #{ skill: skill, steps: steps } }
}

private fn teach(who, skill, steps) {
    let level = who.query_base_skill(skill);
    let why = if who.query_attack() != () {
        "You cannot train in the middle of a fight."
    } else if steps != "max" && steps < 1 {
        "Learn at least one level."
    } else {
        obstacle(who, skill, level + 1)
    };
    if why != () {
        trade::call_off(why);
    }
    let goal = level + 1;
    let purse = money::worth(who);
    while obstacle(who, skill, goal + 1) == () && if steps == "max" { price_of(skill, level, goal + 1) <= purse } else { goal - level < steps } {
        goal += 1;
    }
    let price = price_of(skill, level, goal);
    if price > 0 {
        trade::charge(who, price);
    }
    who.set_skill(skill, goal);
    sk_hook_raise_rank(skill, goal, price);
}

// Why they cannot learn that level, or ().
private fn obstacle(who, skill, level) {
    if level > highest(skill) {
        return `You can learn no more of ${skill} here.`;
    }
    let lesson = lesson_for(skill);
    if lesson.stat != () && level * 100 > lesson.weight * who.query_task_level(lesson.stat) {
        let rules = game::rules();
        let lack = rules.find_stat(lesson.stat)?.name ?? if rules.is_guild_kind(lesson.stat) { "standing" } else { "experience" };
        return `You need more ${lack} to learn more of ${skill}.`;
    }
    facts::refusal("sk_hook_allow_train_skill", sk_hook_allow_train_skill(who, skill, level), `You may not learn more of ${skill} here.`)
}

private fn describe_lessons(who) {
    let skills = sk_query_train();
    if skills.is_empty() {
        return "Nothing is taught here.";
    }
    let width = skills.reduce(|widest, skill| max(widest, skill.len()), "Skill".len());
    let rows = skills.map(|skill| {
        let level = who.query_base_skill(skill);
        let next = if obstacle(who, skill, level + 1) == () { money::in_words(price_of(skill, level, level + 1)) } else { "-" };
        sprintf("%-*s  %5d  %4d  %s\n", width, capitalize(skill), level, highest(skill), next)
    });
    sprintf("%-*s  Yours  Most  Next level\n", width, "Skill") + rows.join("")
        + "Type \"learn <skill>\", \"learn <skill> <levels>\" or \"learn <skill> max\"."
}

private fn highest(skill) {
    min(facts::whole("what sk_query_max gives", sk_query_max(skill), 0, 1000000), 100)
}

private fn price_of(skill, from, to) {
    facts::whole("what sk_cost gives", sk_cost(skill, from, to), 0, 1_000_000_000_000)
}
