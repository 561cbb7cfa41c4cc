//! `rhaimud backup`: a game's store, scripts and settings as one `.tar.gz`, which unpacks into a
//! game folder.

use std::io::{self, Write};
use std::path::Path;

use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::Outcome;
use crate::store::Snapshot;

const GAME_FOLDERS: [&str; 5] = ["mudlib", "std", "examples", "doc", "tests"];
const SETTINGS: &str = "rhaimud.toml";

pub fn run(game: &Path, data: &Path, file: &Path) -> Outcome {
    let unwritable = |error: io::Error| format!("cannot write {}: {error}", file.display());
    if file.exists() {
        return Err(format!("{} exists already; give the backup a new name", file.display()).into());
    }
    let snapshot = Snapshot::take(data)?;
    // A damaged store must not pass for a backup.
    snapshot.contents()?;
    let scratch =
        tempfile::tempdir_in(data).map_err(|error| format!("cannot write in {}: {error}", data.display()))?;
    let store = snapshot.copy_to(scratch.path())?;
    drop(snapshot);
    // It holds password hashes, so it is private, and it gets its name only once it is whole.
    let folder = std::path::absolute(file).map_err(unwritable)?.with_file_name("");
    // The error would name the draft, which the user never asked for.
    let draft = NamedTempFile::new_in(folder).map_err(|error| unwritable(error.kind().into()))?;
    pack(game, &store, draft.as_file()).and_then(|()| draft.as_file().sync_all()).map_err(unwritable)?;
    draft.persist_noclobber(file).map_err(|failure| unwritable(failure.error))?;
    Ok(writeln!(
        io::stdout(),
        "Wrote {}. To restore, unpack it into an empty folder with `tar xzf`.",
        file.display()
    )?)
}

fn pack(game: &Path, store: &Path, out: impl Write) -> io::Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(out, flate2::Compression::fast()));
    archive.follow_symlinks(false);
    archive.append_path_with_name(store, Path::new("data").join(store.file_name().unwrap_or_default()))?;
    for folder in GAME_FOLDERS.into_iter().filter(|folder| game.join(folder).is_dir()) {
        archive.append_dir_all(folder, game.join(folder))?;
    }
    if game.join(SETTINGS).is_file() {
        archive.append_file(SETTINGS, &mut std::fs::File::open(game.join(SETTINGS))?)?;
    }
    archive.into_inner()?.finish().map(drop)
}
