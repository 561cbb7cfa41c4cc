//! `rhaimud init`: a new game folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use super::Outcome;
use crate::files::{Marker, starter_mudlib};
use crate::settings::{Settings, commented_defaults};
use crate::text::printable;

const FIRST_TEST: &str = include_str!("init/first.txt");
const IGNORED: &str = include_str!("init/ignored.txt");
const SETTINGS: &str = "rhaimud.toml";
const PERMANENT: (&str, &str) = ("recover.mode", "permanent");
const BACKUPS: (&str, &str) = ("backup.every", "1d");
/// A locker gets round the limits of recover, so the starter game has none until `init` puts one in its inn.
const LOCKER: (&str, &str) = ("mudlib/d/village/obj/locker.rhai", include_str!("init/locker.rhai"));
const INN: &str = "mudlib/d/village/inn.rhai";

pub fn run(folder: &Path, is_permanent: bool) -> Outcome {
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
    let kept =
        write_game(folder, &settings).map_err(|error| format!("cannot make a game in {shown}: {error}"))?;
    let mut out = io::stdout();
    for name in kept {
        writeln!(out, "Kept the {name} that was there.")?;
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
fn write_game(folder: &Path, settings: &str) -> io::Result<Vec<&'static str>> {
    let mut kept = Vec::new();
    for (name, text) in [(SETTINGS, settings), (".gitignore", IGNORED), ("tests/first.txt", FIRST_TEST)] {
        if !write_new(&folder.join(name), text.as_bytes())? {
            kept.push(name);
        }
    }
    // The mudlib gets its name only once it is whole, so an `init` that failed can be repeated.
    let draft = tempfile::tempdir_in(folder)?;
    for (location, bytes) in starter_mudlib() {
        write_new(&draft.path().join(location), &bytes)?;
    }
    write_new(
        &draft.path().join(format!("mudlib{}", Marker::PATH)),
        Marker::default().to_string().as_bytes(),
    )?;
    add_locker(draft.path())?;
    fs::rename(draft.path().join("mudlib"), folder.join("mudlib"))?;
    Ok(kept)
}

fn add_locker(game: &Path) -> io::Result<()> {
    let ((file, text), inn) = (LOCKER, game.join(INN));
    write_new(&game.join(file), text.as_bytes())?;
    let with_locker = "    add_object(\"./obj/locker\");\n    add_exit(";
    fs::write(&inn, fs::read_to_string(&inn)?.replacen("    add_exit(", with_locker, 1))
}

/// Says whether the name was free.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(bytes).map(|()| true),
    }
}
