//! Item phrases: `[the|a|an|my] [all | count | ordinal] [adjectives] name [number]`.

use super::numbers::{parse_cardinal, parse_ordinal};

/// Matching tries many ways to divide words, so their number is bounded. No command comes near.
pub(super) const MOST_WORDS: usize = 64;
/// In bytes, without the spaces. A longer phrase names nothing.
const LONGEST_PHRASE: usize = 1000;

/// The words that a thing answers to. Each entry may be several words.
#[derive(Clone, Debug)]
pub struct Described {
    pub names: Vec<String>,
    pub plurals: Vec<String>,
    pub adjectives: Vec<String>,
    /// 1, except for a heap.
    pub units: i64,
}

#[derive(Clone, Debug)]
pub struct Phrase {
    /// The ways to understand it. The first that selects anything is meant.
    readings: Vec<Reading>,
}

#[derive(Clone, Debug)]
enum Reading {
    Everything,
    Named(Quantity, Vec<String>),
}

#[derive(Clone, Copy, Debug)]
enum Quantity {
    Unstated,
    All,
    Count(i64),
    Nth(i64),
}

impl Phrase {
    pub fn parse(text: &str) -> Phrase {
        let Some(text) = words_of(text).and_then(|words| phrase_of(&words)) else {
            return Phrase { readings: Vec::new() };
        };
        let typed: Vec<&str> = text.split_whitespace().collect();
        let words = skip_any(&["the", "a", "an", "my"], &typed);
        if let ["all" | "everything"] = words {
            let readings = vec![Reading::Everything];
            return Phrase { readings };
        }
        let named = |quantity, words: &[&str]| {
            Reading::Named(quantity, words.iter().map(|&word| word.into()).collect())
        };
        // A name may itself look like grammar: "the end", "second sight", "key 2".
        let mut readings = vec![named(Quantity::Unstated, &typed)];
        if words.len() < typed.len() {
            readings.push(named(Quantity::Unstated, words));
        }
        if let [first, rest @ ..] = words
            && let Some(quantity) = Quantity::parse(first)
        {
            readings.push(named(quantity, rest));
            let name = skip_any(&["the", "my"], skip_any(&["of"], rest));
            if name.len() < rest.len() {
                readings.push(named(quantity, name));
            }
        }
        if let [name @ .., last] = words
            && let Some(position) = parse_cardinal(last)
        {
            readings.push(named(Quantity::Nth(position), name));
        }
        Phrase { readings }
    }

    /// The index of each thing meant, and how many of its units.
    pub fn select(&self, things: &[Described]) -> Vec<(usize, i64)> {
        self.readings
            .iter()
            .map(|reading| reading.select(things))
            .find(|selection| !selection.is_empty())
            .unwrap_or_default()
    }
}

/// `None` if there are too many.
pub(super) fn words_of(text: &str) -> Option<Vec<&str>> {
    Some(text.split_whitespace().take(MOST_WORDS + 1).collect::<Vec<_>>())
        .filter(|all| all.len() <= MOST_WORDS)
}

/// The words joined and in lower case, unless they are too long to name anything.
pub(super) fn phrase_of(words: &[&str]) -> Option<String> {
    (words.iter().map(|word| word.len()).sum::<usize>() <= LONGEST_PHRASE)
        .then(|| words.join(" ").to_lowercase())
}

