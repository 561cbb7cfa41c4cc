//! The first release's game, on today's driver and today's `/std`. The archive was made with
//!
//! ```text
//! git archive -9 -o tests/promises/edition-1.tar.gz 947c931 mudlib examples std tests/transcripts \
//!     tests/fixtures/{area,combat,recover} driver/cli/init/first.txt
//! ```

use std::fs;
use std::path::Path;

use libtest_mimic::{Failed, Trial};

use crate::{is_rewriting, rhaimud, texts_under, wording};

const ARCHIVE: &[u8] = include_bytes!("edition-1.tar.gz");

/// Unpacks the game into the folder, which must outlast the trials.
pub fn trials(game: &Path) -> Vec<Trial> {
    let library = unpack(game);
    // `rhaimud init` gave this one to every game.
    fs::rename(game.join("driver/cli/init/first.txt"), game.join("tests/transcripts/first.txt")).unwrap();
    let transcripts = texts_under(game.join("tests/transcripts"), "txt");
    let names: Vec<_> = transcripts.iter().map(|(name, _)| name.clone()).collect();

    let mut trials =
        vec![Trial::test(
            "released::the_patch_names_only_released_transcripts",
            move || match wording::read()?.into_keys().find(|name| !names.contains(name)) {
                Some(name) => Err(format!("{} names {name}, which was not released", wording::PATCH).into()),
                None => Ok(()),
            },
        )];
    let folder = game.to_owned();
    trials.push(Trial::test("released::the_game_has_no_error", move || check(&folder)));
    for (name, text) in transcripts {
        let game = game.to_owned();
        trials.push(Trial::test(format!("released::{name}"), move || play(&game, &name, &text)));
    }
    for (name, text) in library {
        let file = Path::new("std").join(&name);
        // A copy of a file that has not changed makes no other game.
        if fs::read_to_string(&file).ok().as_ref() != Some(&text) {
            trials.push(Trial::test(format!("own_copy::std/{name}"), move || check_with_copy(&file, &text)));
        }
    }
    trials
}

/// Leaves a game with no `std/` of its own, and gives the released files that it held.
fn unpack(game: &Path) -> Vec<(String, String)> {
    tar::Archive::new(flate2::read::GzDecoder::new(ARCHIVE)).unpack(game).unwrap();
    let library = texts_under(game.join("std"), "rhai");
    fs::remove_dir_all(game.join("std")).unwrap();
    library
}

fn play(game: &Path, name: &str, released: &str) -> Result<(), Failed> {
    let hunks = wording::read()?.remove(name).unwrap_or_default();
    let transcript = match wording::apply(&hunks, released) {
        Ok(transcript) => transcript,
        Err(_) if is_rewriting() => released.to_owned(),
        Err(problem) => return Err(format!("{}: {problem}", wording::PATCH).into()),
    };
    let replay = rhaimud::testing::replay(Some(game), &transcript)?;
    if is_rewriting() {
        wording::write(name, wording::hunks(released, replay.rewritten()))?;
    }
    if replay.passed() { Ok(()) } else { Err(replay.diff().into()) }
}

/// Checks the game's own scripts, and all of `/std` as the game sees it.
fn check(game: &Path) -> Result<(), Failed> {
    let game = game.to_str().ok_or("the temporary folder's name is not UTF-8")?;
    rhaimud(&["check", "--game", game, "--set", "limits.time=60s", "/", "/std"]).map(drop)
}

fn check_with_copy(file: &Path, text: &str) -> Result<(), Failed> {
    let game = tempfile::tempdir()?;
    unpack(game.path());
    let copy = game.path().join(file);
    fs::create_dir_all(copy.parent().ok_or("a file has a folder")?)?;
    fs::write(copy, text)?;
    check(game.path())
}
