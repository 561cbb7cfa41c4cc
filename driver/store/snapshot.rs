//! Reading a store from outside, whether or not a driver is using it. Nothing here writes to it.

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB};

use super::database::{connect_checked, connect_unshared, database_path};
use super::marks::{Stamp, log_of};
use super::{Contents, StoreError, formats};

/// The store as it stood after one commit.
pub struct Snapshot {
    path: PathBuf,
    connection: Connection,
    /// The files as they were, if no lock keeps them so.
    unlocked: Option<[Option<Stamp>; 2]>,
}

impl Snapshot {
    pub fn take(data_dir: &Path) -> Result<Self, StoreError> {
        let path = database_path(data_dir)?;
        if !path.exists() {
            return Err(StoreError::Absent(data_dir.into()));
        }
        let before = stamps(&path);
        let (connection, unlocked) = match connect_checked(&path) {
            Ok(connection) => (connection, None),
            // The folder may be read-only.
            Err(StoreError::Unusable { .. }) if File::open(&path).is_ok() => {
                (unless_changed(&path, Some(before), connect_unshared(&path))?, Some(before))
            }
            Err(error) => return Err(error),
        };
        // A read transaction sees no later commit.
        let begin = "BEGIN; SELECT count(*) FROM economy;";
        connection.execute_batch(begin).map_err(|error| StoreError::from_sqlite(&path, error))?;
        Ok(Self { path, connection, unlocked })
    }

    pub fn contents(&self) -> Result<Contents, StoreError> {
        let contents =
            formats::read(&self.connection).map_err(|error| StoreError::from_sqlite(&self.path, error));
        unless_changed(&self.path, self.unlocked, contents)
    }

    /// Writes it into another data folder, as one file.
    pub fn copy_to(&self, data_dir: &Path) -> Result<PathBuf, StoreError> {
        let copy = database_path(data_dir)?;
        self.connection
            .backup(MAIN_DB, &copy, None::<fn(rusqlite::backup::Progress)>)
            .map_err(|error| StoreError::from_sqlite(&copy, error))?;
        super::folder::make_private(&copy);
        unless_changed(&self.path, self.unlocked, Ok(copy))
    }
}

fn stamps(path: &Path) -> [Option<Stamp>; 2] {
    [Stamp::of(path), Stamp::of(&log_of(path))]
}

/// A driver may write the folder through another mount, or as another user.
fn unless_changed<T>(
    path: &Path,
    before: Option<[Option<Stamp>; 2]>,
    read: Result<T, StoreError>,
) -> Result<T, StoreError> {
    if before.is_some_and(|before| before != stamps(path)) {
        Err(StoreError::Changed(path.into()))
    } else {
        read
    }
}
