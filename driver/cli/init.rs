//! `rhaimud init`: a new game folder.

mod world;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

pub use self::world::World;
use super::Outcome;
use super::printer::Printer;
use crate::files::Marker;
use crate::settings::{Settings, commented_defaults};
use crate::text::printable;

const IGNORED: &str = include_str!("init/ignored.txt");
const SETTINGS: &str = "rhaimud.toml";
const PERMANENT: (&str, &str) = ("recover.mode", "permanent");
const BACKUPS: (&str, &str) = ("backup.every", "1d");

pub fn run(folder: &Path, world: World, is_permanent: bool) -> Outcome {
    let shown = printable(&folder.to_string_lossy()).into_owned();
    // Filling in what a mudlib lacks would bring back the rooms that its owner has deleted.
    if folder.join("mudlib").symlink_metadata().is_ok() {
        return Err(format!("{shown} has a mudlib/ already, so nothing was written").into());
    }
    if is_permanent && folder.join(SETTINGS).exists() && !Settings::load(folder, &[])?.is_permanent() {
        let (key, value) = PERMANENT;
        return Err(format!("{shown} has a {SETTINGS} already; set {key} = {value:?} there first").into());
    }
    let chosen = is_permanent.then_some(PERMANENT).into_iter().chain([BACKUPS]);
    let settings = chosen.fold(commented_defaults(), |text, (key, value)| with_setting(&text, key, value));
    let kept = write_game(folder, world, &settings)
        .map_err(|error| format!("cannot make a game in {shown}: {error}"))?;
    let mut out = Printer;
    for name in kept {
        writeln!(out, "Kept the {} that was there.", name.display())?;
    }
    Ok(writeln!(
        out,
        "Made a game in {shown}. In that folder:\n  \
         rhaimud                runs it\n  \
         rhaimud check          finds faults in its scripts\n  \
         rhaimud test           plays the transcripts in tests/\n  \
         rhaimud man tutorial   shows how to add a room, a monster and a weapon\n  \
         rhaimud man your-game  shows how to give it your name, rooms and commands"
    )?)
}

/// Puts a value in the place of a default that is commented out.
fn with_setting(template: &str, key: &str, value: &str) -> String {
    let (group, field) = key.split_once('.').expect("every key is in a group");
    let (before, rest) =
        template.split_at(template.find(&format!("\n[{group}]\n")).expect("the group is listed"));
    let (above, rest) = rest.split_once(&format!("\n# {field} = ")).expect("the key is listed");
    let (_, below) = rest.split_once('\n').unwrap_or_default();
    format!("{before}{above}\n{field} = {value:?}\n{below}")
}

/// Gives the names of the files that were there already.
fn write_game(folder: &Path, world: World, settings: &str) -> io::Result<Vec<PathBuf>> {
    let marker = (format!("mudlib{}", Marker::PATH), Marker::default().to_string());
    let common = [(SETTINGS, settings), (".gitignore", IGNORED), (&marker.0, &marker.1)];
    let files =
        common.into_iter().map(|(name, text)| (PathBuf::from(name), text.into())).chain(world.contents());
    let (mudlib, others): (Vec<_>, Vec<_>) = files.partition(|(location, _)| location.starts_with("mudlib"));
    let mut kept = Vec::new();
    for (location, bytes) in others {
        if !write_new(&folder.join(&location), &bytes)? {
            kept.push(location);
        }
    }
    // The mudlib gets its name only once it is whole, so an `init` that failed can be repeated.
    let draft = tempfile::tempdir_in(folder)?;
    for (location, bytes) in mudlib {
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
