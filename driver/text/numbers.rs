//! Numbers as words, in both directions.

use std::num::IntErrorKind;
use std::sync::LazyLock;

use num2words::Num2Words;

static CARDINALS: LazyLock<Vec<String>> = LazyLock::new(|| spell_to_99(|number| number));
static ORDINALS: LazyLock<Vec<String>> = LazyLock::new(|| spell_to_99(Num2Words::ordinal));

fn spell_to_99(form: fn(Num2Words) -> Num2Words) -> Vec<String> {
    (0..100_i64)
        .map(|number| {
            let words = form(Num2Words::new(number)).to_words();
            words.unwrap_or_else(|_| number.to_string())
        })
        .collect()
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
        assert_eq!(parse_ordinal("twenty-first"), Some(21));
        for number in -2..120 {
            assert_eq!(parse_cardinal(&number_word(number)), Some(number));
        }
    }
}
