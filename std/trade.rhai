// What traders have in common: prices, and deals that happen whole or not at all.
//
//     import "/std/trade" as trade;
//
//     let refusal = trade::attempt(|| {
//         trade::charge(customer, 12);
//         if customer.move_living("X", "/d/isle/pier") != MOVE_OK {
//             trade::call_off("The ferry cannot sail today.");
//         }
//     });
//     write(as_line(refusal ?? "You pay the ferryman."));
//
// The formulas for prices are the game's: see /std/game/money. With the usual ones no round
// of buying and selling gains coins, whoever haggles.

import "./game/current" as game;
import "./money" as money;

/// The skill in trading beyond which prices get no better.
const BEST_TRADING_SKILL = 100;

/// What `customer` must pay for goods of that value: always at least 1.
/// `(number, object) -> int`
fn asking_price(value, customer) {
    max(whole("query_asking_price", game::rules().query_asking_price(value, customer)), 1)
}

/// What `customer` is paid for goods of that value. It may be 0.
/// `(number, object) -> int`
fn offer(value, customer) {
    max(whole("query_selling_price", game::rules().query_selling_price(value, customer)), 0)
}

/// Runs `deal`, and gives `()` if it went through. If it is called off, all that it did
/// is undone, and the answer is the reason.
/// `(function) -> any?`
fn attempt(deal) {
    try {
        atomic(deal);
    } catch (problem) {
        if type_of(problem) == "map" && "called_off" in problem {
            return problem.called_off;
        }
        throw problem;
    }
}

/// Ends the deal that `attempt` is running, with a reason for the customer.
/// `(any) -> any?`
fn call_off(reason) {
    throw #{ called_off: reason };
}

/// What `deal` would give, with all that it did undone. For quoting a price.
/// `(function) -> any?`
fn rehearse(deal) {
    attempt(|| call_off(deal.call()))
}

/// Within `attempt`: takes `price` from `customer`, or calls the deal off.
/// `(object, int) -> ()`
fn charge(customer, price) {
    if money::worth(customer) < price {
        call_off(`You cannot afford ${money::in_words(price)}.`);
    }
    if !money::pay(customer, price) {
        call_off(`There is no change to be had just now. You need exactly ${money::in_words(price)}, or to try again later.`);
    }
}

/// Within `attempt`: gives `customer` that amount, or calls the deal off. Coins are
/// never too heavy to be handed over.
/// `(object, int) -> ()`
fn pay_out(customer, amount) {
    if !money::give(customer, amount) {
        call_off(`There are not enough ${game::rules().query_money_word()} in the till just now.`);
    }
}

/// Entries of `#{ name, price }` as the lines of a price list. A price of `()` is "sold out".
/// `(array) -> string`
fn price_list(entries) {
    let width = entries.reduce(|widest, entry| max(widest, strip_colour(entry.name).len()), 0);
    entries.map(|entry| {
        let name = sprintf("%-*s", width, capitalize(entry.name));
        `  ${name}   ${if entry.price == () { "sold out" } else { money::in_words(entry.price) }}` + "\n"
    }).join("")
}

private fn whole(formula, price) {
    switch type_of(price) {
        "i64" => price,
        "f64" => price.round().to_int(),
        _ => throw `${formula} in /secure/game gave ${inspect(price)}; give a number`,
    }
}
