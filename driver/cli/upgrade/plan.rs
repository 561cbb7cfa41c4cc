//! What an upgrade has to do, which is found from the game folder alone, so that it can be repeated.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use crate::files::{
    Edit, FileError, Files, GAME_FILE, Marker, base_of, first_release, folder_of, is_standard,
};

pub struct Plan {
    /// The game as it will see the built-in files, with its copies still in place.
    files: Files,
    /// The released files and folders that a game with no marker has deleted.
    pub hidden: Vec<String>,
    /// The files that the game gains, with their texts. The marker is the last.
    pub additions: Vec<(&'static str, String)>,
    /// The text of each copy that was never edited, by path.
    pub unedited: BTreeMap<String, String>,
    /// The unedited copies that the game cannot yet do without.
    pub held_back: BTreeMap<String, String>,
    pub kept: Vec<Kept>,
}

/// A copy that has been edited, or that is a link.
pub struct Kept {
    pub path: String,
    /// `None` for a file of the game's that has the name of a later built-in one.
    pub base: Option<String>,
    /// `None` if the driver has dropped the file.
    pub built_in: Option<String>,
}

impl Plan {
    pub fn of(game: &Files) -> io::Result<Self> {
        let released = first_release()?;
        let marker = (!game.has_marker()).then(|| Marker { hidden: deleted(game, released.keys()) });
        let files = marker.clone().map_or_else(|| game.clone(), |marker| game.clone().with_marker(marker));
        let (mut unedited, mut kept) = (BTreeMap::new(), Vec::new());
        let known = files.built_in_paths().into_iter().chain(files.paths_with_bases());
        let known: BTreeSet<String> = known.chain(released.keys().cloned()).collect();
        // Nothing would take the place of a copy whose original is hidden.
        for path in known.into_iter().filter(|path| files.on_disk(path).is_some() && !files.is_hidden(path)) {
            let base = files.read(&base_of(&path)).ok().or_else(|| released.get(&path).cloned());
            let built_in = files.built_in_text(&path);
            let is_link = files.real_path(&path).is_ok_and(|real| real != path);
            match files.read(&path) {
                Ok(text) if !is_link && [&base, &built_in].iter().any(|it| it.as_ref() == Some(&text)) => {
                    unedited.insert(path, text);
                }
                _ => kept.push(Kept { path, base, built_in }),
            }
        }
        let additions = marker.as_ref().map(|marker| additions(game, marker)).unwrap_or_default();
        Ok(Self {
            files,
            hidden: marker.unwrap_or_default().hidden,
            additions,
            unedited,
            held_back: BTreeMap::new(),
            kept,
        })
    }

    /// Keeps those of the chosen copies that differ from the built-in files.
    pub fn hold_back(&mut self, is_chosen: impl Fn(&str) -> bool) {
        let stays = |path: &String, text: &mut String| {
            is_chosen(path) && self.files.built_in_text(path).as_ref() != Some(text)
        };
        self.held_back.extend(self.unedited.extract_if(.., stays));
    }

    /// The game as it will be, in memory.
    pub fn outcome(&self) -> Files {
        let files = self.files.scratch_copy();
        self.additions.iter().for_each(|(path, text)| files.put(path, Some(text)));
        self.unedited.keys().for_each(|path| files.put(path, files.built_in_text(path).as_deref()));
        files
    }

    /// No copy goes before the marker is on disk, so the game has all its files wherever this stops.
    pub fn carry_out(&self) -> Result<(), FileError> {
        let files = &self.files;
        for (path, text) in &self.additions {
            files.write_now(&Edit::Replace(path.to_string(), text.clone().into_bytes().into()))?;
        }
        // Backwards, so that a file's parts are renewed before it is.
        for (path, text) in self.unedited.iter().rev() {
            // Someone may have saved it meanwhile.
            if files.read(path).as_ref() == Ok(text) {
                self.remove(path)?;
            }
        }
        let orphans = files.paths_with_bases().into_iter().filter(|path| files.on_disk(path).is_none());
        orphans.into_iter().try_for_each(|path| self.remove(&base_of(&path)))
    }

    /// Takes the folders that it leaves empty too.
    fn remove(&self, path: &str) -> Result<(), FileError> {
        self.files.write_now(&Edit::Remove(path.into()))?;
        let mut folder = folder_of(path);
        while folder != "/" && self.files.write_now(&Edit::RemoveFolder(folder.into())).is_ok() {
            folder = folder_of(folder);
        }
        Ok(())
    }
}

/// The first release had no game's file. The one that is added is all comments, and changes nothing.
fn additions(game: &Files, marker: &Marker) -> Vec<(&'static str, String)> {
    let own = Files::built_in().read(GAME_FILE).ok().filter(|_| !game.exists(GAME_FILE));
    own.map(|text| (GAME_FILE, text)).into_iter().chain([(Marker::PATH, marker.to_string())]).collect()
}

/// The released files that the game has deleted. A folder that is gone stands for all of its files, later ones too.
fn deleted<'a>(game: &Files, released: impl Iterator<Item = &'a String>) -> Vec<String> {
    let outermost_missing = |path: &'a String| {
        let upward = std::iter::successors(Some(path.as_str()), |path| Some(folder_of(path)));
        upward.take_while(|path| *path != "/" && game.on_disk(path).is_none()).last()
    };
    let missing: BTreeSet<&str> =
        released.filter(|path| is_standard(path)).filter_map(outermost_missing).collect();
    missing.into_iter().map(String::from).collect()
}
