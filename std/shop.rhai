// A room where players `list`, `show`, `buy`, `value` and `sell`.
//
//     inherit "/std/shop";
//
//     fn create_room() {
//         set_short("The chandler's");
//         add_ware("./torch");
//     }
//
//     fn prevent_sell(thing) {
//         if inherits(thing, "/std/weapon") { "The chandler has no use for weapons.\n" }
//     }
//
// `prevent_sell(thing)` and `prevent_buy(thing)` are optional, and are named for what the customer does.
// They block with `true` or a text, and let pass with `false` or ().
//
// "second scroll" counts down the list, "#2" is its second line, and "3 nuts" is part of a heap, at its share of the price.
//
// A ware is cloned as it is bought, and is sold out while CRP cannot pay for it. The coins that come in are
// destructed, and so are the goods, unless it has a store for them: see ./shop/store. Prices follow from
// a thing's value and the customer's SS_TRADING, as /std/trade tells.
//
// One room may inherit several of /std/shop, /std/pub, /std/smith and /std/bank. If it
// defines `init`, that must call `super::init()`. See /doc/examples/shop/stall.

inherit "/std/room";
inherit "./shop/store";
import "./answers" as answers;
import "./money" as money;
import "./shop/orders" as orders;
import "./trade" as trade;

const MOST_BOUGHT_AT_ONCE = 20;

// The paths of the wares are the keys, so that a reload merges them.
static let wares = mapping();

/// Offers clones of the file at `path` for sale.
/// `(name) -> ()`
fn add_ware(path) {
    this.wares[resolve_path(path)] = true;
}

/// Stops offering them.
/// `(name) -> ()`
fn remove_ware(path) {
    this.wares.remove(resolve_path(path));
}

/// The room, and how to trade in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + `Here you can "list", "show", "buy", "value" and "sell".` + "\n"
}

/// Offers the shop's verbs.
protected fn init() {
    super::init();
    add_action(do_list, "list");
    add_action(do_show, "show");
    add_action(do_buy, "buy");
    add_action(do_value, "value");
    add_action(do_sell, "sell");
}

/// Define this to keep `this_player()` from buying a thing, with `true` or a text.
/// `(object) -> bool | string?`
protected fn prevent_buy(thing) {}

/// Define this to give what `this_player()` pays for a thing, or for a whole heap. `()` is the usual price.
/// `(object) -> int?`
protected fn query_buy_price(thing) {}

/// Define this to give what `this_player()` gets for a thing, or for a whole heap. `()` is the usual price.
/// `(object) -> int?`
protected fn query_sell_price(thing) {}

/// Define this to act when `this_player()` has done a deal. `verb` is "buy" or "sell", and `names` the goods in words.
/// `(name, string, int) -> ()`
protected fn traded(verb, names, price) {}

// Wares

private fn do_list() {
    if this.wares.is_empty() && stored_goods().is_empty() {
        return notify_fail("Nothing is for sale here, but you may sell.\n");
    }
    this_player().more("For sale:\n" + trade::price_list(list_lines(false)));
}

