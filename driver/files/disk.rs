//! The game folder on disk. A *location* is a path relative to it.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, Metadata, OpenOptions};

use super::mounts::{self, MOUNTS, MUDLIB};
use super::{FileError, text};

pub(super) struct Disk {
    /// Absolute, and free of links.
    pub root: PathBuf,
    /// Every read goes through this handle, which neither `..` nor a link can leave.
    folder: Dir,
    /// The data folder's location, if it is inside the game folder.
    data: Option<PathBuf>,
}

impl Disk {
    pub fn open(game_dir: &Path, data_dir: Option<&Path>) -> Result<Disk, FileError> {
        let failed =
            |error: io::Error| FileError::NoGameFolder { folder: game_dir.into(), cause: error.to_string() };
        let root = game_dir.canonicalize().map_err(failed)?;
        let folder = Dir::open_ambient_dir(&root, cap_std::ambient_authority()).map_err(failed)?;
        if !folder.symlink_metadata(MUDLIB).is_ok_and(|mudlib| mudlib.is_dir()) {
            return Err(FileError::NoMudlib(game_dir.into()));
        }
        let data = data_dir
            .and_then(|data| Some(eventual_path(data)?.strip_prefix(&root).ok()?.to_owned()))
            // Files at the top of the game folder are never shown anyway.
            .filter(|location| !location.as_os_str().is_empty());
        if let Some(location) = data.as_deref().filter(|location| mounts::is_mount(location)) {
            return Err(FileError::DataHoldsScripts(game_dir.join(location)));
        }
        Ok(Disk { root, folder, data })
    }

    /// Stops one byte past the size limit, which is enough to tell that it was passed.
    pub fn read(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let failed = |error: io::Error| match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory => FileError::Missing(path.into()),
            _ => FileError::Unreadable { path: path.into(), cause: error.to_string() },
        };
        let mut options = OpenOptions::new();
        options.read(true);
        // Opening a FIFO would otherwise wait for a writer.
        #[cfg(unix)]
        cap_std::fs::OpenOptionsExt::custom_flags(&mut options, libc::O_NONBLOCK);
        let location = self.locate(path).map_err(failed)?;
        let file = self.folder.open_with(location, &options).map_err(failed)?;
        if !file.metadata().map_err(failed)?.is_file() {
            return Err(FileError::NotRegular(path.into()));
        }
        let mut bytes = Vec::new();
        file.take(text::MAX_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
        Ok(bytes)
    }

    pub fn metadata(&self, path: &str) -> Option<Metadata> {
        self.folder.metadata(self.locate(path).ok()?).ok()
    }

    /// The in-game paths of what a folder holds, dot files left out.
    pub fn children(&self, folder: &str) -> Vec<String> {
        let entries = self.locate(folder).and_then(|location| self.folder.read_dir(location));
        let (Ok(entries), Some(location)) = (entries, mounts::to_disk(folder)) else {
            return Vec::new();
        };
        entries
            .flatten()
            .map(|entry| entry.file_name())
            .filter(|name| !name.as_encoded_bytes().starts_with(b"."))
            .filter_map(|name| mounts::to_game(&location.join(name)))
            .collect()
    }

    /// Whether `path` is a folder, and not just a link to one.
    pub fn is_real_folder(&self, path: &str) -> bool {
        let metadata = mounts::to_disk(path).and_then(|location| self.folder.symlink_metadata(location).ok());
        metadata.is_some_and(|metadata| metadata.is_dir())
    }

    pub fn shows(&self, location: &Path) -> bool {
        MOUNTS.iter().any(|mount| location.starts_with(mount.on_disk))
            && !self.data.as_ref().is_some_and(|data| location.starts_with(data))
    }

    /// Follows links first, or one could lead to the data folder or the settings.
    fn locate(&self, path: &str) -> io::Result<PathBuf> {
        let location = mounts::to_disk(path).ok_or(ErrorKind::NotFound)?;
        let target = self.folder.canonicalize(location)?;
        if self.shows(&target) { Ok(target) } else { Err(ErrorKind::NotFound.into()) }
    }
}

/// The canonical form that `path` will have once its missing folders are made.
fn eventual_path(path: &Path) -> Option<PathBuf> {
    let mut eventual = PathBuf::new();
    for part in &std::path::absolute(path).ok()? {
        if part == ".." {
            eventual.pop();
        } else {
            eventual.push(part);
            eventual = eventual.canonicalize().unwrap_or(eventual);
        }
    }
    Some(eventual)
}
