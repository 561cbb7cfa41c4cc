//! The data folder: private, and used by one driver at a time.

use std::fs::{self, File, Metadata, TryLockError};
use std::io;
use std::path::Path;

use super::StoreError;

pub const DATABASE_NAME: &str = "rhaimud.db";
const LOCK_NAME: &str = "rhaimud.lock";

/// The folder is ours until the returned file is closed, which even `kill -9` does.
pub fn claim(folder: &Path) -> Result<File, StoreError> {
    let unusable = |error| StoreError::from_io(folder, error);
    fs::create_dir_all(folder).map_err(unusable)?;
    // Windows does not lock a file that is open only to append.
    let lock = File::options().create(true).read(true).append(true).open(folder.join(LOCK_NAME));
    let lock = lock.map_err(unusable)?;
    match lock.try_lock() {
        Ok(()) => {}
        Err(TryLockError::WouldBlock) => return Err(StoreError::InUse(folder.into())),
        Err(TryLockError::Error(error)) => return Err(unusable(error)),
    }
    // `--data /tmp` must not lock everyone else out of /tmp.
    if holds_only_the_store(folder).map_err(unusable)? {
        make_private(folder);
    }
    Ok(lock)
}

/// Whether the lock that `claim` gave is still the folder's.
pub(super) fn is_claimed_by(folder: &Path, lock: &File) -> bool {
    let [there, held] =
        [folder.join(LOCK_NAME).metadata(), lock.metadata()].map(|it| it.ok().as_ref().map(identity));
    there == held
}

/// Tells one file from another of the same name.
#[cfg(unix)]
pub(super) fn identity(metadata: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (metadata.dev(), metadata.ino())
}

#[cfg(not(unix))]
pub(super) fn identity(_: &Metadata) -> (u64, u64) {
    (0, 0)
}

fn holds_only_the_store(folder: &Path) -> io::Result<bool> {
    Ok(fs::read_dir(folder)?.flatten().all(|entry| {
        let name = entry.file_name();
        name == LOCK_NAME || name.to_string_lossy().starts_with(DATABASE_NAME)
    }))
}

/// A failure is only logged, since some mounted volumes have no permissions to set.
#[cfg_attr(not(unix), expect(unused_variables))]
pub(super) fn make_private(path: &Path) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let mode = if path.is_dir() { 0o700 } else { 0o600 };
        if let Err(error) = fs::set_permissions(path, fs::Permissions::from_mode(mode)) {
            log::warn!("cannot make {} private: {error}", path.display());
        }
    }
}

/// Renames so that the new name survives a power cut.
pub(super) fn rename_durably(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    #[cfg(unix)]
    {
        let to = fs::canonicalize(to)?;
        let mut folders = to.ancestors().skip(1);
        if let Some(data) = folders.next() {
            File::open(data)?.sync_all()?;
        }
        // The data folder may be new as well. Its parent need not be readable.
        if let Some(Ok(parent)) = folders.next().map(File::open) {
            parent.sync_all()?;
        }
    }
    Ok(())
}
