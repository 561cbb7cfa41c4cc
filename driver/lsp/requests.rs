//! Completion, hover and going to a definition.

use lsp_types::{
    CompletionItem, CompletionItemKind, Documentation, Hover, HoverContents, Location, MarkupContent,
    MarkupKind, TextEdit,
};
use rhai::Position;
use rustc_hash::FxHashSet;

use super::columns::range_of;
use super::cursor::{Cursor, Subject};
use super::symbols::{self, Symbol};
use crate::check::{Script, Via};
use crate::files;

pub fn completions(cursor: &Cursor) -> Vec<CompletionItem> {
    if cursor.subject == Subject::Text {
        return paths(cursor).unwrap_or_default();
    }
    let symbols = symbols::in_reach(cursor);
    let mut seen = FxHashSet::default();
    let first_of_each = symbols
        .iter()
        .filter(|symbol| seen.insert((symbol.name(), symbol.kind() == CompletionItemKind::FUNCTION)));
    let is_sealed = |symbol: &Symbol| matches!(symbol, Symbol::Defined(found) if found.definition.nomask);
    let items = first_of_each.filter(|symbol| cursor.subject != Subject::Defining || !is_sealed(symbol)).map(
        |symbol| CompletionItem {
            label: symbol.name().to_owned(),
            kind: Some(symbol.kind()),
            detail: Some(symbol.signature()),
            documentation: Some(Documentation::MarkupContent(markdown(symbol.doc()))),
            ..Default::default()
        },
    );
    items.collect()
}

/// The scripts and folders that could go on from a string that begins as a path does.
fn paths(cursor: &Cursor) -> Option<Vec<CompletionItem>> {
    let typed = Some(cursor.typed()).filter(|typed| is_path(typed))?;
    let (folder, begun) = typed.split_at(typed.rfind('/')? + 1);
    let folder = files::resolve(folder, files::folder_of(cursor.script.path())).ok()?;
    let items = cursor.workspace.files.list(&folder).into_iter().filter_map(|name| {
        let (label, kind) = match name.strip_suffix(".rhai") {
            Some(script) => (script.to_owned(), CompletionItemKind::FILE),
            None => (Some(name).filter(|name| name.ends_with('/'))?, CompletionItemKind::FOLDER),
        };
        let edit = TextEdit::new(cursor.range_back(begun.len()), label.clone());
        Some(CompletionItem { label, kind: Some(kind), text_edit: Some(edit.into()), ..Default::default() })
    });
    Some(items.collect())
}

pub fn hover(cursor: &Cursor) -> Option<Hover> {
    let text = match named_script(cursor) {
        Some(script) => format!("`{}.rhai`\n\n{}", script.path(), symbols::header(script)),
        None => {
            let meant = symbols::meant(cursor);
            let first = meant.first()?;
            // An override seldom repeats the comment of what it overrides.
            let alike = meant.iter().take_while(|symbol| symbol.kind() == first.kind());
            let doc = alike.map(Symbol::doc).find(|doc| !doc.is_empty()).unwrap_or_default();
            format!("```rhai\n{}\n```\n`{}`\n\n{doc}", first.signature(), first.origin())
        }
    };
    Some(Hover {
        contents: HoverContents::Markup(markdown(text.trim_end().to_owned())),
        range: Some(cursor.range()),
    })
}

pub fn definitions(cursor: &Cursor) -> Vec<Location> {
    let place = |script: &Script, position, width| {
        Some(Location::new(
            cursor.workspace.uri_of(script.path())?,
            range_of(&script.source.excerpt(position, width)),
        ))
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

fn markdown(value: String) -> MarkupContent {
    MarkupContent { kind: MarkupKind::Markdown, value }
}
