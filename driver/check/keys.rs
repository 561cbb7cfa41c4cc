//! Keys of maps and names of properties that are spelt in one place only, and nearly like a known one.

use rustc_hash::FxHashMap;

use super::index::Index;
use super::script::Script;
use crate::script::{Diagnostic, is_slip};

/// How often each word stands in the game, and which are keys.
pub struct Keys<'a> {
    counts: FxHashMap<&'a str, usize>,
    /// Each key under itself, and under what is left when any one letter is dropped. Near words meet there.
    neighbours: FxHashMap<String, Vec<&'a str>>,
}

/// So that a table of like keys takes linear time.
const MOST_NEIGHBOURS: usize = 8;
const LONGEST_KEY: usize = 40;

impl<'a> Keys<'a> {
    pub fn of(index: &'a Index) -> Self {
        let (mut counts, mut neighbours) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        for (key, _) in index.scripts().flat_map(|script| &script.key_uses) {
            let count: &mut usize = counts.entry(key.as_str()).or_default();
            *count += 1;
            for near in shortened(key).filter(|_| *count == 1) {
                let known = neighbours.entry(near).or_default();
                known.extend((known.len() < MOST_NEIGHBOURS).then_some(key.as_str()));
            }
        }
        for script in index.scripts() {
            let is_key_here = |name: &str| script.key_names.contains(name);
            for name in script.mentions.iter().filter(|name| !is_key_here(name)) {
                counts.entry(name.as_str()).and_modify(|count| *count += 1);
            }
        }
        // The manual of an efun names the keys of what it gives.
        let manuals = crate::efuns::all().flat_map(|efun| efun.doc);
        for word in manuals.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_')) {
            *counts.entry(word).or_default() += 1;
        }
        Self { counts, neighbours }
    }

    pub fn misspelt(&self, script: &Script) -> Vec<Diagnostic> {
        let alone = script.key_uses.iter().filter(|(key, _)| self.counts.get(key.as_str()) == Some(&1));
        let faults = alone.filter_map(|(key, at)| {
            let near = shortened(key).filter_map(|near| self.neighbours.get(&near)).flatten();
            let meant =
                near.filter(|other| is_misspelling(key, other)).max_by_key(|other| self.counts[**other])?;
            let warning = Diagnostic::warning(format!("the key `{key}` stands nowhere else in the game"));
            Some(warning.help(format!("did you mean `{meant}`?")).at(&script.source, *at))
        });
        faults.collect()
    }
}

fn shortened(key: &str) -> impl Iterator<Item = String> {
    let letters = key.char_indices().filter(|_| key.len() <= LONGEST_KEY);
    letters.map(|(at, letter)| [&key[..at], &key[at + letter.len_utf8()..]].concat()).chain([key.to_owned()])
}

/// Keys are often numbered, in the plural, or a letter apart, as "north" and "worth" are.
fn is_misspelling(key: &str, other: &str) -> bool {
    let letters = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.dedup();
        letters
    };
    let is_doubled = key.len() == other.len() + 1 && letters(key) == letters(other);
    let is_other_word = strsim::hamming(key, other) == Ok(1) || key.contains(other) || other.contains(key);
    let lacks_letter = key.len() + 1 == other.len() && key.len() >= "name".len();
    (is_doubled || !is_other_word && (lacks_letter || is_slip(key, other)))
        && !key.contains(|c: char| c.is_ascii_digit())
}
