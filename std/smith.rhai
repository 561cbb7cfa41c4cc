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

/// The room, and what can be done in it.
fn long(viewer) {
    super::long(viewer) + `Here you can have your gear seen to: "estimate" and "repair".` + "\n"
}

/// Offers the smith's verbs.
protected fn init() {
    super::init();
    add_action(|phrase| take_on(phrase, estimate), "estimate");
    add_action(|phrase| take_on(phrase, mend), "repair");
}

// Does a job on each thing that the phrase means and that can be repaired.
private fn take_on(phrase, job) {
    if phrase == () {
        return notify_fail(`${capitalize(query_verb())} what?` + "\n");
    }
    let named = match_items(phrase, all_inventory(this_player())).map(|found| found[0]);
    let damaged = named.filter(|thing| thing.query_repair_cost() != ());
    if damaged.is_empty() {
        let why = if named.is_empty() { "You have nothing like that." } else { `No repair would improve ${describe_things(named)}.` };
        return notify_fail(as_line(why));
    }
    for thing in damaged {
        let refusal = objection(thing) ?? trade::attempt(|| job.call(thing));
        if refusal != () {
            write(as_line(refusal));
        }
    }
}

private fn objection(thing) {
    let veto = answers::veto("prevent_repair", this.prevent_repair(thing));
    if veto == true { `You cannot have ${thing.query_the_name()} repaired here.` } else if veto != false { veto }
}

private fn estimate(thing) {
    let price = trade::rehearse(|| repair_and_price(thing));
    write(`A repair of ${thing.query_the_name()} would cost ${money::in_words(price)}.` + "\n");
}

private fn mend(thing) {
    let customer = this_player();
    let price = repair_and_price(thing);
    trade::charge(customer, price);
    cover(thing);
    write(`You pay ${money::in_words(price)} for a repair of ${thing.query_the_name()}.` + "\n");
    write(thing.query_condition_desc());
    if thing.query_repair_cost() != () {
        write("Another repair would improve it further.\n");
    }
    customer.show_act(`has ${thing.query_art_name()} repaired`);
}

// No shop pays twice what a thing is worth, so at this price a repair never earns its keep
// by a sale, whatever the thing itself asks for.
private fn repair_and_price(thing) {
    let cost = thing.query_repair_cost();
    let value_before = thing.query_value();
    thing.repair();
    max(cost, 2 * (thing.query_value() - value_before))
}