// The lines of the list, as ./shop/orders has them. An order needs their words, and their prices only to tell them apart.
private fn list_lines(is_for_order) {
    let stored = stored_goods();
    let line_for = |thing, name, units| #{
        name: name,
        price: if units != () && (!is_for_order || !stored.is_empty()) { price_of([thing, units]) },
        words: if is_for_order { orders::words_for(thing, name) },
        things: [],
    };
    let lines = this.wares.keys().map(|path| {
        with_sample(path, |ware| line_for.call(ware, at_most(2000, ware.query_art_name(), path), ware.num_heap() ?? 1) + #{ path: path })
            ?? bystander(|| line_for.call(load_object(path), with_article(at_most(2000, load_object(path).short(), path))))
    }) - [()];
    for thing in stored {
        let line = bystander(|| line_for.call(thing, thing.describe_units(1), 1));
        let at = lines.index_of(|other| other.name == line?.name && other.price == line?.price);
        if at >= 0 {
            lines[at].things.push(thing);
        } else if line != () {
            lines.push(line + #{ things: [thing] });
        }
    }
    lines
}

private fn do_show(phrase) {
    let order = find_order("show", phrase);
    if order == () {
        return false;
    }
    write(order.things.get(0).long(this_player()) ?? with_sample(order.path, |ware| at_most(262144, ware.long(this_player()) ?? "", order.path)));
}

// What lies in the store is sold before anything new is made.
private fn do_buy(phrase) {
    let order = find_order("buy", phrase);
    if order == () {
        return false;
    }
    let share = orders::from_store(order);
    let most = MOST_BOUGHT_AT_ONCE * order.units;
    // A bare plural means a whole heap, or all that the store has.
    let is_vague = order.count == () && order.units == 1 && order.things.is_empty() || phrase.to_lower() in ["all", "everything"];
    if is_vague || share.rest > most {
        return notify_fail(`Say how many you want, up to ${number_word(most)}.` + "\n");
    }
    let refusal = trade::attempt(|| hand_over(share.portions + make_wares(order.path, share.rest)));
    refusal == () || notify_fail(as_line(refusal))
}

private fn make_wares(path, units) {
    let portions = [];
    while units > 0 {
        let ware = clone(path) ?? trade::call_off("There are not that many in stock.");
        let size = max(ware.num_heap() ?? 1, 1);
        if size > units && !inherits(ware, "/std/heap") {
            trade::call_off(`Those are sold only ${number_word(size)} at a time.`);
        }
        portions.push([ware, min(size, units)]);
        units -= size;
    }
    portions
}

private fn hand_over(portions) {
    let customer = this_player();
    for portion in portions {
        let thing = portion[0];
        let vetoes = [answers::veto("OBJ_M_NO_BUY", as_flag(thing.query_prop(OBJ_M_NO_BUY))), answers::veto("prevent_buy", prevent_buy(thing))];
        for veto in vetoes - [false] {
            trade::call_off(if veto == true { `${capitalize(thing.query_the_name())} cannot be bought.` } else { veto });
        }
    }
    // Named and priced first, since a heap grows if it lands on its twin.
    let names = describe_things(portions);
    let price = portions.reduce(|sum, portion| sum + price_of(portion), 0);
    // The rest of a new heap goes back to CRP.
    for portion in portions.filter(|portion| environment(portion[0]) == () && portion[1] < (portion[0].num_heap() ?? 1)) {
        portion[0].set_heap_size(portion[1]);
    }
    trade::charge(customer, price);
    write(`You buy ${names} for ${money::in_words(price)}.` + "\n");
    customer.show_act("buys " + names);
    for portion in portions {
        cover(portion[0]);
    }
    for portion in portions {
        let thing = portion[0];
        let outcome = if portion[1] < (thing.num_heap() ?? 1) { thing.move_units(portion[1], customer) } else { thing.move(customer) };
        if outcome != MOVE_OK {
            trade::call_off(`You cannot carry ${names}, so you keep your money.`);
        }
    }
    traded("buy", names, price);
}

// What the phrase asks for, as ./shop/orders gives it. If there is none it says why, and gives ().
private fn find_order(verb, phrase) {
    let order = if phrase != () { orders::order_for(phrase, list_lines(true)) };
    if order == () {
        notify_fail(if phrase == () { `${capitalize(verb)} what?` } else { `Nothing like "${phrase}" is in stock.` } + " Try \"list\".\n");
    }
    order
}

// The answer to a question about a clone that is then unmade, or () if none can be had.
// One faulty ware does not close the shop.
private fn with_sample(path, question) {
    bystander(|| trade::rehearse(|| {
        let ware = clone(path);
        if ware != () { question.call(ware) }
    }))
}

// A sample lies nowhere, so the driver does not check its answers.
private fn at_most(bytes, text, path) {
    if type_of(text) != "string" || text.bytes() > bytes {
        throw `${path}.rhai: a ware's description must be a string of at most ${bytes} bytes`;
    }
    text
}

// What comes inside a ware is paid for too, or it could be sold at a profit.
private fn price_of(portion) {
    let ware = portion[0];
    let units = ware.num_heap() ?? 1;
    let own_price = checked_price("query_buy_price", query_buy_price(ware));
    if own_price != () {
        return (own_price * portion[1] + units - 1) / units;
    }
    let value = deep_inventory(ware).reduce(|sum, thing| sum + thing.query_value(), ware.query_value());
    trade::asking_price(if portion[1] == units { value } else { (value * portion[1] + units - 1) / units }, this_player())
}

private fn checked_price(hook, price) {
    if price != () && (type_of(price) != "i64" || price < 0) {
        throw `${hook} gave ${inspect(price)}; give a whole number from 0 up, or () for the usual price`;
    }
    price
}

// Customers' goods

private fn do_value(phrase) {
    let portions = saleable("value", phrase);
    if !portions.is_empty() {
        write(`You would get ${money::in_words(offer_for(portions))} for ${describe_things(portions)}.` + "\n");
    }
}

private fn do_sell(phrase) {
    let portions = saleable("sell", phrase);
    if !portions.is_empty() {
        // If the coins cannot be had while the goods are stored, the goods give up their resources.
        let is_stored = query_store_room() != () && trade::attempt(|| take_in(portions, true)) == ();
        let refusal = if !is_stored { trade::attempt(|| take_in(portions, false)) };
        refusal == () || notify_fail(as_line(refusal))
    }
}

// The goods go first, so that their resources can pay for the coins.
private fn take_in(portions, may_store) {
    let customer = this_player();
    let names = describe_things(portions);
    let price = offer_for(portions);
    for portion in portions {
        let thing = portion[0];
        if may_store && shelve(thing, portion[1]) {
            continue;
        }
        if inherits(thing, "/std/heap") { thing.set_heap_size(thing.num_heap() - portion[1]) } else { destruct(thing) };
    }
    trade::pay_out(customer, price);
    write(`You sell ${names} for ${money::in_words(price)}.` + "\n");
    customer.show_act("sells " + names);
    traded("sell", names, price);
}

// The `[thing, units]` pairs that the phrase means and the shop would take. It says why
// not of the others, unless the phrase is "all" and something is left.
private fn saleable(verb, phrase) {
    let named = match_items(phrase ?? "", all_inventory(this_player()) - (this_player().query_effects() ?? []));
    let is_several = named.len() > 1;
    let objections = named.map(|portion| if is_several { objection_among_many(verb, portion) } else { objection(verb, portion) });
    let accepted = named.filter(|portion, index| objections[index] == ());
    if phrase == () {
        write(`${capitalize(verb)} what?` + "\n");
    } else if named.is_empty() {
        write(`You have nothing like that to ${verb}.` + "\n");
    } else if accepted.is_empty() || phrase.to_lower() !in ["all", "everything"] {
        // Only the keys matter: one reason may fit many things.
        let reasons = mapping();
        for reason in objections - [()] {
            reasons[as_line(reason)] = true;
        }
        write(reasons.keys().join(""));
    }
    accepted
}

// A thing that cannot be judged is refused, and the others are sold.
private fn objection_among_many(verb, portion) {
    let answer = bystander(|| [objection(verb, portion)]);
    if answer == () { `You cannot sell ${portion[0].query_the_name()} here.` } else { answer[0] }
}

// Why the shop will not take a portion, or ().
private fn objection(verb, portion) {
    let thing = portion[0];
    let name = thing.query_the_name();
    let vetoes = [OBJ_M_NO_SELL, OBJ_M_NO_DROP].map(|prop| answers::veto(prop.to_upper(), as_flag(thing.query_prop(prop))));
    vetoes.push(answers::veto("prevent_sell", this.prevent_sell(thing)));
    let veto = vetoes.find(|veto| veto != false);
    if type_of(veto) == "string" {
        veto
    } else if veto == true || living(thing) || inherits(thing, "/std/coins") {
        `You cannot sell ${name} here.`
    } else if offer_for([portion]) <= 0 {
        `You would get nothing for ${name}.`
    } else if verb == "sell" {
        reason_to_keep(thing)
    }
}

// What is sold is gone for good, so nothing that its owner may still want goes by a slip.
private fn reason_to_keep(thing) {
    let name = thing.query_the_name();
    if thing.query_keep() == true {
        `You are keeping ${name}. Use "unkeep" first.`
    } else if thing in this_player().query_equipment() {
        `You are still using ${name}.`
    } else if !(all_inventory(thing) - (thing.query_effects() ?? [])).is_empty() {
        `Empty ${name} first.`
    }
}

private fn offer_for(portions) {
    portions.reduce(|sum, portion| {
        let thing = portion[0];
        let units = thing.num_heap() ?? 1;
        let own_price = checked_price("query_sell_price", query_sell_price(thing));
        sum + if own_price == () { trade::offer(thing.query_value() * portion[1] / units, this_player()) } else { own_price * portion[1] / units }
    }, 0)
}
