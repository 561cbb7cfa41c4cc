// Moves liquids between vessels, sources and drinkers, for commands and recipes. A source is a
// room or a thing with OBJ_I_CONTAIN_WATER.
//
//     let refusal = load_object("/std/liquid/flow").fill(bucket, well);

inherit "/std/prelude/crafts";
import "/std/paths" as paths;

const WATER = "/std/liquid/water";
const ENDLESS = 1_000_000_000_000;

/// The millilitres in a vessel or a source, and 0 for anything else.
/// `(object) -> int`
fn amount_in(ob) {
    if is_vessel(ob) {
        return ob.query_liquid_amount();
    }
    let amount = ob.query_prop(OBJ_I_CONTAIN_WATER);
    if amount in [true, -1] { ENDLESS } else if type_of(amount) == "i64" { max(amount, 0) } else { 0 }
}

/// The path of the liquid that a vessel or a source has, or `()`.
/// `(object) -> name?`
fn liquid_in(ob) {
    if is_vessel(ob) {
        ob.query_liquid()
    } else if amount_in(ob) > 0 {
        paths::script_path(ob.query_prop(OBJ_S_LIQUID) ?? WATER, ob)
    }
}

/// Takes that many millilitres out of a vessel or a source, or all that it has.
/// `(object, int) -> ()`
fn draw(ob, millilitres) {
    let amount = amount_in(ob);
    let left = max(amount - millilitres, 0);
    if is_vessel(ob) {
        ob.set_liquid(ob.query_liquid(), left);
    } else if amount != ENDLESS {
        ob.add_prop(OBJ_I_CONTAIN_WATER, left);
    }
}

/// The vessels and sources that a living can reach, what it carries first. Some may be empty.
fn holders_near(actor) {
    let room = environment(actor);
    let around = if can_see(actor) { visible(all_inventory(room) - all_livings(room)) + [room] } else { [] };
    (visible(all_inventory(actor)) + around).filter(|ob| is_vessel(ob) || ob.query_prop(OBJ_I_CONTAIN_WATER) !in [(), false])
}

/// Those near a living that have the liquid at that path, the ones with no end first.
fn find_supplies(actor, liquid) {
    let supplies = holders_near(actor).filter(|ob| liquid_in(ob) == liquid);
    let endless = supplies.filter(|ob| amount_in(ob) == ENDLESS);
    endless + (supplies - endless)
}

/// The vessel or source near `this_player()`, other than `besides`, that a phrase names by itself or by its liquid; or `()`.
/// One that has something comes first. With no phrase it is one that they do not carry.
fn find_source(phrase, besides) {
    let actor = this_player();
    let room = environment(actor);
    let all = holders_near(actor) - [besides];
    let wet = all.filter(|ob| amount_in(ob) > 0);
    if phrase == () {
        let around = wet.filter(|ob| environment(ob) != actor);
        return around.find(|ob| !is_vessel(ob)) ?? around.find(|ob| ob.query_prop(OBJ_M_NO_GET) !in [(), false]);
    }
    let words = (phrase.to_lower().split() - ["the", "some"]).join(" ");
    let names = room.query_prop(ROOM_AS_SOURCE);
    let named = match_items(phrase, all - [room]).get(0)?.get(0);
    // "second flask" counts the empty ones too, so only a phrase that fits one alone may pass it over.
    let may_prefer = named != () && !match_items(phrase, [named]).is_empty();
    (if may_prefer { match_items(phrase, wet - [room]).get(0)?.get(0) }) ?? named
        ?? wet.find(|ob| words in kind_in(ob).query_names().map(|name| strip_colour(name).to_lower()))
        ?? if room in all && (if names == () { room.has_cmd_item("examine", words) } else { words in as_array(names) }) { room }
}

/// Has `this_player()` put as much as fits from a vessel or a source into a vessel. It gives `true`, or the text of a refusal.
/// `(object, object) -> bool | string`
fn fill(vessel, source) {
    let actor = this_player();
    let liquid = liquid_in(source);
    if liquid == () {
        return describe_dry(source);
    }
    let room = vessel.query_room_for(liquid);
    if room == 0 {
        let is_other = vessel.query_liquid() !in [(), liquid];
        return if is_other { `Empty ${vessel.query_the_name()} first.` } else { `${capitalize(vessel.query_the_name())} is full.` };
    }
    let amount = min(room, amount_in(source));
    if environment(vessel) == actor && actor.reserve_load(source, amount, 0) != MOVE_OK {
        return `You could not carry ${vessel.query_the_name()} with that much in it.`;
    }
    if is_vessel(source) {
        actor.act(if amount < room { "{pour} {2} into {1}." } else { "{fill} {1} from {2}." }, vessel, source);
    } else {
        actor.act(if amount < room { "{draw} the last of the {2} into {1}." } else { "{fill} {1} with {2}." }, vessel, kind_in(source).query_name());
    }
    draw(source, amount);
    vessel.set_liquid(liquid, vessel.query_liquid_amount() + amount);
    true
}

/// Has `this_player()` pour away all that is in a vessel. It gives `true`, or the text of a refusal.
/// `(object) -> bool | string`
fn pour_out(vessel) {
    if amount_in(vessel) == 0 {
        return describe_dry(vessel);
    }
    this_player().act("{empty} {1}.", vessel);
    vessel.set_liquid(());
    true
}

/// Has `this_player()` drink one draught from a vessel or a source. It gives `true`, or the text of a refusal.
/// `(object) -> bool | string`
fn drink_from(source) {
    let drinker = this_player();
    if amount_in(source) == 0 {
        return describe_dry(source);
    }
    let liquid = kind_in(source);
    let amount = min(liquid.query_draught(), amount_in(source));
    let refusal = liquid.query_refusal(drinker, amount);
    if refusal != () {
        return refusal;
    }
    if is_vessel(source) {
        drinker.act(if amount == amount_in(source) { "{drain} {1}." } else { "{drink} from {1}." }, source);
    } else {
        drinker.act("{drink} some {1}.", liquid.query_name());
    }
    draw(source, amount);
    liquid.affect(drinker, amount);
    true
}

private fn kind_in(ob) {
    let liquid = load_object(liquid_in(ob));
    if !inherits(liquid, "/std/liquid") || liquid.query_name() == () {
        throw `${file_name(ob)} has ${liquid_in(ob)}, which is no liquid: it must inherit /std/liquid, and have a name`;
    }
    liquid
}

private fn describe_dry(ob) {
    if is_vessel(ob) { `There is nothing in ${ob.query_the_name()}.` } else { "It has run dry." }
}

private fn is_vessel(ob) {
    inherits(ob, "/std/vessel")
}
