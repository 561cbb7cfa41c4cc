//! The sentence patterns of `parse_command`, such as `'get' / 'take' %i [from] %o`.

use std::collections::HashSet;

use super::numbers::parse_cardinal;

/// Matching tries many ways to divide a sentence, so its length is bounded. No command comes near.
const MOST_WORDS: usize = 64;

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
        let words: Vec<&str> = sentence.split_whitespace().collect();
        let mut taken =
            (words.len() <= MOST_WORDS).then(|| take_from(&self.0, &words, &find, &mut HashSet::new()))??;
        taken.reverse();
        Some(taken)
    }
}

/// Gives what the slots took, last first. `failed` holds the remainders known not to match.
fn take_from<T>(
    elements: &[Element],
    words: &[&str],
    find: &impl Fn(char, &str) -> Option<T>,
    failed: &mut HashSet<(usize, usize)>,
) -> Option<Vec<Taken<T>>> {
    let Some((element, later)) = elements.split_first() else { return words.is_empty().then(Vec::new) };
    if !failed.insert((elements.len(), words.len())) {
        return None;
    }
    let mut onward = |used: usize| take_from(later, words.get(used..)?, find, failed);
    let slot = match element {
        Element::Slot(slot) => *slot,
        Element::Words { choices, optional } => {
            let is_there = words.first().is_some_and(|word| choices.contains(&word.to_lowercase()));
            return is_there.then(|| onward(1)).flatten().or_else(|| optional.then(|| onward(0)).flatten());
        }
    };
    let lengths = match slot {
        's' => 0..=words.len(),
        'w' | 'd' => 1..=words.len().min(1),
        _ => 1..=words.len(),
    };
    lengths.into_iter().find_map(|length| {
        let phrase = words[..length].join(" ");
        let value = match slot {
            's' | 'w' => Taken::Text(phrase),
            'd' => Taken::Number(parse_cardinal(&phrase.to_lowercase())?),
            _ => Taken::Things(find(slot, &phrase)?),
        };
        let mut taken = onward(length)?;
        taken.push(value);
        Some(taken)
    })
}
