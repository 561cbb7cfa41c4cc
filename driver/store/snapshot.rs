//! Reading a store from outside, whether or not a driver is using it. Nothing here writes to it.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB};

use super::database::{connect_checked, database_path};
use super::{Contents, StoreError, formats};

/// The store as it stood after one commit.
pub struct Snapshot {
    path: PathBuf,
    connection: Connection,
}

impl Snapshot {
    pub fn take(data_dir: &Path) -> Result<Self, StoreError> {
        let path = database_path(data_dir)?;
        if !path.exists() {
            return Err(StoreError::Absent(data_dir.into()));
        }
        let connection = connect_checked(&path)?;
        // A read transaction sees no later commit.
        let begin = "BEGIN; SELECT count(*) FROM economy;";
        connection.execute_batch(begin).map_err(|error| StoreError::from_sqlite(&path, error))?;
        Ok(Self { path, connection })
    }

    pub fn contents(&self) -> Result<Contents, StoreError> {
        formats::read(&self.connection).map_err(|error| StoreError::from_sqlite(&self.path, error))
    }

    /// Writes it into another data folder, as one file.
    pub fn copy_to(&self, data_dir: &Path) -> Result<PathBuf, StoreError> {
        let copy = database_path(data_dir)?;
        self.connection
            .backup(MAIN_DB, &copy, None::<fn(rusqlite::backup::Progress)>)
            .map_err(|error| StoreError::from_sqlite(&copy, error))?;
        super::folder::make_private(&copy);
        Ok(copy)
    }
}
