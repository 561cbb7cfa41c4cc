//! Capitals, articles and lists.

/// Beginnings that sound unlike their first letter. The longest that matches decides.
const TAKE_A: [&str; 21] = [
    "eu", "ewe", "once", "one-", "oneself", "ubi", "uk", "unani", "uni", "ura", "ure", "uri", "uro", "usa",
    "use", "usi", "usu", "ute", "uti", "uto", "uvu",
];
const TAKE_AN: [&str; 11] =
    ["heir", "honest", "honor", "honour", "hour", "unid", "unig", "unim", "unin", "unir", "x-"];

pub fn capitalize(text: &str) -> String {
    let (markup, text) = super::markup::split_leading_markup(text);
    let mut characters = text.chars();
    let mut capitalized = String::with_capacity(markup.len() + text.len()) + markup;
    capitalized.extend(characters.next().into_iter().flat_map(char::to_uppercase));
    capitalized + characters.as_str()
}

/// Puts "a" or "an" in front, by sound: "an hour", "a unicorn".
pub fn with_article(phrase: &str) -> String {
    let Some(word) = phrase.split_whitespace().next() else {
        return phrase.to_owned();
    };
    let word = word.trim_matches(|character: char| !character.is_alphanumeric());
    let takes_an = starts_with_vowel_sound(&word.to_lowercase());
    format!("{} {phrase}", if takes_an { "an" } else { "a" })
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
        (None, None) => word != "one" && word.starts_with(|first| "aeiouàáäåéèíóöú".contains(first)),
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
    fn capitals_and_lists() {
        assert_eq!(["élan vital", ""].map(capitalize), ["Élan vital", ""]);
        assert_eq!(and_list(&[]), "");
        assert_eq!(and_list(&["a"]), "a");
        assert_eq!(and_list(&["a", "b", "c"]), "a, b and c");
    }
}
