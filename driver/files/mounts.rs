//! Where the folders of a game folder appear in the game.

use std::path::{Path, PathBuf};

use super::path::{below, resolve};

pub(super) struct Mount {
    pub in_game: &'static str,
    pub on_disk: &'static str,
}

pub(super) const MUDLIB: &str = "mudlib";

/// The first that matches wins, so `mudlib/std/` and `doc/examples/` are out of sight.
pub(super) const MOUNTS: [Mount; 4] = [
    Mount { in_game: "/std", on_disk: "std" },
    Mount { in_game: "/doc/examples", on_disk: "examples" },
    Mount { in_game: "/doc", on_disk: "doc" },
    Mount { in_game: "/", on_disk: MUDLIB },
];

/// Where a resolved in-game path lies, relative to the game folder.
pub(super) fn to_disk(path: &str) -> Option<PathBuf> {
    MOUNTS.iter().find_map(|mount| Some(Path::new(mount.on_disk).join(below(path, mount.in_game)?)))
}

/// The in-game path that leads to `location`, if any does.
pub(super) fn to_game(location: &Path) -> Option<String> {
    let mount = MOUNTS.iter().find(|mount| location.starts_with(mount.on_disk))?;
    let names: Option<Vec<_>> = location.iter().skip(1).map(|name| name.to_str()).collect();
    let path = resolve(&format!("./{}", names?.join("/")), mount.in_game).ok()?;
    (to_disk(&path)? == location).then_some(path)
}

/// Whether `location` is a mounted folder itself.
pub(super) fn is_mount(location: &Path) -> bool {
    MOUNTS.iter().any(|mount| location == Path::new(mount.on_disk))
}
