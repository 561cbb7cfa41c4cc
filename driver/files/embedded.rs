//! The files built into the binary, by their in-game paths.

use std::borrow::Cow;
use std::path::PathBuf;

use rust_embed::Embed;

use super::mounts::{MUDLIB, to_disk};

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
#[exclude = "*.png"]
struct Manual;

#[derive(Embed)]
#[folder = "mudlib"]
#[prefix = "/"]
#[exclude = "w/*/**"]
#[exclude = "log/**"]
#[exclude = "open/**"]
struct StarterMudlib;

/// The mudlib of a new game, by locations in the game folder.
pub fn starter_mudlib() -> impl Iterator<Item = (PathBuf, Cow<'static, [u8]>)> {
    StarterMudlib::iter().filter_map(|path| Some((to_disk(&path)?, StarterMudlib::get(&path)?.data)))
}

#[derive(Clone, Copy)]
pub(super) struct Embedded {
    /// Off under a real game, where a room that was deleted must stay gone.
    pub with_mudlib: bool,
}

impl Embedded {
    pub fn read(self, path: &str) -> Option<Cow<'static, [u8]>> {
        let file = Std::get(path).or_else(|| Examples::get(path)).or_else(|| Manual::get(path));
        let file = file.or_else(|| StarterMudlib::get(path).filter(|_| self.shows_starter(path)));
        Some(file?.data)
    }

    pub fn paths(self) -> impl Iterator<Item = Cow<'static, str>> {
        let starter = StarterMudlib::iter().filter(move |path| self.shows_starter(path));
        Std::iter().chain(Examples::iter()).chain(Manual::iter()).chain(starter)
    }

    fn shows_starter(self, path: &str) -> bool {
        self.with_mudlib && to_disk(path).is_some_and(|location| location.starts_with(MUDLIB))
    }
}
