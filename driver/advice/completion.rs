//! What could be typed next.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::cursor::{Cursor, Subject};
use super::places::Range;
use super::symbols::{self, Sort, Symbol};
use crate::files;

#[derive(Serialize)]
pub struct Completion {
    pub label: String,
    pub kind: Sort,
    pub detail: String,
    /// In Markdown.
    pub doc: String,
}

/// All that is in reach, the nearest first, with the text before the cursor that each would replace.
pub fn completions<'a>(cursor: &Cursor<'a>) -> (Vec<Completion>, &'a str, Range) {
    let (items, begun) = match cursor.subject {
        Subject::Text => paths(cursor).unwrap_or_default(),
        _ => (names(cursor), cursor.typed()),
    };
    (items, begun, cursor.range_back(begun.len()))
}

fn names(cursor: &Cursor) -> Vec<Completion> {
    let symbols = symbols::in_reach(cursor, &cursor.subject);
    let mut seen = FxHashSet::default();
    let first_of_each =
        symbols.iter().filter(|symbol| seen.insert((symbol.name(), symbol.sort() == Sort::Function)));
    let is_sealed = |symbol: &Symbol| matches!(symbol, Symbol::Defined(found) if found.definition.nomask);
    let open = first_of_each.filter(|symbol| cursor.subject != Subject::Defining || !is_sealed(symbol));
    let item = |symbol: &Symbol| Completion {
        label: symbol.name().to_owned(),
        kind: symbol.sort(),
        detail: symbol.signature(),
        doc: symbol.doc(),
    };
    open.map(item).collect()
}

/// The scripts and folders that could go on from a string that begins as a path does.
fn paths<'a>(cursor: &Cursor<'a>) -> Option<(Vec<Completion>, &'a str)> {
    let is_path = |text: &&str| ["/", "./", "../"].iter().any(|start| text.starts_with(start));
    let typed = Some(cursor.typed()).filter(is_path)?;
    let (folder, begun) = typed.split_at(typed.rfind('/')? + 1);
    let folder = files::resolve(folder, files::folder_of(cursor.script.path())).ok()?;
    let inside = cursor.index().scripts().filter_map(|script| files::below(script.path(), &folder));
    let names: BTreeSet<_> = inside.filter_map(|path| path.split_inclusive('/').next()).collect();
    let item = |name: &str| Completion {
        label: name.to_owned(),
        kind: if name.ends_with('/') { Sort::Folder } else { Sort::File },
        detail: String::new(),
        doc: String::new(),
    };
    Some((names.into_iter().map(item).collect(), begun))
}
