// Counts, takes and gives coins, for shops and the like. Amounts are counted in the
// least of the game's coins, which /secure/game names.
//
//     import "/std/money" as money;
//
//     if money::worth(buyer) < price {
//         write("You cannot afford it.\n");
//     } else if !money::pay(buyer, price) {
//         write("The shopkeeper has no change.\n");
//     }
//
// Every coin costs 1 resource, so making change can fail when CRP is low. `pay` and
// `give` then answer `false` and change nothing: look at the answer before the
// goods change hands.

import "./game/current" as game;

/// The usual coins, from the most precious to the least. A game may have others: see `query_coins` in /std/game.
const COIN_TYPES = ["platinum", "gold", "silver", "copper"];
/// What one of each usual coin is worth. `coin_worth` knows the game's own.
const COIN_VALUES = #{ platinum: 1728, gold: 144, silver: 12, copper: 1 };
// Another term on top of this still fits in an integer.
const GREATEST_AMOUNT = 1_000_000_000_000_000_000;

/// What one coin with that id is worth. It is an error if the game has no such coin.
/// `(name) -> int`
fn coin_worth(id) {
    game::rules().query_coin(id).value
}

/// What the coins that `holder` carries are worth, those in bags too.
/// `(object) -> int`
fn worth(holder) {
    heaps_of(holder).reduce(|sum, heap| sum + heap.num_heap() * coin_value(heap), 0)
}

/// How many of each coin `holder` carries, as a mapping by id. A coin that they lack is left out.
/// `(object) -> mapping`
fn count_coins(holder) {
    let counts = mapping();
    for heap in heaps_of(holder) {
        counts[heap.query_coin_type()] = (counts[heap.query_coin_type()] ?? 0) + heap.num_heap();
    }
    counts
}

/// Moves `count` coins with that id from one holder to another, whatever they weigh. It is `false`, and nothing
/// changes, if `from` has too few.
/// `(int, name, object, object) -> bool`
fn move_coins(count, id, from, to) {
    check_amount(count);
    check_holder(to);
    let id = game::rules().query_coin(id).id;
    if (count_coins(from)[id] ?? 0) < count {
        return false;
    }
    for heap in heaps_of(from).filter(|heap| heap.query_coin_type() == id) {
        let units = min(count, heap.num_heap() ?? 0);
        count -= units;
        if units > 0 {
            heap.move_units(units, to, true);
        }
    }
    true
}

