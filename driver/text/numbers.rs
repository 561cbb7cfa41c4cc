//! Numbers as words, in both directions.

use std::num::IntErrorKind;
use std::sync::LazyLock;

#[rustfmt::skip]
const ONES: [&str; 20] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
];
const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
/// The endings of cardinals that do not just take "th".
const ORDINAL_ENDINGS: [(&str, &str); 8] = [
    ("one", "first"),
    ("two", "second"),
    ("three", "third"),
    ("five", "fifth"),
    ("eight", "eighth"),
    ("nine", "ninth"),
    ("twelve", "twelfth"),
    ("ty", "tieth"),
];

static CARDINALS: LazyLock<Vec<String>> = LazyLock::new(|| (0..100).map(cardinal).collect());
static ORDINALS: LazyLock<Vec<String>> =
    LazyLock::new(|| CARDINALS.iter().map(|word| ordinal(word)).collect());

fn cardinal(number: usize) -> String {
    match (number / 10, number % 10) {
        (0 | 1, _) => ONES[number].to_owned(),
        (tens, 0) => TENS[tens - 2].to_owned(),
        (tens, ones) => format!("{}-{}", TENS[tens - 2], ONES[ones]),
    }
}

fn ordinal(cardinal: &str) -> String {
    let irregular =
        ORDINAL_ENDINGS.iter().find_map(|(old, new)| Some(format!("{}{new}", cardinal.strip_suffix(old)?)));
    irregular.unwrap_or_else(|| format!("{cardinal}th"))
}

/// Words from "zero" to "ninety-nine", digits otherwise.
pub fn number_word(number: i64) -> String {
    usize::try_from(number)
        .ok()
        .and_then(|index| CARDINALS.get(index).cloned())
        .unwrap_or_else(|| number.to_string())
}

/// Reads "3" or "three".
pub fn parse_cardinal(word: &str) -> Option<i64> {
    parse_digits(word).or_else(|| look_up(&CARDINALS, word))
}

/// Reads "2nd" or "second".
pub fn parse_ordinal(word: &str) -> Option<i64> {
    ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|suffix| parse_digits(word.strip_suffix(suffix)?))
        .or_else(|| look_up(&ORDINALS, word))
}

/// Saturates, since an enormous count still means "as many as there are".
fn parse_digits(word: &str) -> Option<i64> {
    match word.parse::<i64>() {
        Ok(number) => Some(number),
        Err(error) => {
            let is_digits = word.bytes().all(|byte| byte.is_ascii_digit());
            (is_digits && *error.kind() == IntErrorKind::PosOverflow).then_some(i64::MAX)
        }
    }
}

fn look_up(words: &[String], word: &str) -> Option<i64> {
    (0..).zip(words).find_map(|(number, known)| (known == word).then_some(number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_numbers_are_words() {
        let words = [0, 42, 100, -1].map(number_word);
        assert_eq!(words, ["zero", "forty-two", "100", "-1"]);
        let ordinals =
            ["eighth", "eleventh", "twelfth", "nineteenth", "twenty-first", "fortieth", "ninety-ninth"];
        assert_eq!(ordinals.map(parse_ordinal), [8, 11, 12, 19, 21, 40, 99].map(Some));
        for number in -2..120 {
            assert_eq!(parse_cardinal(&number_word(number)), Some(number));
        }
    }
}
