//! Renaming, which is refused wherever it might change what the game does.

use super::cursor::Cursor;
use super::meaning::Meaning;
use super::places::Place;
use super::references::{Tie, Usage, Use};
use crate::check::{Found, Index, Kind, Script, Via, via};
use crate::efuns;
use crate::files::Origin;
use crate::script::{Form, ItemKind, Outline, PRELUDE, hooks, is_library, name_in};

/// The words that have a meaning here, though Rhai would take them for names.
const OURS: [&str; 9] =
    ["DIR", "MASTER", "efun", "global", "inherit", "nomask", "protected", "super", "this"];

type Refusable<T = ()> = Result<T, String>;

/// The places at which to write the new name. Without one, it only tells whether there is any objection.
pub fn rename(cursor: &Cursor, new_name: Option<&str>) -> Refusable<Vec<Place>> {
    let usage = Usage::at(cursor).ok_or("There is nothing here that can be renamed.")?;
    let host = cursor.project.stage().map_err(|error| error.to_string())?.host();
    let is_rhais = |name: &str| host.calls.is_builtin(name);
    require_own(cursor, &usage)?;
    require_certain(cursor.index(), &usage, is_rhais(usage.name))?;
    require_unsaved(cursor, &usage)?;
    if let Some(name) = new_name.filter(|name| *name != usage.name) {
        if !rhai::is_valid_function_name(name) || OURS.contains(&name) || is_reserved(name) {
            return Err(format!("`{name}` cannot be a name."));
        }
        let is_drivers = is_hook(name) || is_rhais(name) || efuns::all().any(|efun| efun.name == name);
        if usage.is_function() && is_drivers {
            return Err(format!("`{name}` is built in."));
        }
        if let Some(script) = holder_of(cursor, &usage, name) {
            return Err(format!("`{name}` is in use already, in {}.rhai.", script.path()));
        }
    }
    Ok(usage.uses.into_iter().map(|it| it.place).collect())
}

fn is_reserved(name: &str) -> bool {
    rhai::Engine::new_raw().compile(format!("let {name};")).is_err()
}

fn is_hook(name: &str) -> bool {
    hooks::ALL.iter().any(|hook| hook.name == name)
}

fn require_own(cursor: &Cursor, usage: &Usage) -> Refusable {
    let name = usage.name;
    if usage.is_function() && usage.is_shared() && is_hook(name) {
        return Err(format!("`{name}` is a hook that the driver calls."));
    }
    if !usage.uses.iter().any(|it| it.tie == Tie::Declares) {
        return Err(format!("`{name}` is built in, or no file declares it."));
    }
    let saved = cursor.project.files.unedited();
    // A game's copy of a built-in file must still fit the others.
    let is_fixed = |it: &&Use| match saved.origin(&format!("{}.rhai", it.place.path)) {
        Some(Origin::BuiltIn) => true,
        Some(Origin::Copy) => {
            usage.is_shared() && it.tie == Tie::Declares && is_supplied(cursor, it.script, name)
        }
        _ => false,
    };
    let fixed = usage.uses.iter().filter(is_fixed).min_by_key(|it| it.tie != Tie::Declares);
    fixed.map_or(Ok(()), |it| Err(format!("`{name}` stands in {}, which is built in.", cited(it))))
}

/// Whether the built-in file of that path has the name too.
fn is_supplied(cursor: &Cursor, script: &Script, name: &str) -> bool {
    let text = cursor.project.files.built_in_text(&format!("{}.rhai", script.path()));
    text.is_some_and(|text| text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| word == name))
}

