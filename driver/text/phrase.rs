//! Item phrases: `[the|a|an|my] [all | count | ordinal] [adjectives] name [number]`, and `2.rat`, `all.coin`
//! and `3*arrow`.

use std::cmp::Reverse;

use super::described::{Described, LONGEST_PHRASE, Labels, MOST_WORDS, Number, loosened};
use super::numbers::{parse_cardinal, parse_ordinal};
use super::printable::printable;

/// The index of each thing meant, and how many of its units.
pub type Selection = Vec<(usize, i64)>;

#[derive(Clone, Debug)]
pub struct Phrase {
    /// The ways to understand it, the literal ones first. The first that selects anything is meant.
    readings: Vec<Reading>,
}

/// What a phrase asks for from a list in which each row stands for any number of things.
#[derive(Debug, PartialEq)]
pub struct Order {
    /// The rows that fit best, or the one that an ordinal picks.
    pub rows: Vec<usize>,
    /// `None` for "all" or a bare plural.
    pub count: Option<i64>,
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

struct Match {
    index: usize,
    units: i64,
    number: Number,
}

impl Phrase {
    pub fn parse(text: &str) -> Phrase {
        let Some(text) =
            words_of(&printable(text)).and_then(|words| phrase_of(&words)).filter(|text| !text.is_empty())
        else {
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
        if let [first, rest @ ..] = words {
            if let Some(quantity) = Quantity::parse(first) {
                readings.push(named(quantity, rest));
                let name = skip_any(&["the", "my"], skip_any(&["of"], rest));
                if name.len() < rest.len() {
                    readings.push(named(quantity, name));
                }
            } else if let Some((quantity, word)) = Quantity::parse_prefix(first) {
                readings.push(named(quantity, &[&[word], rest].concat()));
            }
        }
        if let [name @ .., last] = words
            && let Some(position) = unsigned(last)
        {
            readings.push(named(Quantity::Nth(position), name));
        }
        Phrase { readings }
    }

    /// By names and adjectives alone.
    pub fn select(&self, things: &[Described]) -> Selection {
        first_selection(self.readings.iter(), things).map(|(_, chosen)| chosen).unwrap_or_default()
    }

    /// By names and adjectives, and else by labels. `labelled` gives a thing `with_labels`, which is dear.
    pub fn find<'a, E>(
        &self,
        things: &[Described],
        labelled: impl Fn(usize) -> Result<&'a Described, E>,
    ) -> Result<Selection, E> {
        let by_name = first_selection(self.readings.iter(), things);
        let (readings, indices): (Vec<_>, Vec<_>) = match &by_name {
            // "the one ring" and "key 2" may be the labels of a ring and a key, and count nothing.
            Some((Reading::Named(Quantity::Count(_) | Quantity::Nth(_), words), _)) => (
                self.readings
                    .iter()
                    .filter(|reading| reading.is_literal())
                    .filter_map(Reading::loosened)
                    .collect(),
                matches(words, things.iter().enumerate()).map(|found| found.index).collect(),
            ),
            None if !self.readings.is_empty() => {
                (self.readings.iter().filter_map(Reading::loosened).collect(), (0..things.len()).collect())
            }
            _ => Default::default(),
        };
        let labelled =
            indices.into_iter().map(|index| Ok((index, labelled(index)?))).collect::<Result<Vec<_>, E>>()?;
        let mut by_label = readings.iter().map(|reading| reading.select(labelled.iter().copied()));
        Ok(by_label
            .find(|chosen| !chosen.is_empty())
            .or(by_name.map(|(_, chosen)| chosen))
            .unwrap_or_default())
    }

