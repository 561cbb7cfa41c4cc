//! Capitals, articles and lists.

use super::markup::{splice, split_leading_markup, without_colour};

const ARTICLES: [&str; 4] = ["a", "an", "the", "some"];
/// Beginnings that sound unlike their first letter. The longest that matches decides.
const TAKE_A: [&str; 21] = [
    "eu", "ewe", "once", "one-", "oneself", "ubi", "uk", "unani", "uni", "ura", "ure", "uri", "uro", "usa",
    "use", "usi", "usu", "ute", "uti", "uto", "uvu",
];
const TAKE_AN: [&str; 11] =
    ["heir", "honest", "honor", "honour", "hour", "unid", "unig", "unim", "unin", "unir", "x-"];

pub fn capitalize(text: &str) -> String {
    let (markup, text) = split_leading_markup(text);
    let mut characters = text.chars();
    let mut capitalized = String::with_capacity(markup.len() + text.len()) + markup;
    capitalized.extend(characters.next().into_iter().flat_map(char::to_uppercase));
    capitalized + characters.as_str()
}

/// Puts "a" or "an" in front, by sound: "an hour", "a unicorn". A phrase that has an article keeps it.
pub fn with_article(phrase: &str) -> String {
    let plain = without_colour(phrase);
    if let Some((article, rest)) = split_article(&plain) {
        // "A brass lamp" has its capital only for standing first, unlike "The One Ring".
        let is_title = !rest.starts_with(char::is_lowercase);
        return if is_title {
            phrase.to_owned()
        } else {
            splice(phrase, 0..article.len(), &article.to_lowercase())
        };
    }
    let Some(word) = plain.split_whitespace().next() else {
        return phrase.to_owned();
    };
    let word = word.trim_matches(|character: char| !character.is_alphanumeric());
    let takes_an = starts_with_vowel_sound(&word.to_lowercase());
    format!("{} {phrase}", if takes_an { "an" } else { "a" })
}

/// Puts a word such as "the" or "two" in the place of the phrase's article, or in front if it has none.
pub fn replace_article(phrase: &str, word: &str) -> String {
    let plain = without_colour(phrase);
    let space = if word.is_empty() { "" } else { " " };
    match split_article(&plain) {
        None => [word, space, phrase].concat(),
        Some((article, _)) if article.eq_ignore_ascii_case(word) => with_article(phrase),
        Some((_, rest)) => [word, space, &splice(phrase, 0..plain.len() - rest.len(), "")].concat(),
    }
}

/// The article that plain text begins with, and the words after it.
pub(super) fn split_article(plain: &str) -> Option<(&str, &str)> {
    let (first, rest) = plain.split_at(plain.bytes().take(5).position(|byte| byte == b' ')?);
    let rest = rest.trim_start();
    (ARTICLES.iter().any(|article| first.eq_ignore_ascii_case(article)) && !rest.is_empty())
        .then_some((first, rest))
}

fn starts_with_vowel_sound(word: &str) -> bool {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    if digits > 0 {
        let eleven_or_eighteen = word.starts_with("11") || word.starts_with("18");
        return word.starts_with('8') || (eleven_or_eighteen && digits % 3 == 2);
    }
    let longest = |beginnings: &[&str]| {
        let matching = beginnings.iter().filter(|start| word.starts_with(**start));
        matching.map(|start| start.len()).max()
    };
    match (longest(&TAKE_A), longest(&TAKE_AN)) {
        (None, None) => word != "one" && word.starts_with(|first| "aeiouàáâäåæéèêëíîóôöøœúü".contains(first)),
        (a, an) => an > a,
    }
}

/// "a, b and c".
pub fn and_list(items: &[&str]) -> String {
    match items {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn articles_go_by_sound() {
        let phrases = "an hour,a unicorn,an unidentified ring,an Orc,a one-eyed cat,\
                       an onerous task,an umbrella,a horse,a used axe,an 18th key,a 180th key";
        for expected in phrases.split(',') {
            assert_eq!(with_article(expected.split_once(' ').unwrap().1), expected);
        }
    }

    #[test]
    fn a_phrase_has_one_article_whatever_its_colour() {
        let red = |text| crate::text::styled("red", text).unwrap();
        assert_eq!(with_article(&red("apple")), format!("an {}", red("apple")));
        assert_eq!(replace_article(&red("a lamp"), "the"), format!("the {}", red("lamp")));
        let phrases = ["The One Ring", "A brass lamp", "some water", "a", "theatre"];
        assert_eq!(
            phrases.map(with_article),
            ["The One Ring", "a brass lamp", "some water", "an a", "a theatre"]
        );
        let definite = phrases.map(|phrase| replace_article(phrase, "the"));
        assert_eq!(definite, ["The One Ring", "the brass lamp", "the water", "the a", "the theatre"]);
        assert_eq!(replace_article("The One Ring", ""), "One Ring");
    }

    #[test]
    fn capitals_and_lists() {
        assert_eq!(["élan vital", ""].map(capitalize), ["Élan vital", ""]);
        assert_eq!(and_list(&[]), "");
        assert_eq!(and_list(&["a"]), "a");
        assert_eq!(and_list(&["a", "b", "c"]), "a, b and c");
    }
}
