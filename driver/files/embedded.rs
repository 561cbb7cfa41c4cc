//! The files built into the binary, by their in-game paths.

use std::path::PathBuf;

use super::marker::Marker;
use super::mounts::{MUDLIB, to_disk};
use super::path::below;
use crate::carried::{LIBRARY, STARTER};

/// The folders of the mudlib that the driver supplies to a game with a marker.
const STANDARD: [&str; 3] = ["/cmd", "/help", "/secure"];
/// What lies in those, and yet is each game's own. The last two are in games that are older than the game's file.
const NOT_STANDARD: [&str; 4] =
    ["/secure/edition", GAME_FILE, "/secure/identity.rhai", "/secure/start_locations.rhai"];
/// Says what kind of game it is.
pub const GAME_FILE: &str = "/secure/game.rhai";

/// The files that a new game has of its own, by locations in the game folder.
pub fn starter_mudlib() -> impl Iterator<Item = (PathBuf, &'static [u8])> {
    let own = STARTER.files().filter(|(path, _)| !is_standard(path));
    own.filter_map(|(path, bytes)| Some((to_disk(path)?, bytes)))
}

/// Whether a file of the starter mudlib is a standard command, a help topic or a part of the master.
pub fn is_standard(path: &str) -> bool {
    STANDARD.iter().any(|folder| below(path, folder).is_some()) && !NOT_STANDARD.contains(&path)
}

/// Whether a script's text is that of the built-in one of its path.
pub fn is_built_in(script: &str, text: &str) -> bool {
    Embedded::StarterGame.read(&format!("{script}.rhai")).is_some_and(|bytes| bytes == text.as_bytes())
}

/// How much of them a game sees.
pub(super) enum Embedded {
    /// `/std` and `/doc`, for a game that has a whole mudlib of its own.
    Library,
    Standard(Marker),
    /// Never under a real game, where a room that was deleted must stay gone.
    StarterGame,
}

impl Embedded {
    pub fn read(&self, path: &str) -> Option<&'static [u8]> {
        let file = LIBRARY.get(path).or_else(|| STARTER.get(path).filter(|_| self.shows_starter(path)));
        file.filter(|_| !self.hides(path))
    }

    pub fn paths(&self) -> impl Iterator<Item = &'static str> {
        let starter = STARTER.files().filter(|(path, _)| self.shows_starter(path));
        LIBRARY.files().chain(starter).map(|(path, _)| path).filter(|path| !self.hides(path))
    }

    pub fn hides(&self, path: &str) -> bool {
        matches!(self, Self::Standard(marker) if marker.hides(path))
    }

    fn shows_starter(&self, path: &str) -> bool {
        match self {
            Self::Library => false,
            Self::Standard(_) => is_standard(path),
            Self::StarterGame => to_disk(path).is_some_and(|location| location.starts_with(MUDLIB)),
        }
    }
}
