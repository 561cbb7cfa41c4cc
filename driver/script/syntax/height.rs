//! Bounds an item before Rhai parses it: the height of its tree, over which all later passes recurse,
//! and its names, which Rhai's parser searches one by one.

use rhai::Position;
use rustc_hash::FxHashSet;

use super::tokens::{Run, Word, name_in};

/// In words, of which a level of the tree takes at least two. Rhai limits each chain of operators or
/// dots to far less, but not a chain that begins with another in brackets.
const TALLEST: usize = 10_000;
pub const MOST_NAMES: usize = 4096;

/// What is inside one pair of brackets.
#[derive(Default)]
struct Group {
    /// The words of the current statement or item, and the tallest group among them.
    words: usize,
    inner: usize,
    height: usize,
}

/// Where an expression gets too tall, if one does.
pub fn too_tall(words: &Run, depths: &[usize]) -> Option<Position> {
    let mut groups: Vec<Group> = Vec::new();
    let mut follows_block = false;
    for (word, &depth) in words.iter().zip(depths) {
        let closed = groups.get(depth + 1).map_or(0, |group| group.height);
        groups.resize_with(depth + 1, Group::default);
        let group = &mut groups[depth];
        let begins_statement =
            follows_block && name_in(Some(word)).is_some_and(|name| !matches!(name, "else" | "catch" | "in"));
        if begins_statement || matches!(word.0, Word::Sign("," | ";" | "=>")) {
            (group.words, group.inner) = (0, 0);
        }
        follows_block = word.0 == Word::Sign("}");
        (group.words, group.inner) = (group.words + 1, group.inner.max(closed));
        group.height = group.height.max(group.words + group.inner);
        if group.height > TALLEST {
            return Some(word.1);
        }
    }
    None
}

/// Where the variables, constants and closures that an item uses get too many, if they do.
pub fn too_many_names(words: &Run) -> Option<Position> {
    let (mut names, mut closures) = (FxHashSet::default(), 0);
    let excess = words.windows(3).find(|near| {
        match (&near[0].0, &near[1].0, &near[2].0) {
            (_, Word::Name(_), Word::Sign(":" | "(" | "()")) => {}
            (_, Word::Name(name), _) => drop(names.insert(name)),
            (Word::Sign(")" | "]" | "()"), ..) => {}
            (Word::Sign(_), Word::Sign("|" | "||"), _) => closures += 1,
            _ => {}
        }
        names.len() + closures > MOST_NAMES
    });
    excess.map(|near| near[1].1)
}
