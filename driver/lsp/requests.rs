//! Completion, hover and going to a definition.

use rhai::Position;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::columns::range_of;
use super::cursor::{Cursor, Subject};
use super::protocol::ItemKind;
use super::symbols::{self, Symbol};
use crate::check::{Script, Via};
use crate::files;

pub fn completions(cursor: &Cursor) -> Vec<Value> {
    if cursor.subject == Subject::Text {
        return paths(cursor).unwrap_or_default();
    }
    let symbols = symbols::in_reach(cursor);
    let mut seen = FxHashSet::default();
    let first_of_each =
        symbols.iter().filter(|symbol| seen.insert((symbol.name(), symbol.kind() == ItemKind::Function)));
    let is_sealed = |symbol: &Symbol| matches!(symbol, Symbol::Defined(found) if found.definition.nomask);
    let items = first_of_each.filter(|symbol| cursor.subject != Subject::Defining || !is_sealed(symbol)).map(
        |symbol| {
            let (label, kind, documentation) = (symbol.name(), symbol.kind() as u8, markdown(&symbol.doc()));
            json!({ "label": label, "kind": kind, "detail": symbol.signature(), "documentation": documentation })
        },
    );
    items.collect()
}

/// The scripts and folders that could go on from a string that begins as a path does.
fn paths(cursor: &Cursor) -> Option<Vec<Value>> {
    let typed = Some(cursor.typed()).filter(|typed| is_path(typed))?;
    let (folder, begun) = typed.split_at(typed.rfind('/')? + 1);
    let folder = files::resolve(folder, files::folder_of(cursor.script.path())).ok()?;
    let items = cursor.workspace.files.list(&folder).into_iter().filter_map(|name| {
        let (label, kind) = match name.strip_suffix(".rhai") {
            Some(script) => (script.to_owned(), ItemKind::File),
            None => (Some(name).filter(|name| name.ends_with('/'))?, ItemKind::Folder),
        };
        let edit = json!({ "range": cursor.range_back(begun.len()), "newText": label });
        Some(json!({ "label": label, "kind": kind as u8, "textEdit": edit }))
    });
    Some(items.collect())
}

pub fn hover(cursor: &Cursor) -> Option<Value> {
    let text = match named_script(cursor) {
        Some(script) => format!("`{}.rhai`\n\n{}", script.path(), script.header),
        None => {
            let meant = symbols::meant(cursor);
            let first = meant.first()?;
            // An override seldom repeats the comment of what it overrides.
            let alike = meant.iter().take_while(|symbol| symbol.kind() == first.kind());
            let doc = alike.map(Symbol::doc).find(|doc| !doc.is_empty()).unwrap_or_default();
            format!("```rhai\n{}\n```\n`{}`\n\n{doc}", first.signature(), first.origin())
        }
    };
    Some(json!({ "contents": markdown(text.trim_end()), "range": cursor.range() }))
}

pub fn definitions(cursor: &Cursor) -> Vec<Value> {
    let place = |script: &Script, position, width| {
        let range = range_of(&script.source.excerpt(position, width));
        Some(json!({ "uri": cursor.workspace.uri_of(script.path())?, "range": range }))
    };
    if let Some(script) = named_script(cursor) {
        return place(script, Position::START, Some(0)).into_iter().collect();
    }
    // A dotted call may reach any object, so it has as many definitions as there are.
    let most = if cursor.subject == Subject::Name(Via::Dot) { usize::MAX } else { 1 };
    let places = symbols::meant(cursor).into_iter().take(most).filter_map(|symbol| match symbol {
        Symbol::Defined(found) => place(found.script, found.definition.position, None),
        Symbol::Local(_, position) => place(cursor.script, position, None),
        Symbol::Alias(_, script) => place(script, Position::START, Some(0)),
        Symbol::Efun(_) => None,
    });
    places.collect()
}

/// The script whose path the string at the cursor is.
fn named_script<'a>(cursor: &Cursor<'a>) -> Option<&'a Script> {
    let text = Some(cursor.text()).filter(|_| cursor.subject == Subject::Text)?;
    cursor.workspace.index.get(&files::script_path(text, files::folder_of(cursor.script.path())).ok()?)
}

fn is_path(text: &str) -> bool {
    ["/", "./", "../"].iter().any(|start| text.starts_with(start))
}

fn markdown(text: &str) -> Value {
    json!({ "kind": "markdown", "value": text })
}
