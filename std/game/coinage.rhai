// What a table of coins is, for /std/game/money and /std/game/mint.
//
// A coin is a map of its `id` and `value`, every option of `add_coin`, and the words that
// players type for it: `nouns`, `plural_nouns` and `adjectives`. A table is an array of
// coins, the most precious first.

import "/std/money" as money;

const TEXT_OPTIONS = ["name", "plural", "brief", "look"];
const NUMBER_OPTIONS = ["weight", "volume"];
// Twelve digits of such coins still fit in an integer.
const GREATEST_VALUE = 1_000_000;
const LONGEST_NAME = 60;
/// The weight of one of each usual coin.
const USUAL_GRAMS = #{ copper: 18, silver: 21, gold: 19, platinum: 21 };
/// The volume of one of each usual coin.
const USUAL_MILLILITRES = #{ copper: 2, silver: 2, gold: 1, platinum: 1 };

/// The table of a game that names no coins.
fn usual_coins() {
    money::COIN_TYPES.map(|metal| with_words(plain_coin(metal, money::COIN_VALUES[metal]) + #{
        name: metal + " coin",
        plural: metal + " coins",
        brief: metal,
        look: "worn smooth by many hands",
        weight: USUAL_GRAMS[metal] ?? 0,
        volume: USUAL_MILLILITRES[metal] ?? 0,
    }))
}

/// The coin that `add_coin` means by those arguments. It throws if they are wrong.
fn coin_from(id, value, options) {
    check_name("a coin's id", id);
    if type_of(value) != "i64" || value < 1 || value > GREATEST_VALUE {
        throw `a coin's value is a whole number from 1 to ${GREATEST_VALUE}, as in add_coin(${inspect(id)}, 1), not ${inspect(value)}`;
    }
    if type_of(options) != "map" {
        throw `a coin's options are a map such as #{ plural: "pence" }, not ${inspect(options)}`;
    }
    for key in options.keys() {
        check_option(key, options[key]);
    }
    with_words(plain_coin(id, value) + #{ plural: pluralize(options.name ?? id) } + options)
}

/// Throws if the coin cannot stand beside those that came before it.
fn check_beside(coin, others) {
    for other in others {
        let common = full_names(coin).find(|name| name in full_names(other));
        if other.id == coin.id {
            throw `there is a coin ${inspect(coin.id)} already`;
        } else if common != () {
            throw `${inspect(common)} would mean both ${inspect(other.id)} and ${inspect(coin.id)}; give each coin names of its own`;
        } else if other.value == coin.value {
            throw `${inspect(other.id)} is worth ${coin.value} already; give each coin a value of its own`;
        } else if max(coin.value, other.value) % min(coin.value, other.value) != 0 {
            throw `${inspect(coin.id)} is worth ${coin.value} and ${inspect(other.id)} ${other.value}, but the greater must be `
                + "a multiple of the less, as 1, 10 and 50 are, or traders could not count out the fewest";
        }
    }
}

/// What means this coin and no other, in lower case.
fn full_names(coin) {
    ([coin.name, coin.plural, coin.brief] + coin.aliases - [()]).map(|name| name.to_lower())
}

private fn plain_coin(id, value) {
    #{ id: id, value: value, name: id, brief: (), look: (), aliases: [], weight: 0, volume: 0, retired: false }
}

// "gold coin" is an adjective and a noun. "piece of eight" is a noun, and so is "piece".
private fn with_words(coin) {
    let one = coin.name.to_lower().split();
    let many = coin.plural.to_lower().split();
    let leading = one.extract(0, one.len() - 1);
    coin + if leading == many.extract(0, many.len() - 1) {
        #{ nouns: [one[-1]], plural_nouns: [many[-1]], adjectives: leading }
    } else {
        #{ nouns: [one.join(" "), one[0]], plural_nouns: [many.join(" "), many[0]], adjectives: [] }
    }
}

private fn check_option(key, value) {
    if key == "look" && type_of(value) == "string" {
        return;
    } else if key in TEXT_OPTIONS {
        check_name(`a coin's ${key}`, value);
    } else if key in NUMBER_OPTIONS {
        if type_of(value) != "i64" || value < 0 || value > GREATEST_VALUE {
            throw `a coin's ${key} is a whole number from 0 to ${GREATEST_VALUE}, not ${inspect(value)}`;
        }
    } else if key == "aliases" {
        if type_of(value) != "array" {
            throw `a coin's aliases are an array such as ["cr"], not ${inspect(value)}`;
        }
        for alias in value {
            check_name("a coin's alias", alias);
        }
    } else if key == "retired" {
        if type_of(value) != "bool" {
            throw `retired is true or false, not ${inspect(value)}`;
        }
    } else {
        throw `a coin has no option ${inspect(key)}; there are ${and_list(TEXT_OPTIONS + NUMBER_OPTIONS + ["aliases", "retired"])}`;
    }
}

/// Throws unless `name` is fit to be typed and stored. A number first would be read as a count.
fn check_name(what, name) {
    let is_sound = type_of(name) == "string" && name != "" && name.len() <= LONGEST_NAME && name.split().join(" ") == name
        && escape_controls(name) == name && name[0] !in "0123456789" && !name.to_chars().some(|mark| mark in ",:~#{}");
    if !is_sound {
        throw `${what} is words such as "credit" or "piece of eight", of at most ${LONGEST_NAME} characters, `
            + `with no digit first and none of , : ~ # { }, not ${inspect(name)}`;
    }
}
