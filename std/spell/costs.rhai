// The part of /std/spell that takes vitals and ingredients, and has the caster wait before the next time.
//
//     set_spell_mana(10);
//     set_spell_cost("fatigue", 5);
//     add_spell_ingredient("feather", 2);
//     set_spell_cooldown(60);
//
// All is taken at the end of the casting, whether or not the task succeeds. One that is broken off costs nothing.

inherit "./facts";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;

const YEAR = 365 * 86400;

static let costs = #{};
static let ingredients = #{};
static let cooldown = 0;
static let cooldown_name = ();

/// Sets the points that it takes of one of the game's vitals. Call it once for each. It never takes the last hit point.
/// `(name, int) -> ()`
protected fn set_spell_cost(vital, points) {
    check_whole("the cost of a spell", points, 0, 1000000000);
    if game::rules().find_vital(vital) != () {
        this.costs[vital] = points;
    } else if !standard::is_example(this) {
        throw game::rules().explain_no_vital(vital);
    }
}

/// Sets the mana that it takes.
/// `(int) -> ()`
protected fn set_spell_mana(points) {
    set_spell_cost("mana", points);
}

/// The points that it takes of each vital, as a map.
fn query_spell_costs() {
    this.costs.filter(|vital, points| points > 0)
}

/// Has it use up one thing that answers to that name, or `count` of them. The caster must carry them loose.
/// What is in use, marked with `keep`, or holds other things is spared.
/// `(name, int?) -> ()`
protected fn add_spell_ingredient(name, count) {
    lists::check_name("spell's ingredient", name);
    check_whole("the number of an ingredient", count ?? 1, 1, 1000000);
    this.ingredients[name] = (this.ingredients[name] ?? 0) + (count ?? 1);
}

/// How many it uses up of each name, as a map.
fn query_spell_ingredients() { this.ingredients }

/// Sets the seconds until a caster can use it again. Spells that give the same `name` share one wait.
/// `(int, name?) -> ()`
protected fn set_spell_cooldown(seconds, name) {
    check_whole("the cooldown of a spell in seconds", seconds, 0, YEAR);
    if name != () {
        lists::check_name("cooldown", name);
    }
    this.cooldown = seconds;
    this.cooldown_name = name;
}

/// The seconds until a caster can use it again.
fn query_spell_cooldown() { this.cooldown }

/// The seconds that this caster has still to wait.
/// `(object) -> int`
fn query_spell_wait(caster) {
    caster.query_cooldown(this.cooldown_name ?? query_spell_name()) ?? 0
}

/// For /std/spell: the refusal for one who must still wait, or `()`.
protected fn cooldown_objection(caster) {
    let wait = query_spell_wait(caster);
    if wait > 0 { `You can ${if query_spell_mundane() { "" } else { "cast " }}${spoken_name()} again in ${describe_wait(wait)}.` }
}

/// For /std/spell: has the caster wait.
protected fn start_cooldown(caster) {
    if this.cooldown > 0 {
        caster.set_cooldown(this.cooldown_name ?? query_spell_name(), this.cooldown);
    }
}

/// For /std/spell: the refusal for one who cannot pay, or `()`.
protected fn cost_objection(caster) {
    for vital in this.costs.keys() {
        let spare = caster.query_vital(vital) - if vital == "hp" { 1 } else { 0 };
        if spare < this.costs[vital] {
            return `That takes ${describe_cost(vital)}, and you have only ${max(spare, 0)} to spend.`;
        }
    }
    let lacking = gather_ingredients(caster).lacking;
    if !lacking.is_empty() { `You need ${and_list(lacking.map(describe_ingredient))} to spare for that.` }
}

/// For /std/spell: takes the vitals and the ingredients.
protected fn pay_costs(caster) {
    for vital in this.costs.keys() {
        caster.add_vital(vital, -this.costs[vital]);
    }
    let taken = gather_ingredients(caster).taken;
    for thing in taken.keys() {
        if inherits(thing, "/std/heap") { thing.set_heap_size(thing.num_heap() - taken[thing]) } else { destruct(thing) };
    }
}

/// For /std/spell: each cost in words, as in ["10 mana", "two feathers"].
protected fn describe_costs() {
    query_spell_costs().keys().map(describe_cost) + this.ingredients.keys().map(describe_ingredient)
}

/// For /std/spell: a length of time in words, rounded up.
protected fn describe_wait(seconds) {
    let unit = [["day", 86400], ["hour", 3600], ["minute", 60]].find(|unit| seconds >= 2 * unit[1]) ?? ["second", 1];
    let count = (seconds.to_float() / unit[1]).ceiling().to_int();
    `${count} ${unit[0]}${if count == 1 { "" } else { "s" }}`
}

// `taken` has the units of each thing, so that one with two names does not count twice.
private fn gather_ingredients(caster) {
    let found = #{ taken: mapping(), lacking: [] };
    let loose = if this.ingredients.is_empty() { [] } else { visible(all_inventory(caster) - caster.query_equipment(), caster) };
    for name in this.ingredients.keys() {
        let wanted = this.ingredients[name];
        for thing in loose.filter(|thing| name in (thing.query_names() ?? []) && can_be_spared(thing)) {
            let before = found.taken[thing] ?? 0;
            let units = min((thing.num_heap() ?? 1) - before, wanted);
            if units > 0 {
                found.taken[thing] = before + units;
                wanted -= units;
            }
        }
        if wanted > 0 {
            found.lacking.push(name);
        }
    }
    found
}

private fn can_be_spared(thing) {
    !living(thing) && thing.query_keep() != true && all_inventory(thing).is_empty()
}

private fn describe_cost(vital) {
    `${this.costs[vital]} ${game::rules().find_vital(vital)?.label ?? vital}`
}

private fn describe_ingredient(name) {
    let count = this.ingredients[name];
    if count == 1 { with_article(name) } else { `${number_word(count)} ${pluralize(name)}` }
}

private fn check_whole(what, number, least, most) {
    if type_of(number) != "i64" || number < least || number > most {
        throw `${what} is a whole number from ${least} to ${most}, not ${inspect(number)}`;
    }
}
