//! The game folder on disk. A *location* is a path relative to it.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use cap_std::fs::{Dir, FileType, Metadata, OpenOptions};

use super::FileError;
use super::conventions::LARGEST_FILE;
use super::mounts::{self, MOUNTS, MUDLIB};

pub(super) struct Disk {
    /// Absolute, and free of links.
    pub root: PathBuf,
    /// Every access goes through this handle, which neither `..` nor a link can leave.
    pub folder: Dir,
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
        file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes).map_err(failed)?;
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

    pub fn is_file_or_folder(&self, path: &str) -> bool {
        self.metadata(path).is_some_and(|metadata| metadata.is_file() || metadata.is_dir())
    }

    /// What `path` itself is, even if it is a link.
    pub fn kind(&self, path: &str) -> Option<FileType> {
        let location: PathBuf = mounts::to_disk(path)?.components().collect();
        Some(self.folder.symlink_metadata(&location).ok().filter(|_| self.shows(&location))?.file_type())
    }

    pub fn holds_data(&self, location: &Path) -> bool {
        self.data.as_ref().is_some_and(|data| data.starts_with(location))
    }

    pub fn shows(&self, location: &Path) -> bool {
        MOUNTS.iter().any(|mount| location.starts_with(mount.on_disk))
            && !self.data.as_ref().is_some_and(|data| location.starts_with(data))
    }

    /// The in-game path once links are followed, whether or not its last parts exist.
    pub fn real_path(&self, path: &str) -> Option<String> {
        // What the writer renames just then seems to be a link to its new name.
        self.follow_links(path).filter(|real| real == path).or_else(|| self.follow_links(path))
    }

    fn follow_links(&self, path: &str) -> Option<String> {
        let location = mounts::to_disk(path)?;
        let mut real = location.clone();
        for part in location.ancestors().filter(|part| !part.as_os_str().is_empty()) {
            match self.canonicalize(part) {
                Ok(start) => real = start.iter().chain(location.strip_prefix(part).ok()?).collect(),
                // Asked in this order, since the writer may make or remove it in between.
                Err(_) if !self.folder.symlink_metadata(part).is_ok_and(|it| it.is_symlink()) => continue,
                Err(_) => return None,
            }
            break;
        }
        mounts::to_game(&real).filter(|_| self.shows(&real))
    }

    fn canonicalize(&self, location: &Path) -> io::Result<PathBuf> {
        if cfg!(target_os = "linux") {
            return self.folder.canonicalize(location);
        }
        // Elsewhere cap-std opens the file to do this, which waits on a FIFO, and it keeps the
        // spelling that it was given, though the disk may know the file by another.
        let real = self.root.join(location).canonicalize()?;
        Ok(real.strip_prefix(&self.root).map_err(|_| ErrorKind::PermissionDenied)?.to_owned())
    }

    /// Follows links first, or one could lead to the data folder or the settings.
    fn locate(&self, path: &str) -> io::Result<PathBuf> {
        let location = mounts::to_disk(path).ok_or(ErrorKind::NotFound)?;
        let target = self.canonicalize(&location)?;
        if self.shows(&target) { Ok(target) } else { Err(ErrorKind::NotFound.into()) }
    }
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
