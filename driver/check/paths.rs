//! Exits and other paths that lead nowhere.

use rhai::{Array, Position};
use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Index, definitions};
use super::script::{Call, Script, Spelt, Via};
use super::survey::Survey;
use crate::files;
use crate::script::{Diagnostic, Fallible, Host, Name, is_library, text_of};
use crate::world::Obj;

/// The efuns that take a script's path, and as which argument.
const EFUNS: [(&str, usize); 5] =
    [("call_other", 0), ("clone", 0), ("find_object", 0), ("inherits", 1), ("load_object", 0)];
/// A function of the library takes a script's path in a parameter of one of these names.
const PARAMETERS: [&str; 2] = ["path", "dest"];

/// The functions that take a script's path, and as which argument.
pub struct Takers<'a>(FxHashMap<&'a str, usize>);

/// A path that a file spells out.
struct Mention<'a> {
    spelt: &'a Spelt,
    text: String,
    /// `None` for an `inherit` or `import`.
    call: Option<&'a Call>,
}

impl<'a> Takers<'a> {
    pub fn of(index: &'a Index) -> Self {
        let library = definitions(index.scripts().filter(|script| is_library(script.path())));
        let takers = library
            .map(|found| found.definition)
            .filter(|function| function.is_shared())
            .filter_map(|function| {
                let at = function.parameters.iter().position(|name| PARAMETERS.contains(&name.as_str()))?;
                Some((function.name.as_str(), at))
            });
        Self(takers.chain(EFUNS).collect())
    }

    fn mention<'s>(&self, index: &Index, script: &Script, call: &'s Call) -> Option<Mention<'s>> {
        let spelt = call.arguments.get(*self.0.get(call.name.as_str())?)?.as_ref()?;
        let text = index.text(script, spelt)?;
        let is_efun = EFUNS.iter().any(|(name, _)| call.name == *name);
        let is_path = match call.via {
            // Nothing is known of the receiver, and a relative path would start at its file.
            Via::Dot => !is_efun && text.starts_with('/'),
            // A game's own function of the same name may mean anything by its arguments.
            _ => index
                .find(script, &call.via, &call.name)
                .map_or(is_efun, |found| is_library(found.script.path())),
        };
        // `add_exit` itself says that its arguments are the wrong way round.
        let is_swapped = call.name == "add_exit"
            && call
                .arguments
                .get(1)
                .and_then(|verb| index.text(script, verb.as_ref()?))
                .is_some_and(|verb| verb.contains('/'));
        (is_path && !is_swapped && !text.contains('#')).then_some(Mention { spelt, text, call: Some(call) })
    }
}

/// The files that the script uses as objects.
pub fn objects_named_by(index: &Index, takers: &Takers, script: &Script) -> Vec<String> {
    let calls = script.calls.iter().filter(|call| call.name != "inherits");
    let mentions = calls.filter_map(|call| takers.mention(index, script, call));
    mentions
        .filter_map(|mention| files::script_path(&mention.text, files::folder_of(script.path())).ok())
        .collect()
}

/// The spelt-out paths at which there is no script.
pub fn spelt_out(survey: &Survey, host: &Host, script: &Script) -> Vec<Diagnostic> {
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
            Ok(path) => host.loader.absence(&path)?,
            Err(error) => Diagnostic::error(error.to_string()),
        };
        Some(spelt.blame(fault, script))
    });
    faults.collect()
}

/// The exits of a loaded room that lead nowhere, however their paths were computed.
pub fn exits(index: &Index, host: &Host, script: &Script, room: &Obj) -> Fallible<Vec<Diagnostic>> {
    let mut faults = Vec::new();
    for verb in
        host.calls.hook(room, Name::of("query_exits"), &mut [])?.try_cast::<Array>().unwrap_or_default()
    {
        let Ok(path) = host.calls.hook(room, Name::of("query_exit"), &mut [verb.clone()])?.into_string()
        else {
            continue;
        };
        let Some(fault) = files::script_path(&path, "/").ok().and_then(|path| host.loader.absence(&path))
        else {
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
