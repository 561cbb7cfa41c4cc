//! What each game of a test starts from.

use std::path::{Path, PathBuf};

use super::Harness;
use crate::files::Files;
use crate::script::{Compiled, on_game_stack};
use crate::settings::Settings;

pub(crate) struct Setup {
    pub folder: PathBuf,
    pub files: Files,
    pub settings: Settings,
}

impl Setup {
    /// With no folder it is the starter game.
    pub(super) fn open(game_folder: Option<&Path>) -> Result<Self, String> {
        let Some(folder) = game_folder else {
            return Ok(Self { folder: ".".into(), files: Files::built_in(), settings: Settings::default() });
        };
        let files = Files::open(folder, Some(&folder.join("data"))).map_err(|error| error.to_string())?;
        let settings = Settings::load(folder, &[]).map_err(|error| error.to_string())?;
        Ok(Self { folder: folder.to_owned(), files, settings })
    }

    pub(super) fn lend<T: Send>(&self, test: impl FnOnce(&mut Harness) -> T + Send) -> T {
        on_game_stack(|| test(&mut self.harness(None)))
    }

    /// It needs the game's stack.
    pub(super) fn harness(&self, compiled: Option<Compiled>) -> Harness {
        Harness::new(self.files.unedited(), self.settings.clone(), compiled)
    }
}
