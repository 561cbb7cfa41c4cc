// English for scripts, beyond the efuns `with_article`, `pluralize`, `number_word` and `and_list`.
//
//     import "/std/language" as language;
//
//     write(`This is your ${language::ordinal_word(visits)} visit.` + "\n");

const ORDINAL_ENDINGS = #{ one: "first", two: "second", three: "third", five: "fifth", eight: "eighth", nine: "ninth", twelve: "twelfth", ty: "tieth" };

/// 2 as "2nd".
/// `(int) -> string`
fn ordinal(number) {
    let is_teen = abs(number) % 100 in 11..=13;
    `${number}${if is_teen { "th" } else { ["th", "st", "nd", "rd"].get(abs(number) % 10) ?? "th" }}`
}

/// 2 as "second". From 100 on it is as `ordinal`.
/// `(int) -> string`
fn ordinal_word(number) {
    if number !in 0..100 {
        return ordinal(number);
    }
    let word = number_word(number);
    let ending = ORDINAL_ENDINGS.keys().find(|ending| word.ends_with(ending));
    if ending == () { word + "th" } else { word.sub_string(0, word.len() - ending.len()) + ORDINAL_ENDINGS[ending] }
}

/// The number that "12" or "twelve" means, or `()`. It knows words up to 99, and up to 18 digits.
/// `(string) -> int?`
fn parse_number(word) {
    let word = word.to_lower();
    if word.len() in 1..=18 && word.to_chars().all(|digit| digit in "0123456789") {
        return parse_int(word);
    }
    for number in 0..100 {
        if number_word(number) == word {
            return number;
        }
    }
}

/// The number that "2nd" or "second" means, or `()`.
/// `(string) -> int?`
fn parse_ordinal(word) {
    let word = word.to_lower();
    let digits = parse_number(word.sub_string(0, word.len() - 2));
    if digits != () && ordinal(digits) == word {
        return digits;
    }
    for number in 1..100 {
        if ordinal_word(number) == word {
            return number;
        }
    }
}

/// The phrase without the "a", "an" or "the" that it begins with.
/// `(string) -> string`
fn without_article(phrase) {
    let parts = phrase.split(" ", 2);
    if parts.len() == 2 && parts[0].to_lower() in ["a", "an", "the"] { parts[1] } else { phrase }
}

/// "Ann" as "Ann's", and "the guards" as "the guards'".
/// `(string) -> string`
fn possessive(name) {
    name + if name.ends_with("s") { "'" } else { "'s" }
}

/// The words as "a, b or c", with that conjunction.
/// `(array, name) -> string`
fn word_list(words, conjunction) {
    let last = words.pop() ?? "";
    if words.is_empty() { `${last}` } else { `${words.join(", ")} ${conjunction} ${last}` }
}

/// The word for where `value` lies between 0 and `most`: `describe_level(9, 10, ["cold", "warm", "hot"])` is "hot".
/// `(int, int, array) -> any`
fn describe_level(value, most, words) {
    if words.is_empty() || most <= 0 {
        throw `describe_level wants a greatest value above 0 and at least one word, not ${inspect(most)} and ${inspect(words)}`;
    }
    words[min(max(value, 0) * words.len() / most, words.len() - 1)]
}

/// Whole seconds as "1 day, 2 hours and 5 seconds".
/// `(int) -> string`
fn describe_duration(seconds) {
    let parts = [];
    for unit in [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]] {
        let count = max(seconds, 0) / unit[1];
        seconds %= unit[1];
        if count > 0 {
            parts.push(`${count} ${if count == 1 { unit[0] } else { pluralize(unit[0]) }}`);
        }
    }
    if parts.is_empty() { "0 seconds" } else { and_list(parts) }
}

/// As `describe_things`, for a sentence that denies: "a knife, two ropes or a lamp".
/// `(array) -> string`
fn describe_either(things) {
    let kinds = mapping();
    for thing in things {
        let name = describe_things([thing]);
        if name !in kinds {
            kinds[name] = [];
        }
        kinds[name].push(thing);
    }
    let words = kinds.values().map(|alike| describe_things(alike)) - [""];
    let last = words.pop() ?? "";
    if words.is_empty() { last } else { `${words.join(", ")} or ${last}` }
}
