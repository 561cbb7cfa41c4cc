// How to make something. It is used as its blueprint. `man crafts` has the whole of it.
//
//     inherit "/std/recipe";
//
//     fn create_recipe() {
//         set_name("mint tea");
//         add_ingredient("./mint", 2);
//         add_ingredient("/std/liquid/water", 250);
//         add_tool("./kettle");
//         set_skill("cooking", #{ difficulty: TASK_SIMPLE });
//         set_time(20);
//         add_product("./tea", 250);
//     }
//
// Players `craft` it where a room or a thing has it in OBJ_AS_RECIPES, and anywhere after `teach`.
// Nothing is used up until the work is done, and then only if the pools pay for all the products.

inherit "./recipe/needs";
import "/std/game/current" as game;
import "/std/game/lists" as lists;
import "/std/game/standard" as standard;
import "/std/trade" as trade;
import "./recipe/goods" as goods;

const BOOK = "/std/recipe/book";
const SKILL_FACTS = #{ least: "i64", difficulty: "i64", helped_by: "array", spoils: "bool" };
const WORD_FACTS = #{ doing: "string", begin: "string", succeed: "string", fail: "string" };

static let name = ();
static let products = [];
static let seconds = 5;
static let skill = ();
static let words = #{};
static let finish = ();

protected nomask fn create() {
    create_recipe();
    // With neither it is a file for recipes to inherit.
    if (this.name == ()) != this.products.is_empty() {
        throw `a recipe needs a name and a product, as in set_name("torch") and add_product("./torch")`;
    }
}

/// Define this to set the recipe up.
/// `() -> ()`
protected fn create_recipe() {}

/// Sets what players type after `craft`.
/// `(name) -> ()`
protected fn set_name(name) {
    lists::check_name("recipe", name);
    this.name = name;
}

/// What players type after `craft`.
fn query_name() {
    this.name
}

/// Has it make `count` things of that file, or one. Of a liquid it makes `count` millilitres, which need a vessel.
/// `(name, int?) -> ()`
protected fn add_product(path, count) {
    if type_of(path) != "string" {
        throw `a product is named by its path, not by ${inspect(path)}`;
    }
    this.products.push(need_of(path, count));
}

/// Sets how many seconds the work takes; 5 unless set.
/// `(number) -> ()`
protected fn set_time(seconds) {
    lists::check_range("the time of a recipe in seconds", seconds ?? "nothing", 0, 86400);
    this.seconds = seconds;
}

