//! The sentence patterns of `parse_command`, such as `'get' / 'take' %i [from] %o`.

use std::collections::HashSet;

use super::described::MOST_WORDS;
use super::numbers::parse_cardinal;
use super::phrase::{phrase_of, words_of};

const LONGEST_PATTERN: usize = 100_000;

pub struct Pattern(Vec<Element>);

enum Element {
    Words {
        choices: Vec<String>,
        optional: bool,
    },
    /// The letter after `%`.
    Slot(char),
}

/// What a slot took.
pub enum Taken<T> {
    Text(String),
    Number(i64),
    Things(T),
}

impl Pattern {
    pub fn parse(pattern: &str) -> Result<Self, String> {
        if pattern.len() > LONGEST_PATTERN {
            return Err(format!("a pattern may be at most {LONGEST_PATTERN} bytes long"));
        }
        let mut elements = Vec::new();
        let mut is_alternative = false;
        for token in pattern.replace('/', " / ").split_whitespace() {
            let quoted = token.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\''));
            let bracketed = token.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
            match (quoted.or(bracketed).map(str::to_lowercase), elements.last_mut(), token) {
                (Some(word), Some(Element::Words { choices, .. }), _) if is_alternative => choices.push(word),
                (Some(word), ..) => {
                    elements.push(Element::Words { choices: vec![word], optional: bracketed.is_some() })
                }
                (None, Some(Element::Words { .. }), "/") if !is_alternative => {}
                (None, _, "%s" | "%w" | "%d" | "%o" | "%i" | "%l") if !is_alternative => {
                    elements.extend(token.chars().last().map(Element::Slot))
                }
                _ => {
                    return Err(format!(
                        "`{token}` cannot stand there; a pattern has 'word', [word], / between words, %s %w %d %o %i and %l"
                    ));
                }
            }
            is_alternative = token == "/";
        }
        if elements.len() > MOST_WORDS {
            Err(format!("a pattern may have at most {MOST_WORDS} parts"))
        } else {
            Ok(Self(elements))
        }
    }

    /// Matches the whole sentence. `find` is given a slot's letter and a phrase, and gives the things meant.
    pub fn take<T>(&self, sentence: &str, find: impl Fn(char, &str) -> Option<T>) -> Option<Vec<Taken<T>>> {
        let mut search = Search { find, failed: HashSet::new(), meaningless: HashSet::new() };
        let mut taken = search.take(&self.0, &words_of(sentence)?)?;
        taken.reverse();
        Some(taken)
    }
}

/// Remembers what did not work, so that nothing is tried twice. Places are counted from the end.
struct Search<F> {
    find: F,
    /// The element and the word from which the rest does not match.
    failed: HashSet<(usize, usize)>,
    /// A slot's letter, and the place and the length of a phrase that it does not take.
    meaningless: HashSet<(char, usize, usize)>,
}

impl<T, F: Fn(char, &str) -> Option<T>> Search<F> {
    /// Gives what the slots took, last first.
    fn take(&mut self, elements: &[Element], words: &[&str]) -> Option<Vec<Taken<T>>> {
        let Some((element, later)) = elements.split_first() else { return words.is_empty().then(Vec::new) };
        if !self.failed.insert((elements.len(), words.len())) {
            return None;
        }
        let slot = match element {
            Element::Slot(slot) => *slot,
            Element::Words { choices, optional } => {
                let is_there = words.get(..1).and_then(phrase_of).is_some_and(|word| choices.contains(&word));
                let with_word = is_there.then(|| self.take(later, &words[1..])).flatten();
                return with_word.or_else(|| optional.then(|| self.take(later, words)).flatten());
            }
        };
        let mut lengths = match slot {
            's' => 0..=words.len(),
            'w' | 'd' => 1..=words.len().min(1),
            _ => 1..=words.len(),
        };
        lengths.find_map(|length| {
            let (phrase, rest) = words.split_at(length);
            if (later.is_empty() && !rest.is_empty()) || self.failed.contains(&(later.len(), rest.len())) {
                return None;
            }
            let meant =
                if matches!(slot, 's' | 'w') { None } else { Some(self.meaning(slot, words, length)?) };
            let mut taken = self.take(later, rest)?;
            taken.push(meant.unwrap_or_else(|| Taken::Text(phrase.join(" "))));
            Some(taken)
        })
    }

    /// The number or the things that the first `length` words mean.
    fn meaning(&mut self, slot: char, words: &[&str], length: usize) -> Option<Taken<T>> {
        let key = (slot, words.len(), length);
        if self.meaningless.contains(&key) {
            return None;
        }
        let meant = phrase_of(&words[..length]).and_then(|phrase| match slot {
            'd' => parse_cardinal(&phrase).map(Taken::Number),
            _ => (self.find)(slot, &phrase).map(Taken::Things),
        });
        self.meaningless.extend(meant.is_none().then_some(key));
        meant
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;

    #[test]
    fn a_phrase_that_means_nothing_is_looked_up_once() {
        let sentence: String = (0..MOST_WORDS).map(|number| format!("w{number} ")).collect();
        let asked = RefCell::new(HashSet::new());
        let find = |_, phrase: &str| {
            assert!(!phrase.contains(' ') || asked.borrow_mut().insert(phrase.to_owned()), "{phrase}");
            (!phrase.contains(' ')).then_some(())
        };
        assert!(Pattern::parse(&("%s %o ".repeat(20) + "'end'")).unwrap().take(&sentence, find).is_none());
        assert!(asked.borrow().contains("w1 w2"));
    }

    #[test]
    fn a_word_of_any_length_is_text() {
        let word = "É".repeat(5000);
        let taken = Pattern::parse("[say] %w").unwrap().take(&word, |_, _| None::<()>);
        assert!(matches!(taken.as_deref(), Some([Taken::Text(text)]) if *text == word));
    }

    #[test]
    fn an_endless_pattern_is_refused() {
        let refusal = Pattern::parse(&("'a'/".repeat(LONGEST_PATTERN / 4) + "'a'")).err();
        assert_eq!(refusal.unwrap(), "a pattern may be at most 100000 bytes long");
    }
}
