//! What a script declares, and a search of what they all do.

use rhai::ImmutableString;

use super::places::{Place, Range};
use super::project::Project;
use super::symbols::{Sort, Symbol};
use crate::check::{Found, definitions};
use crate::script::{Form, Outline, is_library};

const MOST_FOUND: usize = 200;

pub struct Entry {
    pub name: ImmutableString,
    pub sort: Sort,
    pub detail: String,
    /// Of its name.
    pub place: Place,
}

/// Each with the range of its whole declaration.
pub fn contents(project: &Project, path: &str) -> Option<Vec<(Entry, Range)>> {
    let script = project.index.get(path)?;
    let Outline { items, tokens, .. } = Outline::read(&script.source, Form::File);
    let mut declared = script.definitions.iter().peekable();
    let entries = items.iter().filter_map(|item| {
        let definition = declared.next_if(|definition| definition.position == item.at)?;
        let range_at = |word: usize| Place::at(script, tokens.words[word].1, None).range;
        let whole = Range { start: range_at(item.start).start, end: range_at(item.words.end - 1).end };
        Some((entry(Found { script, definition }), whole))
    });
    Some(entries.collect())
}

/// The names that have the query's letters in order: the closest first, and the game's before the library's.
pub fn search(project: &Project, query: &str) -> Vec<Entry> {
    let query = query.to_lowercase();
    let ranked = definitions(project.index.scripts()).filter_map(|found| {
        let name = found.definition.name.to_lowercase();
        let rank = (name != query, !name.starts_with(&query), !name.contains(&query));
        let mut letters = name.chars();
        let fits = query.chars().all(|wanted| letters.any(|letter| letter == wanted));
        fits.then_some(((rank, is_library(found.script.path())), found))
    });
    let mut ranked: Vec<_> = ranked.collect();
    tiny_sort::stable::sort_by_key(&mut ranked, |(rank, _)| *rank);
    ranked.into_iter().take(MOST_FOUND).map(|(_, found)| entry(found)).collect()
}

fn entry(found: Found) -> Entry {
    let (symbol, place) = (Symbol::Defined(found), Place::at(found.script, found.definition.position, None));
    Entry { name: found.definition.name.clone(), sort: symbol.sort(), detail: symbol.signature(), place }
}
