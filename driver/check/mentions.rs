//! Where scripts name other scripts by their paths.

use rustc_hash::FxHashMap;

use super::index::{Index, definitions};
use super::script::{Call, Script, Spelt, Via};
use crate::files;
use crate::script::is_library;

/// The efuns that take a script's path, and as which argument.
const EFUNS: [(&str, usize); 5] =
    [("call_other", 0), ("clone", 0), ("find_object", 0), ("inherits", 1), ("load_object", 0)];
/// A function of the library takes a script's path in a parameter of one of these names.
const PARAMETERS: [&str; 2] = ["path", "dest"];

/// The functions that take a script's path, and as which argument.
pub struct Takers<'a>(FxHashMap<&'a str, usize>);

/// A path that a file spells out.
pub struct Mention<'a> {
    pub spelt: &'a Spelt,
    pub text: String,
    /// `None` for an `inherit` or `import`.
    pub call: Option<&'a Call>,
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

    pub fn mention<'s>(&self, index: &Index, script: &Script, call: &'s Call) -> Option<Mention<'s>> {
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
    named_in(index, takers, script, |name| name != "inherits")
}

/// The files of the objects that it makes or finds itself.
pub fn classes_named_by(index: &Index, takers: &Takers, script: &Script) -> Vec<String> {
    named_in(index, takers, script, |name| matches!(name, "clone" | "load_object" | "find_object"))
}

fn named_in(index: &Index, takers: &Takers, script: &Script, is_wanted: fn(&str) -> bool) -> Vec<String> {
    let calls = script.calls.iter().filter(|call| is_wanted(&call.name));
    let mentions = calls.filter_map(|call| takers.mention(index, script, call));
    mentions
        .filter_map(|mention| files::script_path(&mention.text, files::folder_of(script.path())).ok())
        .collect()
}
