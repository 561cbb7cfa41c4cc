// The part of /std/recipe that says what it takes, and finds that around a crafter.
//
//     add_ingredient("./leaf", 2);
//     add_ingredient("/std/liquid/water", 250);
//     add_tool(|thing| thing.id("knife"), "knife");
//     set_place("./kitchen", "in the kitchen");
//
// A thing serves one need only, tools first and then in the order given, so name the choosier need first.

import "/std/paths" as paths;
import "./goods" as goods;

const FLOW = "/std/liquid/flow";

// Each is #{ wanted, count, words, is_liquid }.
static let ingredients = [];
static let tools = [];
static let place = ();

/// Has it use up `count` things, or one, that the crafter carries. `wanted` is the path of a file that they are or inherit,
/// or a function `(thing)`. `words` name one, and are optional with a path. Of a liquid, `count` is in millilitres.
/// `(name | function, int?, name?) -> ()`
protected fn add_ingredient(wanted, count, words) {
    let need = need_of(wanted, count, words);
    if need.is_liquid && this.ingredients.some(|other| other.is_liquid && other.wanted == need.wanted) {
        throw `${need.wanted} is an ingredient already`;
    }
    this.ingredients.push(need);
}

/// Has it need a thing that is carried or in the room, is not broken, and is not used up. It is named as an ingredient is.
/// `(name | function, name?) -> ()`
protected fn add_tool(wanted, words) {
    let need = need_of(wanted, 1, words);
    if need.is_liquid {
        throw `${need.wanted} is a liquid, which can be an ingredient but no tool`;
    }
    // A vessel serves full or empty, so it is not named as "an empty kettle".
    if need.words == () && inherits(load_object(need.wanted), "/std/vessel") {
        need.words = load_object(need.wanted).plain_short();
    }
    this.tools.push(need);
}

/// Has it work only in a room that is or inherits the file at the path `wanted`, or for which the function
/// `wanted(room)` is `true`. `words` say where, as "in a kitchen" does.
/// `(name | function, string) -> ()`
protected fn set_place(wanted, words) {
    if type_of(words) != "string" {
        throw `a recipe's place needs words such as "in a kitchen", not ${inspect(words)}`;
    }
    this.place = #{ wanted: if type_of(wanted) == "Fn" { wanted } else { paths::existing_script(wanted) }, words: words };
}

/// For /std/recipe: `#{ wanted, count, words, is_liquid }`, checked.
protected fn need_of(wanted, count, words) {
    let is_test = type_of(wanted) == "Fn";
    if type_of(words) != "string" && (is_test || words != ()) {
        throw `give the words for one such thing, as "knife" is, not ${inspect(words)}`;
    }
    let wanted = if is_test { wanted } else { paths::existing_script(wanted) };
    let is_liquid = !is_test && inherits(load_object(wanted), "/std/liquid");
    if is_liquid && count == () {
        throw `say how many millilitres of ${wanted}`;
    }
    #{ wanted: wanted, count: goods::checked_count(count), words: words, is_liquid: is_liquid }
}

/// For /std/recipe: so much of what a need wants, in words.
protected fn describe_need(need, count) {
    if need.is_liquid {
        `${count} ml of ${need.words ?? load_object(need.wanted).query_name()}`
    } else if need.words == () {
        goods::describe(need.wanted, count)
    } else if count == 1 {
        with_article(need.words)
    } else {
        `${number_word(count)} ${pluralize(need.words)}`
    }
}

/// For /std/recipe: `[heading, text]` pairs for all that it takes.
protected fn list_needs() {
    let listed = |needs| if !needs.is_empty() { and_list(needs.map(|need| describe_need(need, need.count))) };
    [["Takes", listed.call(this.ingredients)], ["Tools", listed.call(this.tools)], ["Place", this.place?.words]]
}

/// For /std/recipe: `#{ tools, used, refusal }`. `used` has `#{ from, count, is_liquid }` for each thing that gives something up.
protected nomask fn gather(crafter) {
    let room = environment(crafter);
    if this.place != () && !fits(this.place, room) {
        return #{ refusal: `You can do that only ${this.place.words}.` };
    }
    let carried = visible(all_inventory(crafter)).filter(|thing| !living(thing));
    let spare = carried.filter(is_spare);
    // What could not be an ingredient is the better tool.
    let at_hand = visible(all_inventory(room) - all_livings(room)) + (carried - spare) + spare;
    let found = #{ tools: [], used: [] };
    let lacking = [];
    for need in this.tools {
        let tool = (at_hand - found.tools).find(|thing| as_flag(thing.query_prop(OBJ_I_BROKEN)) != true && fits(need, thing));
        if tool == () { lacking.push(describe_need(need, 1)); } else { found.tools.push(tool); }
    }
    for need in this.ingredients {
        let stock = if need.is_liquid { load_object(FLOW).find_supplies(crafter, need.wanted) } else { (spare - found.tools).filter(|thing| fits(need, thing)) };
        let wanted = need.count;
        for from in stock {
            let count = min(wanted, if need.is_liquid { load_object(FLOW).amount_in(from) } else { units_left(from, found.used) });
            if count > 0 {
                found.used.push(#{ from: from, count: count, is_liquid: need.is_liquid });
                wanted -= count;
            }
            if wanted == 0 { break; }
        }
        if wanted > 0 {
            lacking.push(describe_need(need, wanted));
        }
    }
    if !lacking.is_empty() {
        found.refusal = `You lack ${and_list(lacking)}.` + if this.ingredients.some(|need| is_held_back(need, carried - spare - found.tools)) {
            " What you keep, have in use or have filled is not used up."
        } else {
            ""
        };
    }
    found
}

/// For /std/recipe: uses up what `gather` found.
protected nomask fn use_up(used) {
    for part in used {
        if part.is_liquid {
            load_object(FLOW).draw(part.from, part.count);
        } else if inherits(part.from, "/std/heap") {
            part.from.set_heap_size(part.from.num_heap() - part.count);
        } else if part.from != () {
            destruct(part.from);
        }
    }
}

private fn fits(need, thing) {
    let wanted = need.wanted;
    if type_of(wanted) == "Fn" { bystander(|| wanted.call(thing)) == true } else { inherits(thing, wanted) }
}

private fn is_spare(thing) {
    thing.query_keep() != true && (thing.query_wielded() ?? thing.query_worn() ?? thing.query_held()) == ()
        && all_inventory(thing).is_empty() && !(inherits(thing, "/std/vessel") && thing.query_liquid() != ())
}

private fn is_held_back(need, things) {
    !need.is_liquid && things.some(|thing| fits(need, thing))
}

private fn units_left(thing, used) {
    used.filter(|part| part.from == thing).reduce(|left, part| left - part.count, thing.num_heap() ?? 1)
}
