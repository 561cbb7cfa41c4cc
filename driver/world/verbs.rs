//! A verb, and the typed words that it takes.

use rhai::{Dynamic, ImmutableString};

pub struct Verb {
    pub word: ImmutableString,
    pub matching: VerbMatch,
    pub handler: Dynamic,
}

#[derive(Clone, Copy, PartialEq)]
pub enum VerbMatch {
    Whole,
    /// The typed verb begins with the word.
    Prefix,
    /// The same, and the argument follows the word with no space.
    Joined,
}

impl Verb {
    pub fn takes(&self, typed: &str) -> bool {
        match self.matching {
            VerbMatch::Whole => self.word == typed,
            VerbMatch::Prefix | VerbMatch::Joined => typed.starts_with(self.word.as_str()),
        }
    }
}
