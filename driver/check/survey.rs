//! What is true of the game as a whole, worked out once so that each file is judged at a fixed cost.

use rustc_hash::{FxHashMap, FxHashSet};

use super::index::{Index, definitions};
use super::mentions::{Takers, classes_named_by, objects_named_by};
use super::script::{Call, Kind, Script, Via};
use crate::files::Files;
use crate::script::{Counterparts, is_library};

pub struct Survey<'a> {
    pub index: &'a Index,
    /// The functions that a dotted call can reach in some object.
    pub functions: FxHashSet<&'a str>,
    /// A file that has a private function of each name.
    pub private: FxHashMap<&'a str, &'a Script>,
    pub keys: FxHashSet<&'a str>,
    pub mentions: FxHashSet<&'a str>,
    /// What a dotted call or `call_other` asks for.
    pub called_from_afar: FxHashSet<&'a str>,
    /// The functions that the library defines.
    pub standard: FxHashSet<&'a str>,
    /// What the library calls in objects and leaves to games to define, such as `prevent_enter`.
    pub asked_for: FxHashSet<&'a str>,
    pub takers: Takers<'a>,
    pub counterparts: Counterparts,
    /// The files that others inherit or import.
    built_on: FxHashSet<&'a str>,
    /// The files that are named as an exit, to be cloned, and so on.
    named: FxHashSet<String>,
}

impl<'a> Survey<'a> {
    pub fn of(index: &'a Index, files: &Files) -> Self {
        let functions =
            || definitions(index.scripts()).filter(|found| found.definition.kind == Kind::Function);
        let shared = || functions().filter(|found| found.definition.is_shared());
        let private = functions().filter(|found| !found.definition.is_shared());
        let standard: FxHashSet<_> = shared()
            .filter(|found| is_library(found.script.path()))
            .map(|found| found.definition.name.as_str())
            .collect();
        let library_calls =
            index.scripts().filter(|script| is_library(script.path())).flat_map(|script| &script.calls);
        let asked = library_calls
            .filter(|call| matches!(call.via, Via::This | Via::Dot))
            .map(|call| call.name.as_str());
        let takers = Takers::of(index);
        let named = index.scripts().flat_map(|script| objects_named_by(index, &takers, script)).collect();
        Self {
            index,
            functions: shared().map(|found| found.definition.name.as_str()).collect(),
            private: private.map(|found| (found.definition.name.as_str(), found.script)).collect(),
            keys: index.scripts().flat_map(|script| &script.keys).map(|key| key.as_str()).collect(),
            mentions: index.scripts().flat_map(|script| &script.mentions).map(|name| name.as_str()).collect(),
            called_from_afar: index
                .scripts()
                .flat_map(|script| &script.calls)
                .filter_map(Call::asks_for)
                .collect(),
            asked_for: asked.filter(|name| !standard.contains(name)).collect(),
            built_on: index
                .scripts()
                .flat_map(|script| index.dependencies(script))
                .map(|(_, base)| base.path().as_str())
                .collect(),
            standard,
            takers,
            counterparts: Counterparts::of(files),
            named,
        }
    }

    /// Whether the file is only there to be built on: it has heirs or importers, or is a mixin.
    pub fn is_part(&self, script: &Script) -> bool {
        let path = script.path().as_str();
        let has_parent = script.dependencies.iter().any(|dependency| dependency.is_parent);
        !self.named.contains(path) && (self.built_on.contains(path) || !has_parent && self.needs_heir(script))
    }

    /// Whether the file must work as an object of its own. Any other is tried in its heirs.
    pub fn stands_alone(&self, script: &Script) -> bool {
        let path = script.path().as_str();
        self.named.contains(path) || !self.built_on.contains(path) && !self.needs_heir(script)
    }

    /// These scripts and the ones that they clone or load, each after those that it names, but for circles.
    pub fn in_order_of_use(&self, scripts: &[&'a Script]) -> Vec<&'a Script> {
        let (mut ordered, mut seen) = (Vec::new(), FxHashSet::default());
        let mut waiting: Vec<_> = scripts.iter().rev().map(|script| (*script, false)).collect();
        while let Some((script, is_ready)) = waiting.pop() {
            if is_ready {
                ordered.push(script);
            } else if seen.insert(script.path()) {
                waiting.push((script, true));
                let made = classes_named_by(self.index, &self.takers, script);
                waiting.extend(made.iter().filter_map(|path| Some((self.index.get(path)?, false))));
            }
        }
        ordered
    }

    fn needs_heir(&self, script: &Script) -> bool {
        let mut calls =
            script.calls.iter().filter(|call| call.via == Via::This && !call.has_default).peekable();
        calls.peek().is_some() && {
            let own: FxHashSet<_> =
                self.index.reachable(script, &Via::This).map(|found| &found.definition.name).collect();
            calls.any(|call| !own.contains(&call.name))
        }
    }
}
