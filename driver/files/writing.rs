//! What each edit does to the game folder on disk.

use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use cap_std::fs::OpenOptions;

use super::disk::Disk;
use super::{Edit, mounts};

/// What a file is called until it is whole. Neither scripts nor the watcher see a dot file.
const DRAFT: &str = ".rhaimud-draft";

impl Disk {
    /// Fails if it is plain already that the system would refuse the edit.
    pub fn permits(&self, edit: &Edit) -> io::Result<()> {
        let location = location_of(edit.path())?;
        if let Edit::Rename(from, _) = edit
            && self.holds_data(&location_of(from)?)
        {
            return Err(ErrorKind::PermissionDenied.into());
        }
        let is_a_file = self.metadata(edit.path()).is_some_and(|metadata| metadata.is_file());
        if is_a_file && matches!(edit, Edit::Append(..)) {
            return may_write(&self.root.join(location));
        }
        edit.paths().try_for_each(|path| {
            let location = location_of(path)?;
            let mut above = location.ancestors().skip(1);
            may_write(
                &self.root.join(above.find(|folder| self.folder.is_dir(folder)).unwrap_or(Path::new(""))),
            )
        })
    }

    /// Whether a folder holds something that scripts do not see, such as a dot file.
    pub fn holds_unseen(&self, folder: &str) -> bool {
        let Ok(location) = location_of(folder) else { return false };
        let is_unseen = |place: PathBuf| {
            let is_seen = |path: String| !path.contains("/.") && self.is_file_or_folder(&path);
            // The writer may be removing it just now.
            !mounts::to_game(&place).is_some_and(is_seen) && self.folder.symlink_metadata(place).is_ok()
        };
        let names = self.folder.read_dir(&location).into_iter().flatten().flatten().map(|it| it.file_name());
        names.filter(|name| name != DRAFT).any(|name| is_unseen(location.join(name)))
    }

    /// Makes the edit whole or not at all. It is durable once the folders of its paths are synced.
    pub fn apply(&self, edit: &Edit) -> io::Result<()> {
        // A link may have come since the edit was checked.
        if edit.paths().any(|path| self.real_path(path).as_deref() != Some(path)) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "it is a link, or lies behind one"));
        }
        let location = location_of(edit.path())?;
        if !matches!(edit, Edit::Remove(_) | Edit::RemoveFolder(_)) {
            self.make_folders(location.parent().unwrap_or(Path::new("")))?;
        }
        let is_there = self.folder.symlink_metadata(&location).is_ok();
        match edit {
            Edit::Replace(_, bytes) => self.replace(&location, bytes),
            Edit::Append(_, text) if is_there => self.append(&location, text.as_bytes()),
            Edit::Append(_, text) => self.replace(&location, text.as_bytes()),
            Edit::Remove(_) => unless_missing(self.folder.remove_file(location)),
            Edit::MakeFolder(_) => self.make_folders(&location),
            Edit::RemoveFolder(_) => {
                self.folder.remove_file(location.join(DRAFT)).ok();
                unless_missing(self.folder.remove_dir(location))
            }
            Edit::Rename(..) if is_there => Err(ErrorKind::AlreadyExists.into()),
            Edit::Rename(from, _) => self.folder.rename(location_of(from)?, &self.folder, location),
        }
    }

    pub fn sync_folder(&self, folder: &str) -> io::Result<()> {
        unless_missing(self.sync_location(&location_of(folder)?))
    }

    fn sync_location(&self, folder: &Path) -> io::Result<()> {
        // Windows cannot open a folder as a file.
        if cfg!(windows) {
            return Ok(());
        }
        match self.folder.open(Path::new(".").join(folder))?.sync_all() {
            // Some network mounts cannot sync a folder.
            Err(error) if matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) => Ok(()),
            outcome => outcome,
        }
    }

    fn make_folders(&self, folder: &Path) -> io::Result<()> {
        let Some(parent) = folder.parent().filter(|_| !self.folder.is_dir(folder)) else { return Ok(()) };
        self.make_folders(parent)?;
        self.folder.create_dir(folder)?;
        self.sync_location(parent)
    }

    /// A reader finds the old contents or the new, and never a part of them.
    fn replace(&self, location: &Path, bytes: &[u8]) -> io::Result<()> {
        let draft = location.with_file_name(DRAFT);
        // One may be left from a crash.
        self.folder.remove_file(&draft).ok();
        let write_draft = || {
            let mut file = self.folder.open_with(&draft, OpenOptions::new().write(true).create_new(true))?;
            if let Ok(old) = self.folder.metadata(location) {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(bytes)?;
            file.sync_all()
        };
        let done = write_draft().and_then(|()| self.folder.rename(&draft, &self.folder, location));
        done.inspect_err(|_| drop(self.folder.remove_file(&draft)))
    }

    fn append(&self, location: &Path, bytes: &[u8]) -> io::Result<()> {
        // Opening a FIFO would wait for a reader.
        if !self.folder.is_file(location) {
            return Err(io::Error::new(ErrorKind::InvalidInput, "not a regular file"));
        }
        // On Windows, a file that is open only to append cannot be cut back.
        let mut file = self.folder.open_with(location, OpenOptions::new().write(true).append(cfg!(unix)))?;
        let size = file.seek(SeekFrom::End(0))?;
        file.write_all(bytes).and_then(|()| file.sync_all()).inspect_err(|_| drop(file.set_len(size)))
    }
}

/// Collected again, since a mounted folder's own location ends in a slash.
fn location_of(path: &str) -> io::Result<PathBuf> {
    Ok(mounts::to_disk(path).ok_or(ErrorKind::NotFound)?.components().collect())
}

fn unless_missing(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Only a lack of permission and a read-only mount are sure to last until the edit is made.
#[cfg(unix)]
fn may_write(path: &Path) -> io::Result<()> {
    let path = std::ffi::CString::new(path.as_os_str().as_encoded_bytes())?;
    // SAFETY: the string ends in a zero, and outlives the call.
    let error = (unsafe { libc::access(path.as_ptr(), libc::W_OK) } != 0).then(io::Error::last_os_error);
    let lasts = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
    };
    error.filter(lasts).map_or(Ok(()), Err)
}

#[cfg(not(unix))]
fn may_write(path: &Path) -> io::Result<()> {
    match path.metadata() {
        Ok(file) if file.is_file() && file.permissions().readonly() => {
            Err(ErrorKind::PermissionDenied.into())
        }
        _ => Ok(()),
    }
}