    /// A row whose whole label is typed comes before one that only answers to the words: "arrow" is not the flash arrow.
    pub fn order(&self, rows: &[(Described, Labels)]) -> Option<Order> {
        let labelled: Vec<_> = rows.iter().map(|(row, labels)| row.with_labels(labels)).collect();
        self.readings.iter().find_map(|reading| {
            let Reading::Named(quantity, words) = reading else {
                return (!rows.is_empty()).then(|| Order { rows: (0..rows.len()).collect(), count: None });
            };
            let Some(Reading::Named(_, loose)) = reading.loosened() else { return None };
            let mut fitting: Vec<_> = matches(&loose, labelled.iter().enumerate()).collect();
            if let Quantity::Nth(position) = *quantity {
                fitting = nth(fitting.into_iter(), position).into_iter().collect();
            }
            let fit = |found: &Match| {
                let (row, labels) = &rows[found.index];
                (
                    Described::of_labels(labels, 1).answers_to(&loose).is_some(),
                    row.answers_to(words).is_some(),
                )
            };
            let best = fitting.iter().min_by_key(|found| Reverse(fit(found)))?;
            let count = match (*quantity, best.number) {
                (Quantity::Count(count), _) => Some(Some(count).filter(|count| *count > 0)?),
                (Quantity::All, _) | (_, Number::Plural) => None,
                _ => Some(1),
            };
            let rows =
                fitting.iter().filter(|found| fit(found) == fit(best)).map(|found| found.index).collect();
            Some(Order { rows, count })
        })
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

/// The "+2" of a sword is no count.
fn unsigned(word: &str) -> Option<i64> {
    parse_cardinal(word).filter(|_| !word.starts_with('+'))
}

fn first_selection<'a>(
    readings: impl Iterator<Item = &'a Reading>,
    things: &[Described],
) -> Option<(&'a Reading, Selection)> {
    readings
        .map(|reading| (reading, reading.select(things.iter().enumerate())))
        .find(|(_, chosen)| !chosen.is_empty())
}

fn matches<'a>(
    words: &[String],
    things: impl Iterator<Item = (usize, &'a Described)>,
) -> impl Iterator<Item = Match> {
    let present = things.filter(|(_, it)| it.units > 0);
    present.filter_map(|(index, it)| Some(Match { index, units: it.units, number: it.answers_to(words)? }))
}

fn nth(mut matches: impl Iterator<Item = Match>, position: i64) -> Option<Match> {
    matches.nth(usize::try_from(position).ok()?.checked_sub(1)?)
}

impl Reading {
    fn select<'a>(&self, things: impl Iterator<Item = (usize, &'a Described)>) -> Selection {
        match self {
            Reading::Everything => {
                things.filter(|(_, it)| it.units > 0).map(|(index, it)| (index, it.units)).collect()
            }
            Reading::Named(quantity, words) => quantity.take(matches(words, things)),
        }
    }

    fn is_literal(&self) -> bool {
        matches!(self, Reading::Named(Quantity::Unstated, _))
    }

    fn loosened(&self) -> Option<Reading> {
        let Reading::Named(quantity, words) = self else { return None };
        let loose = loosened(&words.join(" "));
        Some(Reading::Named(*quantity, words_of(&loose)?.into_iter().map(String::from).collect()))
    }
}

impl Quantity {
    fn parse(word: &str) -> Option<Quantity> {
        if word == "all" {
            return Some(Quantity::All);
        }
        let count = unsigned(word).map(Quantity::Count);
        count.or_else(|| parse_ordinal(word).map(Quantity::Nth))
    }

    /// Reads "2.rat", "all.coin" or "3*arrow".
    fn parse_prefix(word: &str) -> Option<(Quantity, &str)> {
        let (prefix, rest) = word.split_at(word.find(['.', '*'])?);
        let quantity = match (prefix, rest.starts_with('.')) {
            ("all", true) => Quantity::All,
            (_, true) => Quantity::Nth(unsigned(prefix)?),
            (_, false) => Quantity::Count(unsigned(prefix)?),
        };
        Some((quantity, &rest[1..]))
    }

    fn take(self, mut matches: impl Iterator<Item = Match>) -> Selection {
        let whole = |found: Match| (found.index, found.units);
        match self {
            Quantity::All => matches.map(whole).collect(),
            Quantity::Unstated => match matches.next() {
                None => Vec::new(),
                Some(Match { index, number: Number::Singular, .. }) => vec![(index, 1)],
                Some(first) => std::iter::once(first).chain(matches).map(whole).collect(),
            },
            Quantity::Count(mut wanted) => matches
                .map_while(|found| {
                    let units = found.units.min(wanted);
                    wanted -= units;
                    (units > 0).then_some((found.index, units))
                })
                .collect(),
            Quantity::Nth(position) => match nth(matches, position) {
                None => Vec::new(),
                Some(Match { index, number: Number::Singular, .. }) => vec![(index, 1)],
                Some(found) => vec![whole(found)],
            },
        }
    }
}

#[cfg(test)]
mod tests;
