//! The games that `init` can make.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::carried::WORLDS;
use crate::files::starter_mudlib;

const GAME_FILE: &str = "mudlib/secure/game.rhai";
const AREAS: &str = "mudlib/d";
const FIRST_TEST: (&str, &str) = ("tests/first.txt", include_str!("first.txt"));
/// A locker gets round the limits of recover, so the starter game has none until `init` puts one in its inn.
const LOCKER: (&str, &str) = ("mudlib/d/village/obj/locker.rhai", include_str!("locker.rhai"));
const INN: &str = "mudlib/d/village/inn.rhai";
/// `upgrade` gives an older game the same file, and must not change who may fight there.
const FREE_FIGHTS: &str = "// set_player_fights(true);";
const FIGHTS_BY_CONSENT: &str = "set_player_fights(\"consent\");";

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum World {
    /// A village, a moor and a mine
    #[default]
    Village,
    /// A space station, with its own money, stats and weapons
    Station,
    /// One room
    Empty,
}

/// By locations in the game folder.
pub type Contents = BTreeMap<PathBuf, Vec<u8>>;

impl World {
    /// The game's own part of the mudlib, and its transcripts.
    pub fn contents(self) -> Contents {
        let mut files = Contents::new();
        files.extend(starter_mudlib().map(|(location, bytes)| (location, bytes.into())));
        match self {
            Self::Village => {
                edit(&mut files, GAME_FILE, FREE_FIGHTS, FIGHTS_BY_CONSENT);
                files.extend([FIRST_TEST, LOCKER].map(|(location, text)| (location.into(), text.into())));
                edit(&mut files, INN, "    add_exit(", "    add_object(\"./obj/locker\");\n    add_exit(");
            }
            Self::Station => replace_village(&mut files, "station/"),
            Self::Empty => {
                replace_village(&mut files, "empty/");
                edit(&mut files, GAME_FILE, FREE_FIGHTS, FIGHTS_BY_CONSENT);
                let start = "set_start_room(\"/d/start/room\");";
                edit(&mut files, GAME_FILE, "// set_start_room(\"/d/village/inn\");", start);
            }
        }
        files
    }
}

/// Each world is laid out as a game folder is. They lie outside `mudlib/`, so that no other game sees them.
fn replace_village(files: &mut Contents, folder: &str) {
    files.retain(|location, _| !location.starts_with(AREAS));
    files.extend(
        WORLDS.files().filter_map(|(path, bytes)| Some((path.strip_prefix(folder)?.into(), bytes.into()))),
    );
}

fn edit(files: &mut Contents, location: &str, old: &str, new: &str) {
    let bytes = files.get_mut(Path::new(location)).expect("the starter game has the file");
    *bytes = String::from_utf8_lossy(bytes).replacen(old, new, 1).into();
}
