//! Plays each transcript under `tests/transcripts/` as a test of its own.

use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};

fn main() {
    // Cargo runs tests in the package's folder, which is a game folder.
    let game = Path::new(".");
    let folder = game.join("tests/transcripts");
    let trials = files_under(&folder).into_iter().map(|file| {
        let name = file.strip_prefix(&folder).unwrap().display().to_string();
        Trial::test(name, move || play(game, &file))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit();
}

fn play(game: &Path, file: &Path) -> Result<(), Failed> {
    let replay = rhaimud::testing::replay(Some(game), &std::fs::read_to_string(file)?)?;
    if replay.passed() {
        return Ok(());
    }
    if std::env::var_os("REWRITE").is_some() {
        std::fs::write(file, replay.rewritten())?;
    }
    Err(replay.diff().into())
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}