/// Names the skill that each try practises. The facts are optional:
/// - `least`: the level below which no one can try.
/// - `difficulty`: as for `resolve_task`, such as TASK_SIMPLE. Without it the work never fails.
/// - `helped_by`: more entries for the task's list, such as `[SKILL_WEIGHT, 50, TS_DEX]`.
/// - `spoils`: `false` if a failure leaves the ingredients.
/// `(name, map?) -> ()`
protected fn set_skill(skill, facts) {
    lists::check_facts("a recipe's skill", facts ?? #{}, SKILL_FACTS);
    lists::check_range("the least skill", facts?.least, 0, 100);
    lists::check_range("a difficulty", facts?.difficulty, 0, 100000);
    if game::rules().find_skill(skill) != () {
        this.skill = #{ name: skill, least: 0, helped_by: [], spoils: true } + (facts ?? #{});
    } else if !standard::is_example(this) {
        throw game::rules().explain_no_skill(skill);
    }
}

/// Rewords the work. `doing` follows "You stop". `begin`, `succeed` and `fail` are templates for the
/// crafter's `act`, in which `{1}` is the products in words.
/// `(map) -> ()`
protected fn set_words(words) {
    lists::check_facts("a recipe's wording", words, WORD_FACTS);
    this.words = words;
}

/// Sets a function `(crafter, things, margin)` that is called with the new things before they are handed over.
/// `margin` is what `resolve_task` gave, or 0 with no difficulty. If it fails, nothing is made or used up.
/// `(function) -> ()`
protected fn set_finish(finish) {
    if type_of(finish) != "Fn" {
        throw `set_finish wants a function (crafter, things, margin), not ${inspect(finish)}`;
    }
    this.finish = finish;
}

/// Has a living know it from now on, wherever they are, and tells whether that is news.
/// `(object) -> bool`
fn teach(who) {
    !is_known_by(who) && who.set_bit("recipe:" + MASTER) == true
}

/// Has a living forget it.
/// `(object) -> ()`
fn unteach(who) {
    let learnt = load_object(BOOK).learnt_by(who);
    for bit in learnt.keys().filter(|bit| learnt[bit] == MASTER) {
        who.clear_bit(bit);
    }
}

/// Whether a living has been taught it.
/// `(object) -> bool`
fn is_known_by(who) {
    MASTER in load_object(BOOK).learnt_by(who).values()
}

/// Why `crafter` cannot begin on it here and now, or `()`. The pools are not asked.
/// `(object) -> string?`
fn query_refusal(crafter) {
    if !can_see(crafter) {
        "It is too dark for such work."
    } else if this.skill != () && crafter.query_skill(this.skill.name) < this.skill.least {
        `That takes a skill of ${this.skill.least} in ${skill_name()}.`
    } else {
        gather(crafter).refusal
    }
}

/// What `recipes` shows of it to `crafter`.
/// `(object) -> string`
fn describe_for(crafter) {
    let skill = if this.skill != () { skill_name() + if this.skill.least > 0 { `, at least ${this.skill.least}` } else { "" } };
    let time = `${this.seconds} second${if this.seconds == 1 { "" } else { "s" }}`;
    let rows = [["Makes", describe_products()]] + list_needs() + [["Skill", skill], ["Time", time]];
    colour("bold", capitalize(this.name)) + "\n"
        + rows.filter(|row| row[1] != ()).map(|row| sprintf("  %-6s %s\n", row[0], row[1])).join("")
        + as_line(query_refusal(crafter) ?? try_out(crafter) ?? "You have all that it takes.")
}

/// Has `crafter` set to work, whether or not they know it. It gives `true`, or the text of a refusal.
/// `(object) -> bool | string`
fn craft(crafter) {
    // A rehearsal, so that no one works for what could not be made.
    let refusal = query_refusal(crafter) ?? try_out(crafter);
    if refusal != () {
        return refusal;
    }
    let doing = this.words.doing ?? "making " + describe_products();
    let answer = crafter.start_activity(#{ doing: doing, seconds: this.seconds, done: || finish_work(crafter) });
    if answer == true {
        crafter.act(this.words.begin ?? "{start} making {1}.", describe_products());
    }
    answer
}

private fn finish_work(crafter) {
    let refusal = query_refusal(crafter) ?? try_out(crafter) ?? trade::attempt(|| work(crafter));
    if refusal != () {
        tell_object(crafter, `${refusal} Nothing is used up.` + "\n");
    }
}

private fn work(crafter) {
    let skill = this.skill;
    let margin = if skill?.difficulty != () { crafter.resolve_task(skill.difficulty, [skill.name] + skill.helped_by) };
    if margin != () && margin <= 0 {
        crafter.act(this.words.fail ?? if skill.spoils { "{fail} to make {1}, and the materials are spoilt." } else { "{fail} to make {1}." }, describe_products());
        if skill.spoils {
            use_up(gather(crafter).used);
        }
    } else {
        crafter.act(this.words.succeed ?? "{make} {1}.", describe_products());
        let things = transform(crafter);
        let finish = this.finish;
        if finish != () {
            finish.call(crafter, things, margin ?? 0);
        }
        hand_over(crafter, things - [()]);
    }
    if skill != () {
        crafter.practise_skill(skill.name);
    }
}

// Why the products cannot be made, or (). It changes nothing.
private fn try_out(crafter) {
    let outcome = trade::rehearse(|| { transform(crafter); true });
    if outcome != true { outcome }
}

// The ingredients go first, so that their resources can pay for the products.
private fn transform(crafter) {
    let found = gather(crafter);
    use_up(found.used);
    let things = [];
    for product in this.products {
        if product.is_liquid {
            bottle(product, found.tools + visible(all_inventory(crafter)));
        } else {
            things += goods::make(product.wanted, product.count);
        }
    }
    things
}

private fn bottle(product, things) {
    let vessel = things.find(|thing| inherits(thing, "/std/vessel") && thing.query_room_for(product.wanted) >= product.count);
    if vessel == () {
        trade::call_off(`You have nothing to hold ${describe_need(product, product.count)}.`);
    }
    vessel.set_liquid(product.wanted, vessel.query_liquid_amount() + product.count);
    cover(vessel);
}

private fn hand_over(crafter, things) {
    let left = [];
    for thing in things {
        // Or a crash could take the product and leave the ingredients used up.
        cover(thing);
        if thing.move(crafter) != MOVE_OK {
            left.push(thing);
        }
    }
    if !left.is_empty() {
        tell_object(crafter, `You leave ${describe_things(left)} here.` + "\n");
        call_other(left, "move", environment(crafter), true);
    }
}

private fn describe_products() {
    and_list(this.products.map(|product| describe_need(product, product.count)))
}

private fn skill_name() {
    game::rules().find_skill(this.skill.name)?.name ?? this.skill.name
}
