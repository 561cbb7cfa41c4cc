//! `rhaimud init`: a new game folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::Outcome;
use crate::files::starter_mudlib;
use crate::settings::commented_defaults;
use crate::text::printable;

const FIRST_TEST: &str = include_str!("init/first.txt");
const IGNORED: &str = "# The store, which has the players' password hashes.\n/data/\n# TLS keys.\n*.pem\n";

pub fn run(folder: &Path) -> Outcome {
    let shown = printable(&folder.to_string_lossy()).into_owned();
    // Filling in what a mudlib lacks would bring back the rooms that its owner has deleted.
    if folder.join("mudlib").symlink_metadata().is_ok() {
        return Err(format!("{shown} has a mudlib/ already, so nothing was written").into());
    }
    let kept = write_game(folder).map_err(|error| format!("cannot make a game in {shown}: {error}"))?;
    let mut out = io::stdout();
    for name in kept {
        writeln!(out, "Kept the {name} that was there.")?;
    }
    Ok(writeln!(
        out,
        "Made a game in {shown}. In that folder:\n  \
         rhaimud               runs it\n  \
         rhaimud check         finds faults in its scripts\n  \
         rhaimud test          plays the transcripts in tests/\n  \
         rhaimud man tutorial  shows how to add a room, a monster and a weapon"
    )?)
}

/// Gives the names of the files that were there already.
fn write_game(folder: &Path) -> io::Result<Vec<&'static str>> {
    let settings = commented_defaults();
    let mut kept = Vec::new();
    for (name, text) in
        [("rhaimud.toml", &*settings), (".gitignore", IGNORED), ("tests/first.txt", FIRST_TEST)]
    {
        if !write_new(&folder.join(name), text.as_bytes())? {
            kept.push(name);
        }
    }
    // The mudlib gets its name only once it is whole, so an `init` that failed can be repeated.
    let draft = tempfile::tempdir_in(folder)?;
    for (location, bytes) in starter_mudlib() {
        write_new(&draft.path().join(location), &bytes)?;
    }
    fs::rename(draft.path().join("mudlib"), folder.join("mudlib"))?;
    Ok(kept)
}

/// Says whether the name was free.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(bytes).map(|()| true),
    }
}
