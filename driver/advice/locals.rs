//! Where each parameter and local is in reach. It goes by words, so half-typed code has an answer too.

use std::ops::RangeInclusive;

use crate::script::{ItemKind, Outline, Run, Word, name_in};

/// The number of the word that declares each, with those of the words that see it.
pub struct Locals(Vec<(usize, RangeInclusive<usize>)>);

/// The numbers of the words that come next within the same brackets. The closing one stands in for any that is missing.
#[derive(Clone, Copy)]
struct Next {
    comma: usize,
    semicolon: usize,
    block: usize,
    closing: usize,
}

impl Locals {
    pub fn of(outline: &Outline) -> Self {
        let (words, depths) = (&outline.tokens.words, &outline.tokens.depths);
        let next = next_of_each(words, depths);
        let block_after = |at: usize| {
            let inside = next[at].block + 1;
            let is_open = depths.get(inside).is_some_and(|depth| *depth > depths[at]);
            inside..=if is_open { next[inside].closing } else { inside }
        };
        let mut found = Vec::new();
        let mut declare = |from: usize, reach: &dyn Fn(usize) -> RangeInclusive<usize>| {
            let listed = |(word, _): &&(Word, _)| match word {
                Word::Name(name) => name != "in" && name != "fn",
                word => matches!(word, Word::Sign("(" | ",")),
            };
            let end = from + words.iter().skip(from).take_while(listed).count();
            found.extend(
                (from..end).filter(|at| name_in(words.get(*at)).is_some()).map(|at| (at, reach(end))),
            );
            end
        };
        for function in outline.items.iter().filter(|item| item.kind == ItemKind::Function) {
            declare(function.words.start + 2, &|_| function.words.start..=function.words.end);
        }
        let (mut at, mut plain) = (0, Vec::new());
        while let Some((word, _)) = words.get(at) {
            let Next { comma, semicolon, closing, .. } = next[at];
            match word {
                Word::Name(name) if (name == "let" || name == "const") && depths[at] > 0 => {
                    plain.extend(name_in(words.get(at + 1)).map(|_| (at + 1, semicolon + 1..=closing)))
                }
                Word::Name(name) if name == "for" || name == "catch" => {
                    at = declare(at + 1, &|_| block_after(at)) - 1
                }
                Word::Sign("|") if !ends_in_value(&words[..at]) => {
                    at = declare(at + 1, &|bar| bar + 1..=comma.min(semicolon))
                }
                _ => {}
            }
            at += 1;
        }
        found.append(&mut plain);
        tiny_sort::stable::sort_by_key(&mut found, |(at, reach)| (*reach.start(), *at));
        Self(found)
    }

    /// The words that declare what is in reach of that word, the innermost first.
    pub fn seen_from(&self, word: usize) -> impl Iterator<Item = usize> {
        self.0.iter().rev().filter(move |(_, reach)| reach.contains(&word)).map(|(at, _)| *at)
    }

    /// The word that declares the local which that word names.
    pub fn declaration_of(&self, words: &Run, word: usize) -> Option<usize> {
        let own = self.0.iter().map(|(at, _)| *at).find(|at| *at == word);
        own.or_else(|| self.seen_from(word).find(|at| words[*at].0 == words[word].0))
    }
}

/// A bar after a value is an operator, and any other opens a closure's parameters.
fn ends_in_value(words: &Run) -> bool {
    match words.last() {
        Some((Word::Name(name), _)) => !matches!(name.as_str(), "return" | "throw" | "break" | "in"),
        Some((Word::Sign(sign), _)) => matches!(*sign, ")" | "()" | "]"),
        last => last.is_some(),
    }
}

fn next_of_each(words: &Run, depths: &[usize]) -> Vec<Next> {
    let (mut all, mut open) = (Vec::new(), Vec::new());
    for (at, (word, _)) in words.iter().enumerate().rev() {
        let closing = at + 1;
        open.resize(depths[at] + 1, Next { comma: closing, semicolon: closing, block: closing, closing });
        let next = &mut open[depths[at]];
        all.push(*next);
        match word {
            // Those between a closure's bars end nothing.
            Word::Sign(",") if !is_between_bars(words, at) => next.comma = at,
            Word::Sign(";") => next.semicolon = at,
            Word::Sign("{") => next.block = at,
            Word::Name(name) if name == "fn" => open.clear(),
            _ => {}
        }
    }
    all.reverse();
    all
}

/// Whether that comma parts a closure's parameters.
pub fn is_between_bars(words: &Run, comma: usize) -> bool {
    /// As many as the compiler allows, with their commas.
    const LONGEST_LIST: usize = 96;
    let is_listed = |(word, _): &&(Word, _)| matches!(word, Word::Name(_) | Word::Sign(","));
    let listed = words[..comma].iter().rev().take(LONGEST_LIST).take_while(is_listed).count();
    matches!(&words[..comma - listed], [before @ .., (Word::Sign("|"), _)] if !ends_in_value(before))
}