fn require_certain(index: &Index, usage: &Usage, is_rhais: bool) -> Refusable {
    let name = usage.name;
    let first = |tie| usage.uses.iter().find(|it| it.tie == tie);
    if let Some(doubtful) = first(Tie::Doubtful) {
        return Err(format!(
            "There is no telling whether the `{name}` at {} means this one.",
            cited(doubtful)
        ));
    }
    let keyed = || index.scripts().find(|script| script.key_names.contains(name));
    let rival = (usage.namesake.map(|found| format!("the one in {}.rhai", found.script.path())))
        .or_else(|| is_rhais.then(|| "Rhai's own".to_owned()))
        .or_else(|| keyed().map(|script| format!("a key of a map in {}.rhai", script.path())));
    if let Some((dotted, rival)) = first(Tie::Dotted).zip(rival) {
        return Err(format!("The call of `{name}` at {} could also mean {rival}.", cited(dotted)));
    }
    // After such a fault, what was meant as code may be read as a string.
    let is_torn = |script: &&Script| {
        script.source.text.contains(name) && Outline::read(&script.source, Form::File).tokens.fault.is_some()
    };
    let is_concerned = |script: &&Script| usage.is_shared() || script.path() == usage.uses[0].script.path();
    let torn = index.scripts().filter(is_concerned).find(is_torn);
    torn.map_or(Ok(()), |script| Err(format!("Mend the syntax of {}.rhai first.", script.path())))
}

/// A stored value is found again by its variable's name.
fn require_unsaved(cursor: &Cursor, usage: &Usage) -> Refusable {
    let Meaning::Defined(Found { script, definition }) = usage.meaning else { return Ok(()) };
    let item = cursor.outline.items.iter().find(|item| item.at == definition.position);
    let Some(ItemKind::Variable { is_static }) =
        item.map(|item| item.kind).filter(|_| definition.kind == Kind::Variable)
    else {
        return Ok(());
    };
    let stores = |script: &Script| {
        script.calls.iter().any(|call| match call.name.as_str() {
            "save" | "restore" => !is_static,
            name => name == "set_lasting" && !is_library(script.path()),
        })
    };
    match company_of(cursor.index(), script).find(|script| stores(script)) {
        Some(storer) => Err(format!(
            "{}.rhai stores `{}`, so rename it by hand and define `migrate_variables` (`man scripting`).",
            storer.path(),
            usage.name
        )),
        None => Ok(()),
    }
}

/// A script in which the new name would meet one that is there already.
fn holder_of<'a>(cursor: &Cursor<'a>, usage: &Usage<'a>, name: &str) -> Option<&'a Script> {
    let (index, script) = (cursor.index(), cursor.script);
    let defines = |script: &&Script| script.definitions.iter().any(|it| it.name == name);
    let has_it = |script: &&Script| defines(script) || script.mentions.contains(name);
    let inherited = |kind| {
        let is_it = |found: &Found| found.definition.kind == kind && found.definition.name == name;
        index.reachable(script, &Via::Bare).find(is_it).map(|found| found.script)
    };
    match usage.meaning {
        Meaning::Local(declared) => {
            let item = cursor.outline.items.iter().find(|item| item.words.contains(&declared))?;
            let words = cursor.outline.words_of(item);
            let is_bare = |at: usize| name_in(words.get(at)) == Some(name) && via(&words[..at]) == Via::Bare;
            (2..words.len()).any(is_bare).then_some(script).or_else(|| inherited(Kind::Constant))
        }
        Meaning::Alias => {
            script.dependencies.iter().any(|it| it.alias.as_deref() == Some(name)).then_some(script)
        }
        Meaning::Defined(found) if found.definition.kind == Kind::Variable => {
            script.defined(Kind::Variable).any(|it| it.name == name).then_some(script)
        }
        Meaning::Defined(_) if !usage.is_shared() => {
            Some(script).filter(has_it).or_else(|| inherited(Kind::Function))
        }
        Meaning::Defined(found) if found.definition.kind == Kind::Constant => {
            let users = usage.uses.iter().map(|it| it.script).chain(index.get(PRELUDE));
            company_of(index, found.script).chain(users).find(has_it)
        }
        // Any dotted call of the new name could come to reach it.
        _ => index
            .scripts()
            .find(|script| defines(script) || script.calls.iter().any(|call| call.name == name))
            .or_else(|| usage.uses.iter().map(|it| it.script).find(has_it)),
    }
}

/// The files that are in some object together with this one, which may stand more than once.
fn company_of<'a>(index: &'a Index, script: &'a Script) -> impl Iterator<Item = &'a Script> {
    let lineages = index.scripts().map(|heir| index.lineage(heir));
    lineages.filter(|lineage| lineage.iter().any(|part| part.path() == script.path())).flatten()
}

fn cited(Use { place, .. }: &Use) -> String {
    format!("{}.rhai:{}", place.path, place.range.start.line + 1)
}
