//! The files built into the binary, by their in-game paths.

use std::borrow::Cow;
use std::path::PathBuf;

use rust_embed::Embed;

use super::marker::Marker;
use super::mounts::{MUDLIB, to_disk};
use super::path::below;

/// The folders of the mudlib that the driver supplies to a game with a marker.
const STANDARD: [&str; 3] = ["/cmd", "/help", "/secure"];
/// What lies in those, and yet is each game's own. The last two are in games that are older than the game's file.
const NOT_STANDARD: [&str; 4] =
    ["/secure/edition", GAME_FILE, "/secure/identity.rhai", "/secure/start_locations.rhai"];
/// Says what kind of game it is.
pub const GAME_FILE: &str = "/secure/game.rhai";

#[derive(Embed)]
#[folder = "std"]
#[prefix = "/std/"]
struct Std;

#[derive(Embed)]
#[folder = "examples"]
#[prefix = "/doc/examples/"]
struct Examples;

#[derive(Embed)]
#[folder = "doc"]
#[prefix = "/doc/"]
struct Manual;

// The starter mudlib goes in folder by folder: whoever plays in a checkout has homes and logs beside these.

#[derive(Embed)]
#[folder = "mudlib/cmd"]
#[prefix = "/cmd/"]
struct Commands;

#[derive(Embed)]
#[folder = "mudlib/d"]
#[prefix = "/d/"]
struct Domains;

#[derive(Embed)]
#[folder = "mudlib/help"]
#[prefix = "/help/"]
struct Help;

#[derive(Embed)]
#[folder = "mudlib/secure"]
#[prefix = "/secure/"]
struct Secure;

const ABOUT_HOMES: &str = "/w/README.md";

fn starter_paths() -> impl Iterator<Item = Cow<'static, str>> {
    Commands::iter()
        .chain(Domains::iter())
        .chain(Help::iter())
        .chain(Secure::iter())
        .chain([ABOUT_HOMES.into()])
}

fn starter_file(path: &str) -> Option<Cow<'static, [u8]>> {
    if path == ABOUT_HOMES {
        return Some(include_bytes!("../../mudlib/w/README.md").into());
    }
    let file = Commands::get(path).or_else(|| Domains::get(path));
    Some(file.or_else(|| Help::get(path)).or_else(|| Secure::get(path))?.data)
}

/// The manual's pictures are no use in a game.
fn is_text(path: &str) -> bool {
    !path.ends_with(".png")
}

/// The files that a new game has of its own, by locations in the game folder.
pub fn starter_mudlib() -> impl Iterator<Item = (PathBuf, Cow<'static, [u8]>)> {
    let own = starter_paths().filter(|path| !is_standard(path));
    own.filter_map(|path| Some((to_disk(&path)?, starter_file(&path)?)))
}

/// Whether a file of the starter mudlib is a standard command, a help topic or a part of the master.
pub fn is_standard(path: &str) -> bool {
    STANDARD.iter().any(|folder| below(path, folder).is_some()) && !NOT_STANDARD.contains(&path)
}

/// Whether a script's text is that of the built-in one of its path.
pub fn is_built_in(script: &str, text: &str) -> bool {
    Embedded::StarterGame.read(&format!("{script}.rhai")).is_some_and(|bytes| *bytes == *text.as_bytes())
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
    pub fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        let file = Std::get(path).or_else(|| Examples::get(path)).or_else(|| Manual::get(path));
        let file =
            file.map(|file| file.data).or_else(|| starter_file(path).filter(|_| self.shows_starter(path)));
        file.filter(|_| is_text(path) && !self.hides(path))
    }

    pub fn paths(&self) -> impl Iterator<Item = Cow<'static, str>> {
        let starter = starter_paths().filter(|path| self.shows_starter(path));
        let all = Std::iter().chain(Examples::iter()).chain(Manual::iter()).chain(starter);
        all.filter(|path| is_text(path) && !self.hides(path))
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
