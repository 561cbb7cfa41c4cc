//! Making, checking and opening the database file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::backlog::Backlog;
use super::{Contents, StoreError, folder, formats, tables};

const APPLICATION_ID: [u8; 4] = *b"RMUD";
const PAGE_SIZE: u32 = 8192;

/// From SQLite's file format.
const SQLITE_MAGIC: &[u8] = b"SQLite format 3\0";
const APPLICATION_ID_OFFSET: usize = 68;
const SMALLEST_PAGE: u64 = 512;

/// How long to wait for another program that has the database locked.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

pub struct Store {
    connection: Connection,
    /// Declared last, so that it is released after the database is closed.
    _lock: File,
}

impl Store {
    /// Reads everything, making the folder and the database on the first run.
    /// Nothing is written to an existing database until all of it has been checked.
    pub fn open(data_dir: &Path) -> Result<(Store, Contents), StoreError> {
        let lock = folder::claim(data_dir)?;
        let path = database_path(data_dir)?;
        if !path.try_exists().map_err(|error| StoreError::from_io(&path, error))? {
            create(&path)?;
        }
        let mut connection = connect_to_known_format(&path)?;
        let failed = |error| StoreError::from_sqlite(&path, error);
        // Each goes through the whole file, so they go side by side.
        let contents = std::thread::scope(|scope| {
            let checking = scope.spawn(|| check_pages(&connect(&path).map_err(failed)?, &path));
            let contents = formats::read(&connection).map_err(failed);
            checking.join().expect("the check does not panic").and(contents)
        })?;
        allow_writing(&connection).map_err(failed)?;
        formats::migrate(&mut connection).map_err(failed)?;
        folder::make_private(&path);
        Ok((Store { connection, _lock: lock }, contents))
    }

    /// All of it is on disk when this succeeds, and none of it otherwise.
    pub(super) fn write(&mut self, backlog: &Backlog) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        tables::write(&transaction, backlog)?;
        transaction.commit()
    }

    /// Moves the write-ahead log into the main file, so that the file alone is a full copy.
    pub(super) fn checkpoint(&self) -> rusqlite::Result<()> {
        self.connection.pragma_update(None, "wal_checkpoint", "TRUNCATE")
    }
}

pub(super) fn database_path(data_dir: &Path) -> Result<PathBuf, StoreError> {
    // SQLite would take a relative path that begins with `file:` for a URI.
    std::path::absolute(data_dir.join(folder::DATABASE_NAME))
        .map_err(|error| StoreError::from_io(data_dir, error))
}

pub(super) fn connect_checked(path: &Path) -> Result<Connection, StoreError> {
    let connection = connect_to_known_format(path)?;
    check_pages(&connection, path)?;
    Ok(connection)
}

fn connect_to_known_format(path: &Path) -> Result<Connection, StoreError> {
    check_file(path)?;
    let failed = |error| StoreError::from_sqlite(path, error);
    let connection = connect(path).map_err(failed)?;
    match formats::version(&connection).map_err(failed)? {
        1..=formats::NEWEST => Ok(connection),
        version if version > formats::NEWEST => Err(StoreError::Newer { path: path.into(), version }),
        _ => Err(damaged(path, "it has no format version")),
    }
}

/// Builds it under another name, so that an empty or partial file always means damage.
fn create(path: &Path) -> Result<(), StoreError> {
    if has_log(path) {
        return Err(damaged(path, "it is missing, but its -wal file is not"));
    }
    let unusable = |error| StoreError::from_io(path, error);
    let draft = path.with_added_extension("new");
    File::create(&draft).map_err(unusable)?;
    folder::make_private(&draft);
    write_schema(&draft).map_err(|error| StoreError::from_sqlite(path, error))?;
    folder::rename_durably(&draft, path).map_err(unusable)
}

fn write_schema(path: &Path) -> rusqlite::Result<()> {
    let mut connection = Connection::open(path)?;
    connection.pragma_update(None, "page_size", PAGE_SIZE)?;
    connection.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
    formats::migrate(&mut connection)
}

/// Done without SQLite, which repairs what it opens and takes an empty file for a new database.
fn check_file(path: &Path) -> Result<(), StoreError> {
    let unusable = |error| StoreError::from_io(path, error);
    let metadata = fs::metadata(path).map_err(unusable)?;
    if !metadata.is_file() {
        return Err(damaged(path, "it is not a regular file"));
    }
    let mut head = [0; APPLICATION_ID_OFFSET + APPLICATION_ID.len()];
    match File::open(path).map_err(unusable)?.read_exact(&mut head) {
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            return Err(damaged(path, "it is cut short"));
        }
        result => result.map_err(unusable)?,
    }
    if !head.starts_with(SQLITE_MAGIC) {
        return Err(damaged(path, "it is not a database"));
    }
    if !head.ends_with(&APPLICATION_ID) {
        return Err(StoreError::Foreign(path.into()));
    }
    // A checkpoint that was interrupted may leave part of a page, which the log makes good.
    if !metadata.len().is_multiple_of(SMALLEST_PAGE) && !has_log(path) {
        return Err(damaged(path, "it is cut short"));
    }
    Ok(())
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_CREATE);
    let connection = Connection::open_with_flags(path, flags)?;
    // Otherwise closing a refused database would write its log into it.
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

fn check_pages(connection: &Connection, path: &Path) -> Result<(), StoreError> {
    let failed = |error| StoreError::from_sqlite(path, error);
    let verdict: String =
        connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0)).map_err(failed)?;
    match verdict.as_str() {
        "ok" => Ok(()),
        fault => Err(damaged(path, fault.lines().last().unwrap_or(fault))),
    }
}

fn allow_writing(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain fsync does not survive a power cut.
    connection.pragma_update(None, "fullfsync", true)
}

fn has_log(path: &Path) -> bool {
    fs::metadata(path.with_extension("db-wal")).is_ok_and(|log| log.len() > 0)
}

fn damaged(path: &Path, cause: &str) -> StoreError {
    StoreError::Damaged { path: PathBuf::from(path), cause: cause.into() }
}