/// Takes `amount` from `holder` in as few coins as can be, and gives any change. It is
/// `false`, and nothing changes, if they have too little or CRP cannot make the change.
/// `(object, int) -> bool`
fn pay(holder, amount) {
    check_amount(amount);
    let offer = offer_within(holder, amount);
    if offer.lacking > 0 {
        // Every coin that is left is worth more than is lacking, so the least will do.
        let least = offer.parts.filter(|part| part.count < part.heap.num_heap()).pop();
        if least == () {
            return false;
        }
        offer.parts.push(#{ heap: least.heap, count: 1 });
        offer.lacking -= coin_value(least.heap);
    }
    exchange(holder, offer.parts, -offer.lacking)
}

/// Takes as much of `amount` as can be taken, and answers how much that was. When CRP
/// cannot make change, it takes what needs none.
/// `(object, int) -> int`
fn pay_up_to(holder, amount) {
    let affordable = min(amount, worth(holder));
    if pay(holder, affordable) {
        return affordable;
    }
    let offer = offer_within(holder, affordable);
    exchange(holder, offer.parts, 0);
    affordable - offer.lacking
}

/// Gives `holder` the fewest coins that are worth `amount`. It is `false`, and nothing
/// changes, if CRP cannot pay for them.
/// `(object, int) -> bool`
fn give(holder, amount) {
    check_amount(amount);
    exchange(holder, [], amount)
}

/// A new heap of `count` coins with that id, or `()` if CRP cannot pay for it. With no `id` they are the least coin.
/// `(int, name?) -> object?`
fn make_coins(count, id) {
    check_amount(count);
    let id = id ?? game::rules().query_coins()[-1].id;
    if count == 0 || count > query_crp() {
        return ();
    }
    atomic(|| {
        let coins = clone("/std/coins");
        coins.set_coin_type(id);
        // A quota may refuse what CRP could pay for.
        if coins.set_heap_size(count) == false {
            destruct(coins);
        }
        coins
    })
}

/// An amount as players read it: 150 is "1 gold and 6 copper" or "150 credits", and 0 is "nothing".
/// `(int) -> string`
fn in_words(amount) {
    let counts = fewest_coins(amount);
    if amount == 0 { "nothing" } else { and_list(counts.keys().map(|id| game::rules().describe_coins(counts[id], id))) }
}

/// The amount that a player means by "50", "two gold coins" or "1 gold and 6 copper", or `()`.
/// `(string) -> int?`
fn parse_amount(phrase) {
    let words = phrase.to_lower().split(",").join(" ").split();
    if words.len() == 1 {
        return parse_count(words[0]);
    }
    let spellings = spellings();
    let amount = ();
    while !words.is_empty() {
        let word = words.shift();
        if word == "and" {
            continue;
        }
        let count = parse_count(word);
        let named = spellings.filter(|spelling| words.extract(0, spelling.words.len()) == spelling.words);
        if count == () || named.is_empty() || (amount ?? 0) > GREATEST_AMOUNT {
            return ();
        }
        let longest = named.reduce(|best, each| if each.words.len() > best.words.len() { each } else { best }, named[0]);
        amount = (amount ?? 0) + count * longest.value;
        words = words.extract(longest.words.len());
    }
    amount
}

// Each way to name a coin, as #{ words, value }. A noun that several share, such as "coins", means the least.
private fn spellings() {
    let coins = game::rules().query_coins();
    coins.reverse();
    let own = [];
    let common = [];
    for coin in coins {
        let spelling = |name| #{ words: name.to_lower().split(), value: coin.value };
        own += ([coin.name, coin.plural, coin.brief] + coin.aliases - [()]).map(spelling);
        common += (coin.nouns + coin.plural_nouns).map(spelling);
    }
    own + common
}

// Twelve digits are more than anyone owns, and few enough not to overflow.
private fn parse_count(word) {
    if word.len() in 1..=12 && word.to_chars().all(|digit| digit in "0123456789") {
        return parse_int(word);
    }
    for count in 1..=20 {
        if number_word(count) == word {
            return count;
        }
    }
}

// The most that can be paid without going over `amount`, as #{ parts, lacking }. Each
// coin is a multiple of the next, so taking the precious ones first takes the fewest.
private fn offer_within(holder, amount) {
    let heaps = heaps_of(holder);
    let parts = [];
    let lacking = amount;
    for coin in game::rules().query_coins() {
        for heap in heaps.filter(|heap| heap.query_coin_type() == coin.id) {
            let count = min(heap.num_heap(), lacking / coin.value);
            parts.push(#{ heap: heap, count: count });
            lacking -= count * coin.value;
        }
    }
    #{ parts: parts, lacking: lacking }
}

// Destroys the parts and makes coins worth `amount`, or does neither.
private fn exchange(holder, parts, amount) {
    check_holder(holder);
    let counts = fewest_coins(amount);
    let needed = counts.values().reduce(|sum, count| sum + count, 0);
    let freed = parts.reduce(|sum, part| sum + part.count, 0);
    if needed > query_crp() + freed {
        return false;
    }
    atomic(|| {
        for part in parts.filter(|part| part.count > 0) {
            part.heap.set_heap_size(part.heap.num_heap() - part.count);
        }
        // All are made before any moves, since a move runs hooks that may draw on CRP.
        let made = counts.keys().map(|id| make_coins(counts[id], id));
        if made.some(|coins| coins == ()) {
            if freed == 0 {
                for coins in made - [()] { destruct(coins); }
                return false;
            }
            throw "a leave hook spent the resources that were meant for the change";
        }
        for coins in made {
            coins.move(holder, true);
        }
        true
    })
}

/// The fewest coins that make up `amount`, as `count_coins` gives them.
/// `(int) -> mapping`
fn fewest_coins(amount) {
    let counts = mapping();
    for coin in game::rules().query_coins() {
        if amount >= coin.value && !coin.retired {
            counts[coin.id] = amount / coin.value;
            amount %= coin.value;
        }
    }
    counts
}

// What a carried living holds is its own.
private fn heaps_of(holder) {
    let heaps = [];
    for thing in all_inventory(holder) {
        if inherits(thing, "/std/coins") {
            // Coins that cannot name their kind are not money.
            let id = thing.query_coin_type();
            if game::rules().query_coins().some(|coin| coin.id == id) {
                heaps.push(thing);
            }
        } else if !living(thing) {
            heaps += heaps_of(thing);
        }
    }
    heaps
}

private fn coin_value(heap) {
    coin_worth(heap.query_coin_type())
}

private fn check_amount(amount) {
    if type_of(amount) != "i64" || amount < 0 {
        throw `an amount of money is a whole number from 0 up, not ${inspect(amount)}`;
    }
}

private fn check_holder(holder) {
    if !inherits(holder, "/std/container") {
        throw `${inspect(holder)} cannot hold coins`;
    }
}
