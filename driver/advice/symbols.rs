//! What a name at the cursor can mean.

use rhai::Position;
use rustc_hash::FxHashSet;
use serde::Serialize;

use super::cursor::{Cursor, Subject};
use super::places::Place;
use crate::check::{Found, Kind, Script, Via};
use crate::script::{Efun, Visibility, is_library};
use crate::{efuns, files};

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Sort {
    Function,
    Constant,
    Variable,
    Local,
    Alias,
    File,
    Folder,
}

pub enum Symbol<'a> {
    Defined(Found<'a>),
    Efun(&'static Efun),
    Local(&'a str, Position),
    /// The name that an `inherit` or `import` gives a file.
    Alias(&'a str, &'a Script),
}

/// In order of precedence. A name stands again for each function that it overrides.
pub fn in_reach<'a>(cursor: &'a Cursor, subject: &Subject) -> Vec<Symbol<'a>> {
    let (index, script) = (cursor.index(), cursor.script);
    let defined = |via: &Via| index.reachable(script, via).map(Symbol::Defined);
    let efuns = efuns::all().map(Symbol::Efun);
    match subject {
        Subject::Name(Via::Bare) => {
            let locals = cursor.locals().into_iter().map(|(name, position)| Symbol::Local(name, position));
            let aliases = index
                .dependencies(script)
                .filter_map(|(dependency, base)| Some(Symbol::Alias(dependency.alias.as_ref()?, base)));
            locals.chain(defined(&Via::Bare)).chain(aliases).chain(efuns).collect()
        }
        Subject::Name(Via::Prefix(prefix)) if prefix == "efun" => efuns.collect(),
        Subject::Name(Via::Dot) => {
            let (mut public, protected): (Vec<_>, Vec<_>) = index
                .reachable(script, &Via::Dot)
                .partition(|found| found.definition.visibility == Visibility::Public);
            // Games override the library's hooks without saying `protected` again.
            let hooks: FxHashSet<_> = protected
                .iter()
                .filter(|found| is_library(found.script.path()))
                .map(|found| &found.definition.name)
                .collect();
            public.retain(|found| is_library(found.script.path()) || !hooks.contains(&found.definition.name));
            // The receiver could be anything, so the most basic classes come first.
            tiny_sort::stable::sort_by_key(&mut public, |found| {
                (!is_library(found.script.path()), found.script.path() != "/std/object")
            });
            public.into_iter().map(Symbol::Defined).collect()
        }
        Subject::Name(via) => defined(via).collect(),
        Subject::Defining => defined(&Via::Prefix("super".into())).collect(),
        Subject::Text => Vec::new(),
    }
}

/// Those in reach that the whole name at the cursor stands for.
fn meant<'a>(cursor: &'a Cursor) -> Vec<Symbol<'a>> {
    let (is_called, is_prefix) = (cursor.following().starts_with('('), cursor.following().starts_with("::"));
    let fits = |symbol: &Symbol| match symbol {
        Symbol::Alias(..) => is_prefix,
        _ if symbol.sort() == Sort::Function => {
            is_called || !is_prefix && cursor.subject != Subject::Name(Via::Dot)
        }
        _ => !is_called && !is_prefix,
    };
    let mut meant: Vec<_> = in_reach(cursor, &cursor.subject)
        .into_iter()
        .filter(|symbol| symbol.name() == cursor.text() && fits(symbol))
        .collect();
    // `this.name` may be a variable beside a function of the same name.
    tiny_sort::stable::sort_by_key(&mut meant, |symbol| symbol.sort() == Sort::Function);
    let declared = cursor.script.definitions.iter().filter(|definition| {
        definition.name == cursor.text()
            && definition.position.line() == Some(cursor.range().start.line as usize + 1)
    });
    meant.extend(
        declared
            .take(usize::from(meant.is_empty()))
            .map(|definition| Symbol::Defined(Found { script: cursor.script, definition })),
    );
    meant
}

