//! Why the store cannot be used, in one line that says what to do.

use std::io;
use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("another driver is using {0}; stop it, or choose another folder with --data")]
    InUse(PathBuf),
    #[error("there is no store in {0}; run the game once, or name its folder with --data")]
    Absent(PathBuf),
    #[error(
        "{path} is damaged ({cause}) and was left untouched; move it and its -wal file away, \
         then put a backup in its place or start a new game"
    )]
    Damaged { path: PathBuf, cause: String },
    #[error("{0} is another program's database and was left untouched; choose another folder with --data")]
    Foreign(PathBuf),
    #[error(
        "{path} has format version {version}, which is newer than this driver, and was left untouched; upgrade rhaimud"
    )]
    Newer { path: PathBuf, version: i32 },
    #[error("cannot use {path}: {cause}; check its permissions and the free disk space")]
    Unusable { path: PathBuf, cause: String },
    #[error("{0} changed while it was being read; try again")]
    Changed(PathBuf),
    #[error("saved data cannot be read: {0}")]
    Unreadable(String),
}

impl StoreError {
    pub(super) fn from_io(path: impl Into<PathBuf>, error: io::Error) -> Self {
        Self::Unusable { path: path.into(), cause: error.to_string() }
    }

    /// Tells bad contents from a bad environment, as the remedies differ.
    pub(super) fn from_sqlite(path: impl Into<PathBuf>, error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase, Unknown};
        let (path, cause) = (path.into(), error.to_string().replace('\n', " "));
        match error.sqlite_error_code() {
            // `Unknown` is a missing table or column; `None` is a value of the wrong type.
            Some(DatabaseCorrupt | NotADatabase | Unknown) | None => Self::Damaged { path, cause },
            Some(_) => Self::Unusable { path, cause },
        }
    }
}
