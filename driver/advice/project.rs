//! A game's scripts, with unsaved text laid over them.

use crate::check::{Index, Stage, Wizard};
use crate::files::Files;
use crate::game::BootError;
use crate::script::Compiled;
use crate::settings::Settings;

pub struct Project {
    pub settings: Settings,
    pub files: Files,
    /// All that is told of other scripts comes from here, so it holds only what the reader may see.
    pub index: Index,
    /// Keeps the library compiled from one keystroke to the next.
    pub compiled: Compiled,
    /// Without one, the reader has the whole game folder.
    pub wizard: Option<Wizard>,
}

impl Project {
    pub fn new(settings: Settings, files: Files) -> Self {
        Self { settings, files, index: Index::default(), compiled: Compiled::default(), wizard: None }
    }

    /// Lays the text over the script at that path.
    pub fn edit(&mut self, path: &str, text: &str) {
        self.put(path, text);
        self.index.update(&self.files, &[path.to_owned()]);
    }

    /// The same, for a caller that will refresh the index.
    pub fn put(&self, path: &str, text: &str) {
        // To an editor a lone CR ends a line.
        self.files.put(&format!("{path}.rhai"), Some(&text.replace("\r\n", "\n").replace('\r', "\n")));
    }

    /// A new throw-away world. The last one must be gone.
    pub(super) fn stage(&self) -> Result<Stage, BootError> {
        Stage::new(&self.settings, &self.files, Some(self.compiled.clone()), self.wizard.as_ref())
    }
}