fn skip_any<'a>(fillers: &[&str], words: &'a [&'a str]) -> &'a [&'a str] {
    match words {
        [first, rest @ ..] if fillers.contains(first) => rest,
        _ => words,
    }
}

impl Reading {
    fn select(&self, things: &[Described]) -> Vec<(usize, i64)> {
        let present = things.iter().enumerate().filter(|(_, it)| it.units > 0);
        match self {
            Reading::Everything => present.map(|(index, it)| (index, it.units)).collect(),
            Reading::Named(quantity, words) => {
                quantity.take(present.filter_map(|(index, it)| Match::find(index, it, words)))
            }
        }
    }
}

impl Quantity {
    fn parse(word: &str) -> Option<Quantity> {
        if word == "all" {
            return Some(Quantity::All);
        }
        let count = parse_cardinal(word).map(Quantity::Count);
        count.or_else(|| parse_ordinal(word).map(Quantity::Nth))
    }

    fn take(self, mut matches: impl Iterator<Item = Match>) -> Vec<(usize, i64)> {
        let whole = |found: Match| (found.index, found.units);
        match self {
            Quantity::All => matches.map(whole).collect(),
            Quantity::Unstated => match matches.next() {
                None => Vec::new(),
                Some(first) if !first.plural => vec![(first.index, 1)],
                Some(first) => std::iter::once(first).chain(matches).map(whole).collect(),
            },
            Quantity::Count(mut wanted) => matches
                .map_while(|found| {
                    let units = found.units.min(wanted);
                    wanted -= units;
                    (units > 0).then_some((found.index, units))
                })
                .collect(),
            Quantity::Nth(position) => usize::try_from(position)
                .ok()
                .and_then(|position| matches.nth(position.checked_sub(1)?))
                .map(|found| (found.index, if found.plural { found.units } else { 1 }))
                .into_iter()
                .collect(),
        }
    }
}

struct Match {
    index: usize,
    units: i64,
    plural: bool,
}

impl Match {
    fn find(index: usize, thing: &Described, words: &[String]) -> Option<Match> {
        let (mut singular, mut plural) = (false, false);
        // Adjectives may overlap ("dark", "dark red"), so the name may start in several places.
        // There is a bit for each.
        let mut starts = 1_u128;
        while let start = starts.trailing_zeros() as usize
            && start < words.len()
        {
            let rest = &words[start..];
            let is_rest = |name: &String| leading_words(name, rest) == Some(rest.len());
            singular |= thing.names.iter().any(is_rest);
            plural |= thing.plurals.iter().any(is_rest);
            for adjective in &thing.adjectives {
                if let Some(length) = leading_words(adjective, rest) {
                    starts |= 1 << (start + length);
                }
            }
            starts &= !(1 << start);
        }
        (singular || plural).then_some(Match {
            index,
            units: thing.units,
            // A word that is both means one "sheep", but a whole heap of "gold".
            plural: plural && (!singular || thing.units > 1),
        })
    }
}

/// How many of the lower-case `words` spell `term`, if they start with it.
fn leading_words(term: &str, words: &[String]) -> Option<usize> {
    if term.len() > LONGEST_PHRASE + MOST_WORDS {
        return None;
    }
    term.split_whitespace().try_fold(0, |matched, part| {
        let word = words.get(matched)?;
        let same = part.eq_ignore_ascii_case(word) || (!part.is_ascii() && part.to_lowercase() == *word);
        same.then_some(matched + 1)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn things() -> Vec<Described> {
        let list = |text: &str| text.split(',').map(String::from).collect();
        [
            ("knife", "knives", "small,dark,dark red", 1),
            ("bag", "bags", "", 1),
            ("knife", "knives", "large", 1),
            ("bag,bag of holding", "bags", "", 1),
            ("coin", "coins", "gold", 30),
            ("coin,coins", "coins", "copper", 5),
            ("Second Sight,Épée", "", "", 1),
            ("sheep", "sheep", "", 1),
            ("sheep", "sheep", "", 1),
        ]
        .map(|(names, plurals, adjectives, units)| Described {
            names: list(names),
            plurals: list(plurals),
            adjectives: list(adjectives),
            units,
        })
        .into()
    }

    #[test]
    fn phrases_select_things() {
        let cases: &[(&str, &[(usize, i64)])] = &[
            ("knife|  The  SMALL knife|dark red small knife", &[(0, 1)]),
            ("small knives|three small knives|1 knife", &[(0, 1)]),
            ("knives|3 knives|all knife|all of my knives", &[(0, 1), (2, 1)]),
            ("second bag|the 2nd bag|bag 2|bag of holding", &[(3, 1)]),
            ("a coin", &[(4, 1)]),
            ("20 gold coins|twenty coins", &[(4, 20)]),
            ("32 coins", &[(4, 30), (5, 2)]),
            ("coins|99999999999999999999 coins", &[(4, 30), (5, 5)]),
            ("copper coins|coins 2", &[(5, 5)]),
            ("second sight|ÉPÉE", &[(6, 1)]),
            ("sheep", &[(7, 1)]),
            ("|the|3|small|red knife|0 coins|-1 coins|bag 0|third bag", &[]),
        ];
        for &(phrases, expected) in cases {
            for phrase in phrases.split('|') {
                assert_eq!(Phrase::parse(phrase).select(&things()), expected, "{phrase}");
            }
        }
        for phrase in ["all", "Everything"] {
            assert_eq!(Phrase::parse(phrase).select(&things()).len(), 9);
        }
    }

    #[test]
    fn an_endless_phrase_names_nothing() {
        let selected = |phrase: String| Phrase::parse(&phrase).select(&things()).len();
        assert_eq!(selected(format!("{:5000}knife", "small ".repeat(MOST_WORDS - 1))), 1);
        assert_eq!(selected("small ".repeat(MOST_WORDS) + "knife"), 0);
        assert_eq!(selected("9".repeat(LONGEST_PHRASE) + " coins"), 0);
    }

    proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn a_count_takes_what_there_is(count in prop_oneof![-5..50i64, any::<i64>(), Just(i64::MIN)]) {
            let selection = Phrase::parse(&format!("{count} coins")).select(&things());
            let units: i64 = selection.iter().map(|(_, units)| units).sum();
            prop_assert_eq!(units, count.clamp(0, 35));
        }
    }
}
