// The part of /std/game that has the coins and the prices.
//
//     add_coin("credit", 1, #{ aliases: ["cr"] });
//     add_coin("chip", 100, #{ name: "bearer chip", weight: 5 });
//
// Every amount in the game is counted in the coin that is worth 1: values, prices, rent
// and bank balances. /std/money counts, takes and gives coins.

inherit "./late_faults";
import "./coinage" as coinage;
import "./fault" as fault;
import "/std/trade" as trade;

const MINT = "/std/game/mint";

// What the file asks for. The mint has what is in force.
static let wanted_coins = ();
static let money_word = ();

/// Adds a coin that is worth `value` of the least one. The first call takes the usual four away, and its
/// coin is worth 1. Each is worth a multiple of every lesser one. Stored money and scripts know the coin
/// by `id`, so once there is such money its id and value cannot change. The `options`, if any, always can:
///
/// | Option | Is | Default |
/// |---|---|---|
/// | `name`, `plural` | What one and several are called | The id, and its plural |
/// | `brief` | The word in a price, as in "3 gold" | The name or the plural |
/// | `aliases` | An array of other words that players may type | None |
/// | `look` | What follows "You count five credits, " | Nothing |
/// | `weight`, `volume` | Of one, in grams and millilitres | 0 |
/// | `retired` | `true` if it is still taken, but never paid out | `false` |
/// `(name, int, map?) -> ()`
protected fn add_coin(id, value, options) {
    let coin = coinage::coin_from(id, value, options ?? #{});
    stand_accused(["coin", id]);
    let coins = this.wanted_coins ?? [];
    if coins.is_empty() && value != 1 {
        throw "the first add_coin takes the usual coins away, so list all that you want, beginning with the one that is worth 1";
    }
    coinage::check_beside(coin, coins);
    if coin.retired && value == 1 {
        throw "the coin that is worth 1 is needed for change, and cannot be retired; give it another `name` instead";
    }
    coins.push(coin);
    coins.sort(|one, other| other.value - one.value);
    this.wanted_coins = coins;
}

/// Sets the plural for money as a whole, as in "deposit coins" and "Your coins are counted out for you".
/// `(name) -> ()`
protected fn set_money_word(plural) {
    coinage::check_name("the word for money", plural);
    this.money_word = plural;
}

/// The coins, the most precious first. Each is a map of its `id`, its `value` and the options of `add_coin`.
/// `() -> array`
nomask fn query_coins() {
    load_object(MINT).query_table()
}

/// The coin with that id. It is an error if the game has none.
/// `(name) -> map`
nomask fn query_coin(id) {
    load_object(MINT).query_table_entry(id)
        ?? throw `this game has no coin ${inspect(id)}; it has ${and_list(query_coins().map(|coin| inspect(coin.id)))}`
}

/// A number of one coin as a price has it: "5 copper", "1 credit". With no `id` it is the least coin.
/// `(int, name?) -> string`
fn describe_coins(count, id) {
    let coin = if id == () { query_coins()[-1] } else { query_coin(id) };
    `${count} ${coin.brief ?? if count == 1 { coin.name } else { coin.plural }}`
}

/// The plural for money as a whole. Unless it is set, it is what all the coins are called, or else "funds".
/// `() -> string`
fn query_money_word() {
    let coins = query_coins().filter(|coin| !coin.retired);
    let noun = coins[0].plural_nouns[0];
    this.money_word ?? if coins.len() == 1 {
        coins[0].plural
    } else if coins.all(|coin| coin.plural_nouns[0] == noun) {
        noun
    } else {
        "funds"
    }
}

/// What a shop asks of `customer` for goods of that value: from 2.3 times the value down to 1.8 times.
/// `(number, object) -> number`
fn query_asking_price(value, customer) {
    2 * value * (115 - query_haggling(customer) / 4) / 100
}

/// What a shop pays `customer` for goods of that value: from 0.87 times the value up to 1.22 times. Keep it
/// below every asking price, and below twice the value, or players gain by buying or repairing to sell.
/// `(number, object) -> number`
fn query_selling_price(value, customer) {
    value * 100 / (115 - query_haggling(customer) / 3)
}

/// How well `customer` bargains, from 0 to 100: their skill in trading, or 0 in a game that has no such skill.
/// `(object) -> number`
fn query_haggling(customer) {
    min(max(customer.query_skill(SS_TRADING) ?? 0, 0), trade::BEST_TRADING_SKILL)
}

/// What help says of money, by the key that a topic has in braces.
protected fn money_help_words() {
    let coins = query_coins().filter(|coin| !coin.retired);
    coins.reverse();
    let steps = coins.extract(1).map(|coin, index| {
        `${describe_coins(coin.value / coins[index].value, coins[index].id)} make ${describe_coins(1, coin.id)}`
    });
    #{
        "money.word": query_money_word(),
        "money.rates": if steps.is_empty() { `Money is counted in ${coins[0].plural}.` } else { and_list(steps) + "." },
        "money.heap": "20 " + coins[min(2, coins.len() - 1)].plural,
        "money.amount": describe_coins(3, coins[min(1, coins.len() - 1)].id),
        "money.haggling": this.find_skill(SS_TRADING) != (),
        "money.skill": this.find_skill(SS_TRADING)?.name,
        "money.weighs": coins.some(|coin| coin.weight > 0),
    }
}

/// Puts the coins in force, if this is the game's file. It gives the reason if they are refused.
protected fn adopt_coins() {
    if file_name(this) == "/secure/game" { load_object(MINT).adopt_table(this.wanted_coins) }
}

/// The same, and refuses the file with them.
protected fn check_money() {
    let refusal = adopt_coins();
    if refusal != () && !fault::is_making_do() {
        accuse(["coin", coin_to_blame()], refusal);
    }
}

// The one that has been revalued, or else the first, with which the list that lacks a coin begins.
private fn coin_to_blame() {
    let wanted = (this.wanted_coins ?? []).map(|coin| coin.id);
    load_object(MINT).query_harmed(this.wanted_coins).find(|old| old.id in wanted)?.id ?? wanted.get(-1)
}
