//! What a file inherits and imports, found without compiling it where that can be done.

use super::loader::Loader;
use crate::files;
use crate::script::source::Source;
use crate::script::syntax::{Form, ItemKind, Outline, Word};

impl Loader {
    /// The paths that the script builds on directly. One that cannot be read builds on none.
    pub fn foundations_of(&self, path: &str) -> Vec<String> {
        let Ok(text) = self.base.files.read(&format!("{path}.rhai")) else { return Vec::new() };
        let outline = Outline::read(&Source::new(path, &text), Form::File);
        let items =
            outline.items.iter().filter(|item| matches!(item.kind, ItemKind::Inherit | ItemKind::Import));
        let spelt = items.map(|item| match outline.words_of(item) {
            [_, (Word::Text(given), _), (Word::Sign(";") | Word::Name(_), _), ..] => {
                files::script_path(given, files::folder_of(path)).ok()
            }
            _ => None,
        });
        spelt.collect::<Option<_>>().unwrap_or_else(|| self.compiled_foundations_of(path))
    }

    fn compiled_foundations_of(&self, path: &str) -> Vec<String> {
        let program = self.load_program(path).ok();
        let Some(own) = program.as_ref().and_then(|program| program.parts.last()) else { return Vec::new() };
        own.unit.parents.iter().chain(&own.unit.libraries).map(|used| used.path.to_string()).collect()
    }
}
