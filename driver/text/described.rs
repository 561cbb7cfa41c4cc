//! The words that a thing answers to: its names, and more loosely its labels, which are what lists call it.

use super::english::replace_article;
use super::numbers::{parse_cardinal, parse_ordinal};
use super::plural::end_of_head;
use super::printable::printable;

/// Matching tries many ways to divide words, so their number is bounded. No command comes near.
pub(super) const MOST_WORDS: usize = 64;
/// In bytes, without the spaces. A longer phrase names nothing.
pub(super) const LONGEST_PHRASE: usize = 1000;

/// What a player may leave out, or type in another way.
const PUNCTUATION: &str = ",.;:!?*\"'`()[]{}<>‘’“”«»";
/// Each is typed as its first letter on a keyboard that lacks it.
const ACCENTED: &str =
    "aàáâãäåāăą cçćč dďđ eèéêëēėęě gğ iìíîïīı lł nñńň oòóôõöøōő rř sśşš tť uùúûüūůű yýÿ zźżž";

/// Each entry may be several words, and has no colour.
#[derive(Clone, Debug, Default)]
pub struct Described {
    pub names: Vec<String>,
    pub plurals: Vec<String>,
    pub adjectives: Vec<String>,
    /// 1, except for a heap.
    pub units: i64,
}

/// What one and several are called in a list, as players read it: "a long, black cloak".
#[derive(Default)]
pub struct Labels {
    pub one: Vec<String>,
    pub many: Vec<String>,
}

/// How a thing answers to some words.
#[derive(Clone, Copy)]
pub(super) enum Number {
    Singular,
    Plural,
}

impl Described {
    /// Its own words and its labels, all `loosened`. The words before a label's noun serve as adjectives.
    pub fn with_labels(&self, labels: &Labels) -> Described {
        let bare = Described::of_labels(labels, self.units);
        let all = |own: &[String], labels: Vec<String>| {
            own.iter().filter(|term| is_typeable(term)).map(|term| loosened(term)).chain(labels).collect()
        };
        let mut whole = Described {
            names: all(&self.names, bare.names),
            plurals: all(&self.plurals, bare.plurals),
            adjectives: all(&self.adjectives, Vec::new()),
            units: self.units,
        };
        for (labels, names) in [(&labels.one, &mut whole.names), (&labels.many, &mut whole.plurals)] {
            for label in labels.iter().map(|label| printable(label)).filter(|label| is_typeable(label)) {
                let label = replace_article(&label, "");
                let (head, qualifier) = label.split_at(end_of_head(&label));
                let (before, noun) = head.rsplit_once(' ').unwrap_or(("", head));
                // "second coat" must go on counting coats beside a second-hand one.
                let is_count = |word: &str| parse_cardinal(word).or_else(|| parse_ordinal(word)).is_some();
                let adjectives = before.split_whitespace().map(loosened).filter(|word| !is_count(word));
                whole.adjectives.extend(adjectives);
                // An "oil lamp" is that still when it has become a "lit oil lamp".
                let last = before.split_whitespace().last().map(loosened).filter(|word| !is_count(word));
                names.extend(last.map(|word| format!("{word} {}", loosened(noun))));
                let remark = qualifier.find(['(', '[']).unwrap_or(qualifier.len());
                for qualifier in [qualifier, &qualifier[..remark]] {
                    names.extend(
                        (!qualifier.trim().is_empty()).then(|| loosened(&format!("{noun}{qualifier}"))),
                    );
                }
            }
        }
        whole
    }

    /// What answers only to a whole label, with or without its article.
    pub(super) fn of_labels(labels: &Labels, units: i64) -> Described {
        let forms = |labels: &[String]| {
            let typeable = labels.iter().filter(|label| is_typeable(&printable(label)));
            typeable.flat_map(|label| [loosened(label), loosened(&replace_article(label, ""))]).collect()
        };
        Described { names: forms(&labels.one), plurals: forms(&labels.many), adjectives: Vec::new(), units }
    }

    /// The words are in lower case, and at most `MOST_WORDS`.
    pub(super) fn answers_to(&self, words: &[String]) -> Option<Number> {
        let (mut singular, mut plural) = (false, false);
        // Adjectives may overlap ("dark", "dark red"), so the name may start in several places.
        // There is a bit for each.
        let mut starts = 1_u128;
        while let start = starts.trailing_zeros() as usize
            && start < words.len()
        {
            let rest = &words[start..];
            let is_rest = |name: &String| leading_words(name, rest) == Some(rest.len());
            singular |= self.names.iter().any(is_rest);
            plural |= self.plurals.iter().any(is_rest);
            for adjective in &self.adjectives {
                if let Some(length) = leading_words(adjective, rest) {
                    starts |= 1 << (start + length);
                }
            }
            starts &= !(1 << start);
        }
        // A word that is both means one "sheep", but a whole heap of "gold".
        if plural && (!singular || self.units > 1) {
            Some(Number::Plural)
        } else {
            singular.then_some(Number::Singular)
        }
    }
}

/// In lower case, without colour, accents or punctuation, and with a space for each hyphen between words.
pub(super) fn loosened(text: &str) -> String {
    let mut loose = String::with_capacity(text.len());
    for word in printable(text).to_lowercase().split_whitespace() {
        let start = loose.len();
        for character in word.chars().filter(|character| !PUNCTUATION.contains(*character)) {
            // The sign of "sword -1" stays.
            loose.push(if character == '-' && loose.len() > start { ' ' } else { unaccented(character) });
        }
        if loose.len() == start {
            loose.push_str(word);
        }
        loose.push(' ');
    }
    loose.trim_end().to_owned()
}

fn unaccented(letter: char) -> char {
    if letter.is_ascii() {
        return letter;
    }
    ACCENTED.split(' ').find(|kin| kin.contains(letter)).and_then(|kin| kin.chars().next()).unwrap_or(letter)
}

fn is_typeable(term: &str) -> bool {
    term.len() <= LONGEST_PHRASE + MOST_WORDS
}

/// How many of the lower-case `words` spell `term`, if they start with it.
fn leading_words(term: &str, words: &[String]) -> Option<usize> {
    if !is_typeable(term) {
        return None;
    }
    term.split_whitespace().try_fold(0, |matched, part| {
        let word = words.get(matched)?;
        let same = part.eq_ignore_ascii_case(word) || (!part.is_ascii() && part.to_lowercase() == *word);
        same.then_some(matched + 1)
    })
}
