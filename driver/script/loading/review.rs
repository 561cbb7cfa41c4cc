//! Has the lints go over a file that is being compiled.

use rustc_hash::FxHashSet;

use super::names::Names;
use crate::files;
use crate::script::counterparts::Counterparts;
use crate::script::diagnostic::Diagnostic;
use crate::script::lint::{self, Defined, Findings, Knowledge, Subject};
use crate::script::name::Name;
use crate::script::program::Function;
use crate::script::source::is_library;
use crate::script::syntax::{Outline, Word, name_in};
use crate::script::tree::Tree;

pub fn warnings(names: &Names, outline: &Outline, functions: &[(Function, Tree)]) -> Vec<Diagnostic> {
    let (Names { base, file, .. }, parents) = (names, &names.declared.parents);
    let class = |path: &str| {
        // A relative path starts at the object's own file, which in a library is an heir's.
        let path = Some(path).filter(|path| path.starts_with('/') || !is_library(&file.source.path))?;
        base.programs.get(&files::script_path(path, files::folder_of(&file.source.path)).ok()?)
    };
    let subject = Subject {
        outline,
        functions,
        numbers: functions.iter().map(|(function, _)| Name::of(&function.name)).zip(0..).collect(),
        variables: &names.declared.variables,
        parents,
        libraries: &file.libraries.borrow(),
        efuns: &base.calls.efuns,
        edition: &base.edition,
        is_builtin: &|name| base.calls.is_builtin(name),
        class: &class,
    };
    let Findings { mut warnings, doubts } = lint::review(&subject);
    file.doubts.replace(doubts);
    // `check` applies this rule itself, since it knows what the rest of the game calls.
    if !names.examination.is_on() {
        warnings.extend(misnamed_hooks(names, outline, functions));
    }
    warnings
}

fn misnamed_hooks(names: &Names, outline: &Outline, functions: &[(Function, Tree)]) -> Vec<Diagnostic> {
    let (base, parents) = (names.base, &names.declared.parents);
    let words = &outline.tokens.words;
    let used = words.iter().enumerate().filter_map(|(number, (word, _))| match word {
        Word::Name(_) if name_in(words[..number].last()) == Some("fn") => None,
        Word::Name(name) | Word::Text(name) => Some(name.as_str()),
        _ => None,
    });
    let used: FxHashSet<&str> = used.collect();
    let is_used_above = |name: &str| {
        let mut ancestors = parents.iter().flat_map(|parent| &parent.parts);
        used.contains(name) || ancestors.any(|part| part.unit.source.text.contains(&format!(".{name}(")))
    };
    let inherited = parents.iter().flat_map(|parent| parent.methods.iter());
    let known = Knowledge {
        is_whole: false,
        is_called_from_afar: &|_| false,
        is_master: false,
        // The master tries the game's file, and knows better.
        is_games_file: false,
        counterparts: &|| names.counterparts.get_or_init(|| Counterparts::of(&base.files)),
        is_part: parents.is_empty(),
        inherited: inherited.map(|method| defined(&method.function)).collect(),
        asked_for: Vec::new(),
        is_used_here: &|name| used.contains(name),
        is_used_above: &|name| used.contains(name),
        // A shadow has the functions of what it may cover.
        is_used_anywhere: &|name| {
            base.programs.get("/std/player").is_some_and(|body| body.methods.contains(Name::of(name)))
        },
        is_standard: &|name| {
            name.split_once('_').is_some_and(|(_, class)| base.files.exists(&format!("/std/{class}.rhai")))
        },
    };
    let own: Vec<_> = functions.iter().map(|(function, _)| defined(function)).collect();
    let is_unused = |at| own.iter().any(|function| function.at == at && !is_used_above(function.name));
    let found = lint::misnamed(&own, &known).into_iter().filter(|(_, at)| is_unused(*at));
    found.map(|(warning, at)| warning.at(&outline.source, at)).collect()
}

fn defined(function: &Function) -> Defined<'_> {
    let Function { name, visibility, nomask, at, contract, .. } = function;
    Defined { name, at: *at, visibility: *visibility, nomask: *nomask, is_empty: contract.is_empty }
}
