// A room where players `repair` weapons and armour, or ask for an `estimate`.
//
//     inherit "/std/smith";
//
//     fn create_room() {
//         set_short("The forge");
//     }
//
//     fn prevent_repair(thing) {
//         if !inherits(thing, "/std/weapon") { "Only blades are ground here.\n" }
//     }
//
// `prevent_repair` is optional. It blocks with `true` or a text, and lets pass with `false`
// or (). The smith takes on whatever answers `query_repair_cost()` and `repair()`. A room
// that defines `init` must call `super::init()`. See /doc/examples/smith/grindstone.

inherit "/std/room";
import "./answers" as answers;
import "./money" as money;
import "./trade" as trade;
import "/std/language" as language;

/// The room, and what can be done in it.
/// `(object?) -> string`
fn long(viewer) {
    super::long(viewer) + `Here you can have your gear seen to: "estimate" and "repair".` + "\n"
}

/// Offers the smith's verbs.
protected fn init() {
    super::init();
    add_action(|phrase| take_on(phrase, estimate), "estimate");
    add_action(|phrase| take_on(phrase, mend), "repair");
}

// Does a job on the things that the phrase means and that can be repaired.
private fn take_on(phrase, job) {
    if phrase == () {
        return notify_fail(`${capitalize(query_verb())} what?` + "\n");
    }
    let named = match_items(phrase, all_inventory(this_player()) - (this_player().query_effects() ?? [])).map(|found| found[0]);
    let damaged = named.filter(|thing| thing.query_repair_cost() != ());
    if damaged.is_empty() {
        let why = if named.is_empty() { "You have nothing like that." } else { `No repair would improve ${language::describe_either(named)}.` };
        return notify_fail(as_line(why));
    }
    job.call(damaged);
}

// Calls `work` for each thing as a deal of its own, and says why if it is refused.
private fn deal_with_each(things, work) {
    for thing in things {
        let deal = || objection(thing) ?? trade::attempt(|| work.call(thing)) ?? true;
        let outcome = if things.len() > 1 { bystander(deal) } else { deal.call() };
        if outcome != true {
            write(as_line(outcome ?? `You cannot have ${thing.query_the_name()} repaired here.`));
        }
    }
}

private fn objection(thing) {
    let veto = answers::veto("prevent_repair", this.prevent_repair(thing));
    if veto == true { `You cannot have ${thing.query_the_name()} repaired here.` } else if veto != false { veto }
}

private fn estimate(things) {
    deal_with_each(things, |thing| {
        let price = trade::rehearse(|| repair_and_price(thing));
        write(`A repair of ${thing.query_the_name()} would cost ${money::in_words(price)}.` + "\n");
    });
}

// There is one bill, since each payment searches all that the customer carries.
private fn mend(things) {
    let customer = this_player();
    let refusal = trade::attempt(|| {
        let means = money::worth(customer);
        let bill = 0;
        deal_with_each(things, |thing| { bill += mend_within(thing, means - bill); });
        if bill > 0 {
            trade::charge(customer, bill);
        }
    });
    if refusal != () && things.len() > 1 {
        // There may be change for some of them.
        for thing in things {
            mend([thing]);
        }
    } else if refusal != () {
        write(as_line(refusal));
    }
}

// Gives the price.
private fn mend_within(thing, means) {
    let customer = this_player();
    let price = repair_and_price(thing);
    if price > means {
        trade::call_off(`You cannot afford ${money::in_words(price)}.`);
    }
    cover(thing);
    write(`You pay ${money::in_words(price)} for a repair of ${thing.query_the_name()}.` + "\n");
    write(thing.query_condition_desc());
    if thing.query_repair_cost() != () {
        write("Another repair would improve it further.\n");
    }
    customer.show_act(`has ${thing.query_art_name()} repaired`);
    price
}

// No shop pays twice what a thing is worth, so at this price a repair never earns its keep
// by a sale, whatever the thing itself asks for.
private fn repair_and_price(thing) {
    let cost = thing.query_repair_cost();
    let value_before = thing.query_value();
    thing.repair();
    max(cost, 2 * (thing.query_value() - value_before))
}
