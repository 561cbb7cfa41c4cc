//! The game folder on disk. A *location* is a path relative to it.

use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, Metadata, OpenOptions};

use super::mounts::{self, MOUNTS, MUDLIB};
use super::{FileError, text};

/// What a file is called until it is whole. Neither scripts nor the watcher see a dot file.
const DRAFT: &str = ".rhaimud-draft";

pub(super) struct Disk {
    /// Absolute, and free of links.
    pub root: PathBuf,
    /// Every access goes through this handle, which neither `..` nor a link can leave.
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
            return Err(FileError::NoMudlib(root));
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

    /// The in-game path once links are followed, whether or not its last parts exist.
    pub fn real_path(&self, path: &str) -> Option<String> {
        let location = mounts::to_disk(path)?;
        let exists = |part: &&Path| self.folder.symlink_metadata(part).is_ok();
        let real = match location.ancestors().find(exists) {
            Some(part) => {
                let rest = location.strip_prefix(part).ok()?;
                self.folder.canonicalize(part).ok()?.components().chain(rest.components()).collect()
            }
            None => location,
        };
        mounts::to_game(&real).filter(|_| self.shows(&real))
    }

    /// A reader finds the old contents or the new, and never a part of them.
    pub fn replace(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let location = location_of(path)?;
        let draft = location.with_file_name(DRAFT);
        // One may be left from a crash.
        self.folder.remove_file(&draft).ok();
        let mut file = self.folder.open_with(&draft, OpenOptions::new().write(true).create_new(true))?;
        if let Ok(old) = self.folder.metadata(&location) {
            file.set_permissions(old.permissions())?;
        }
        let done = file.write_all(bytes).and_then(|()| self.folder.rename(&draft, &self.folder, location));
        done.inspect_err(|_| drop(self.folder.remove_file(&draft)))
    }

    pub fn append(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = self.open_to_append(path)?;
        let size = file.metadata()?.len();
        file.write_all(bytes).inspect_err(|_| drop(file.set_len(size)))
    }

    pub fn truncate(&self, path: &str, size: u64) -> io::Result<()> {
        self.open_to_append(path)?.set_len(size)
    }

    pub fn remove(&self, path: &str) -> io::Result<()> {
        self.folder.remove_file(location_of(path)?)
    }

    pub fn make_folder(&self, path: &str) -> io::Result<()> {
        self.folder.create_dir(location_of(path)?)
    }

    pub fn remove_folder(&self, path: &str) -> io::Result<()> {
        self.folder.remove_dir(location_of(path)?)
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        let from = location_of(from)?;
        if self.data.as_ref().is_some_and(|data| data.starts_with(&from)) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        self.folder.rename(from, &self.folder, location_of(to)?)
    }

    fn open_to_append(&self, path: &str) -> io::Result<cap_std::fs::File> {
        // Opening a FIFO would wait for a reader.
        if !self.metadata(path).is_some_and(|metadata| metadata.is_file()) {
            return Err(io::Error::other("not a regular file"));
        }
        self.folder.open_with(location_of(path)?, OpenOptions::new().append(true))
    }

    /// Follows links first, or one could lead to the data folder or the settings.
    fn locate(&self, path: &str) -> io::Result<PathBuf> {
        let location = mounts::to_disk(path).ok_or(ErrorKind::NotFound)?;
        let target = self.folder.canonicalize(location)?;
        if self.shows(&target) { Ok(target) } else { Err(ErrorKind::NotFound.into()) }
    }
}

/// Collected again, since a mounted folder's own location ends in a slash.
fn location_of(path: &str) -> io::Result<PathBuf> {
    Ok(mounts::to_disk(path).ok_or(ErrorKind::NotFound)?.components().collect())
}

/// The canonical form that `path` will have once its missing folders are made.
pub(super) fn eventual_path(path: &Path) -> Option<PathBuf> {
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

/// The nearest game folder that is or holds the path.
pub fn game_above(path: &Path) -> Option<&Path> {
    path.ancestors().find(|folder| folder.join(MUDLIB).is_dir())
}
