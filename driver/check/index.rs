//! All of a game's scripts, and what they build on.

use std::collections::BTreeMap;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::script::{Definition, Dependency, Kind, Piece, Script, Spelt, Via};
use crate::files::{self, Files};
use crate::script::{PRELUDE, Source};

/// As deep as the compiler follows `inherit`.
const DEEPEST_LINEAGE: usize = 100;
/// How many constants one spelt-out text may draw on, which ends a circle of them.
const MOST_CONSTANTS: usize = 16;

#[derive(Default)]
pub struct Index {
    scripts: BTreeMap<ImmutableString, Rc<Script>>,
    /// For each script, the path of each of its dependencies, where that can be told.
    links: FxHashMap<ImmutableString, Vec<Option<ImmutableString>>>,
}

#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub script: &'a Script,
    pub definition: &'a Definition,
}

impl Index {
    /// Reads the game's files, keeping what it knows of those that have not changed.
    pub fn refresh(&mut self, files: &Files) {
        let paths = files.scripts();
        let present: FxHashSet<&str> = paths.iter().map(String::as_str).collect();
        self.scripts.retain(|path, _| present.contains(path.as_str()));
        self.update(files, &paths);
    }

    /// Reads those files again. One that cannot be read stands as an empty one.
    pub fn update(&mut self, files: &Files, paths: &[String]) {
        for path in paths {
            let text = files.read(&format!("{path}.rhai")).unwrap_or_default();
            if self.get(path).is_none_or(|known| known.source.text != text) {
                self.scripts.insert(path.into(), Script::read(Source::new(path, &text)).into());
            }
        }
        // The second round settles the paths that are spelt with another file's constants.
        for _ in 0..2 {
            let links_of = |script: &Script| {
                let link =
                    |dependency: &Dependency| self.script_path(script, &dependency.path).map(Into::into);
                script.dependencies.iter().map(link).collect()
            };
            self.links = self.scripts().map(|script| (script.path().clone(), links_of(script))).collect();
        }
    }

    /// Those of the scripts whose paths pass the test. It knows what they build on after the next `update`.
    pub fn only(&self, mut is_wanted: impl FnMut(&str) -> bool) -> Self {
        let mut scripts = self.scripts.clone();
        scripts.retain(|path, _| is_wanted(path));
        Self { scripts, links: FxHashMap::default() }
    }

    pub fn get(&self, path: &str) -> Option<&Script> {
        self.scripts.get(path).map(Rc::as_ref)
    }

    pub fn scripts(&self) -> impl Iterator<Item = &Script> {
        self.scripts.values().map(Rc::as_ref)
    }

    /// What the script inherits and imports, as far as those files exist.
    pub fn dependencies<'a>(
        &'a self,
        script: &'a Script,
    ) -> impl Iterator<Item = (&'a Dependency, &'a Script)> {
        let paths = self.links.get(script.path()).into_iter().flatten();
        script
            .dependencies
            .iter()
            .zip(paths)
            .filter_map(|(dependency, path)| Some((dependency, self.get(path.as_ref()?)?)))
    }

    /// The script and its ancestors, the most derived first.
    pub fn lineage<'a>(&'a self, script: &'a Script) -> Vec<&'a Script> {
        let mut lineage = Vec::new();
        self.flatten(script, 0, &mut FxHashSet::default(), &mut lineage);
        lineage.reverse();
        lineage
    }

    fn flatten<'a>(
        &'a self,
        script: &'a Script,
        depth: usize,
        seen: &mut FxHashSet<&'a str>,
        flat: &mut Vec<&'a Script>,
    ) {
        if depth < DEEPEST_LINEAGE && seen.insert(script.path()) {
            for (_, parent) in self.dependencies(script).filter(|(dependency, _)| dependency.is_parent) {
                self.flatten(parent, depth + 1, seen, flat);
            }
            flat.push(script);
        }
    }

    pub fn aliased<'a>(&'a self, script: &'a Script, alias: &str) -> Option<&'a Script> {
        let mut dependencies = self.dependencies(script);
        Some(dependencies.find(|(dependency, _)| dependency.alias.as_deref() == Some(alias))?.1)
    }

    /// What a name in the script may mean, the likeliest first.
    pub fn reachable<'a>(
        &'a self,
        script: &'a Script,
        via: &Via,
    ) -> impl Iterator<Item = Found<'a>> + use<'a> {
        let lineage_of =
            |script: Option<&'a Script>| script.map(|script| self.lineage(script)).unwrap_or_default();
        let scripts = match via {
            Via::Bare => [self.lineage(script), lineage_of(self.get(PRELUDE))].concat(),
            Via::This => self.lineage(script),
            Via::Dot => self.scripts().collect(),
            Via::Prefix(prefix) if prefix == "super" => self.lineage(script).split_off(1),
            Via::Prefix(alias) => lineage_of(self.aliased(script, alias)),
        };
        let via = via.clone();
        definitions(scripts).filter(move |Found { script: owner, definition }| {
            let is_own = owner.path() == script.path();
            match (definition.kind, &via) {
                (Kind::Variable, _) => is_own && via == Via::This,
                (Kind::Constant, Via::Prefix(prefix)) => prefix != "super",
                (Kind::Constant, _) => via == Via::Bare,
                (Kind::Function, _) => definition.is_shared() || is_own && via == Via::Bare,
            }
        })
    }

    pub fn find<'a>(&'a self, script: &'a Script, via: &Via, name: &str) -> Option<Found<'a>> {
        self.reachable(script, via).find(|found| found.definition.name == name)
    }

    pub fn text(&self, script: &Script, spelt: &Spelt) -> Option<String> {
        self.spell(script, spelt, &mut { MOST_CONSTANTS })
    }

    /// The path that a text means if it starts at the script's own folder.
    pub fn script_path(&self, script: &Script, spelt: &Spelt) -> Option<String> {
        files::script_path(&self.text(script, spelt)?, files::folder_of(script.path())).ok()
    }

    fn spell(&self, script: &Script, spelt: &Spelt, constants_left: &mut usize) -> Option<String> {
        let pieces = spelt.pieces.iter().map(|piece| match piece {
            Piece::Text(text) => Some(text.to_string()),
            Piece::Constant(Via::Bare, name) if name == "DIR" => {
                Some(files::folder_of(script.path()).to_owned())
            }
            Piece::Constant(via, name) => {
                *constants_left = constants_left.checked_sub(1)?;
                let found = self.find(script, via, name)?;
                self.spell(found.script, found.definition.value.as_ref()?, constants_left)
            }
        });
        pieces.collect()
    }
}

pub fn definitions<'a>(scripts: impl IntoIterator<Item = &'a Script>) -> impl Iterator<Item = Found<'a>> {
    scripts
        .into_iter()
        .flat_map(|script| script.definitions.iter().map(move |definition| Found { script, definition }))
}
