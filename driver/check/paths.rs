//! Exits and other paths that lead nowhere.

use rhai::{Array, Position};
use rustc_hash::FxHashSet;

use super::index::Index;
use super::mentions::Mention;
use super::script::Script;
use super::survey::Survey;
use crate::files;
use crate::script::{Diagnostic, Fallible, Host, Name, is_library, text_of};
use crate::world::Obj;

/// The spelt-out paths at which there is no script.
pub fn spelt_out(
    survey: &Survey,
    script: &Script,
    mut absence: impl FnMut(&str) -> Option<Diagnostic>,
) -> Vec<Diagnostic> {
    let index = survey.index;
    let guards = script.calls.iter().filter(|call| call.name == "file_exists");
    let guarded: FxHashSet<_> =
        guards.filter_map(|call| index.script_path(script, call.arguments.first()?.as_ref()?)).collect();
    let dependencies = script.dependencies.iter().filter_map(|dependency| {
        Some(Mention { spelt: &dependency.path, text: index.text(script, &dependency.path)?, call: None })
    });
    // Otherwise `./x` is beside whichever heir runs the code.
    let stands_alone = survey.stands_alone(script);
    let calls = script.calls.iter().filter_map(|call| survey.takers.mention(index, script, call));
    let mentions = dependencies.chain(calls.filter(|mention| stands_alone || mention.text.starts_with('/')));
    let faults = mentions.filter_map(|Mention { spelt, text, call }| {
        let fault = match files::script_path(&text, files::folder_of(script.path())) {
            Ok(path) if call.is_some() && guarded.contains(&path) => return None,
            Ok(path) => absence(&path)?,
            Err(error) => Diagnostic::error(error.to_string()),
        };
        Some(spelt.blame(fault, script))
    });
    faults.collect()
}

/// The exits of a loaded room that lead nowhere, however their paths were computed.
pub fn exits(
    index: &Index,
    host: &Host,
    script: &Script,
    room: &Obj,
    absence: impl Fn(&str) -> Option<Diagnostic>,
) -> Fallible<Vec<Diagnostic>> {
    let mut faults = Vec::new();
    for verb in
        host.calls.hook(room, Name::of("query_exits"), &mut [])?.try_cast::<Array>().unwrap_or_default()
    {
        let Ok(path) = host.calls.hook(room, Name::of("query_exit"), &mut [verb.clone()])?.into_string()
        else {
            continue;
        };
        let Some(fault) = files::script_path(&path, "/").ok().and_then(|path| absence(&path)) else {
            continue;
        };
        let verb = text_of(&verb);
        let (owner, position) = place_of_exit(index, script, &verb).unwrap_or((script, Position::START));
        faults.push(
            fault
                .help(format!("the exit \"{verb}\" of {} leads there", room.path))
                .at(&owner.source, position),
        );
    }
    Ok(faults)
}

/// The `add_exit` that names the verb, or else the first whose verb is computed.
fn place_of_exit<'a>(index: &'a Index, room: &'a Script, verb: &str) -> Option<(&'a Script, Position)> {
    let own = index.lineage(room).into_iter().filter(|script| !is_library(script.path()));
    let calls = own.flat_map(|script| script.calls.iter().map(move |call| (script, call)));
    let candidates = calls.filter(|(_, call)| call.name == "add_exit").filter_map(|(script, call)| {
        let named = call.arguments.get(1).and_then(|spelt| index.text(script, spelt.as_ref()?));
        let fits = named.as_ref().is_none_or(|named| named.to_lowercase() == verb);
        fits.then_some((named.is_none(), script, call.position))
    });
    candidates.min_by_key(|(is_computed, ..)| *is_computed).map(|(_, script, position)| (script, position))
}