/// In Markdown.
pub fn hover(cursor: &Cursor) -> Option<String> {
    let text = match named_script(cursor) {
        Some(script) => format!("`{}.rhai`\n\n{}", script.path(), script.header),
        None => {
            let meant = meant(cursor);
            let first = meant.first()?;
            format!("```rhai\n{}\n```\n`{}`\n\n{}", first.signature(), first.origin(), doc_among(&meant))
        }
    };
    Some(text.trim_end().to_owned())
}

/// An override seldom repeats the comment of what it overrides.
pub fn doc_among(meant: &[Symbol]) -> String {
    let alike = meant.iter().take_while(|symbol| symbol.sort() == meant[0].sort());
    alike.map(Symbol::doc).find(|doc| !doc.is_empty()).unwrap_or_default()
}

pub fn definitions(cursor: &Cursor) -> Vec<Place> {
    if let Some(script) = named_script(cursor) {
        return vec![Place::at(script, Position::START, Some(0))];
    }
    // A dotted call may reach any object, so it has as many definitions as there are.
    let most = if cursor.subject == Subject::Name(Via::Dot) { usize::MAX } else { 1 };
    let places = meant(cursor).into_iter().take(most).filter_map(|symbol| match symbol {
        Symbol::Defined(found) => Some(Place::at(found.script, found.definition.position, None)),
        Symbol::Local(_, position) => Some(Place::at(cursor.script, position, None)),
        Symbol::Alias(_, script) => Some(Place::at(script, Position::START, Some(0))),
        Symbol::Efun(_) => None,
    });
    places.collect()
}

/// The script whose path the string at the cursor is.
fn named_script<'a>(cursor: &Cursor<'a>) -> Option<&'a Script> {
    let text = Some(cursor.text()).filter(|_| cursor.subject == Subject::Text)?;
    cursor.index().get(&files::script_path(text, files::folder_of(cursor.script.path())).ok()?)
}

impl Symbol<'_> {
    pub fn name(&self) -> &str {
        match self {
            Self::Defined(found) => &found.definition.name,
            Self::Efun(efun) => efun.name,
            Self::Local(name, _) | Self::Alias(name, _) => name,
        }
    }

    pub fn sort(&self) -> Sort {
        match self {
            Self::Defined(found) if found.definition.kind == Kind::Constant => Sort::Constant,
            Self::Defined(found) if found.definition.kind == Kind::Variable => Sort::Variable,
            Self::Defined(_) | Self::Efun(_) => Sort::Function,
            Self::Local(..) => Sort::Local,
            Self::Alias(..) => Sort::Alias,
        }
    }

    pub fn signature(&self) -> String {
        match self {
            Self::Defined(Found { definition, .. }) if definition.kind == Kind::Function => {
                let visibility = match definition.visibility {
                    Visibility::Public => "",
                    Visibility::Protected => "protected ",
                    Visibility::Private => "private ",
                };
                let nomask = if definition.nomask { "nomask " } else { "" };
                format!("{visibility}{nomask}fn {}({})", definition.name, definition.parameters.join(", "))
            }
            Self::Defined(Found { script, definition }) => {
                script.source.excerpt(definition.position, None).line.trim().to_owned()
            }
            Self::Efun(efun) => efun.signature(),
            Self::Local(name, _) => format!("let {name}"),
            Self::Alias(_, script) => format!("{}.rhai", script.path()),
        }
    }

    /// Where it comes from, in words.
    pub fn origin(&self) -> &str {
        match self {
            Self::Defined(found) => found.script.path(),
            Self::Efun(_) => "efun",
            Self::Local(..) => "local",
            Self::Alias(..) => "file",
        }
    }

    /// In Markdown.
    pub fn doc(&self) -> String {
        match self {
            Self::Defined(found) => found.definition.doc.clone(),
            Self::Efun(efun) => efun.manual(),
            Self::Local(..) => String::new(),
            Self::Alias(_, script) => script.header.clone(),
        }
    }
}
