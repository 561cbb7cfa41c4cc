//! Making, checking and opening the database file.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::backlog::Backlog;
use super::marks::{self, Marks, Standing};
use super::{Contents, StoreError, folder, formats, tables};
use crate::threads;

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
    /// These two come after the connection, so that they are closed after it.
    marks: Marks,
    lock: File,
    pub(super) folder: PathBuf,
}

impl Store {
    /// Reads everything, making the folder and the database on the first run.
    /// Nothing is written to an existing database until all of it has been checked.
    pub fn open(data_dir: &Path) -> Result<(Store, Contents), StoreError> {
        let lock = folder::claim(data_dir)?;
        let path = database_path(data_dir)?;
        if !path.try_exists().map_err(|error| StoreError::from_io(&path, error))? {
            if has_log(&path) {
                return Err(damaged(&path, "it is missing, but its -wal file is not"));
            }
            create(&path, &Backlog::default())?;
        }
        let mut connection = connect_to_known_format(&path)?;
        let failed = |error| StoreError::from_sqlite(&path, error);
        // Each goes through the whole file, so they go side by side.
        let (checked, contents) = threads::side_by_side(
            std::thread::Builder::new(),
            || check_pages(&connect(&path).map_err(failed)?, &path),
            || formats::read(&connection).map_err(failed),
        );
        let contents = checked.and(contents)?;
        allow_writing(&connection).map_err(failed)?;
        formats::migrate(&mut connection).map_err(failed)?;
        folder::make_private(&path);
        let marks = Marks::new(data_dir).map_err(|error| StoreError::from_io(&path, error))?;
        Ok((Store { connection, marks, lock, folder: data_dir.into() }, contents))
    }

    /// Whether what is written now would be found at the next boot.
    pub(super) fn standing(&mut self) -> Standing {
        let standing = match self.marks.standing() {
            Standing::Intact if matches!(self.keep_claim(), Err(StoreError::InUse(_))) => Standing::Displaced,
            standing => standing,
        };
        // Closing would write into the database and delete its log, whosever they are by now.
        self.connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, standing != Standing::Intact).ok();
        standing
    }

    fn keep_claim(&mut self) -> Result<(), StoreError> {
        if !folder::is_claimed_by(&self.folder, &self.lock) {
            self.lock = folder::claim(&self.folder)?;
        }
        Ok(())
    }

    /// Makes the store anew where it has gone missing.
    pub(super) fn write_again(&mut self, whole: &Backlog) -> Result<(), StoreError> {
        self.keep_claim()?;
        let path = database_path(&self.folder)?;
        let (failed, unusable) =
            (|error| StoreError::from_sqlite(&path, error), |error| StoreError::from_io(&path, error));
        let draft = write_draft(&path, whole)?;
        if self.standing() != Standing::Missing {
            return Err(StoreError::Changed(path));
        }
        marks::remove_log(&path);
        folder::rename_durably(&draft, &path).map_err(unusable)?;
        let connection = connect(&path).map_err(failed)?;
        allow_writing(&connection).map_err(failed)?;
        (self.connection, self.marks) = (connection, Marks::new(&self.folder).map_err(unusable)?);
        Ok(())
    }

    /// Writes the store into a folder of its own, and leaves nothing that could harm the one in its place.
    pub(super) fn set_aside(&mut self, whole: &Backlog, folder: &Path) -> Result<(), StoreError> {
        let _lock = folder::claim(folder)?;
        create(&database_path(folder)?, whole)?;
        self.marks.remove_stray_log();
        Ok(())
    }

    /// All of it is on disk when this succeeds, and none of it otherwise.
    pub(super) fn write(&mut self, backlog: &Backlog) -> rusqlite::Result<()> {
        let outcome = write_whole(&mut self.connection, backlog);
        self.marks.renew();
        outcome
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

/// For a folder in which SQLite cannot make the files that readers share. It takes no lock, so the
/// caller must see that nothing is written meanwhile.
pub(super) fn connect_unshared(path: &Path) -> Result<Connection, StoreError> {
    let failed = |error| StoreError::from_sqlite(path, error);
    let escaped: String =
        path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
    // An immutable database is read without its log.
    let how = match has_log(path) {
        true if cfg!(windows) => "vfs=win32-none",
        true => "vfs=unix-none",
        false => "immutable=1",
    };
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(format!("file:{escaped}?{how}"), flags).map_err(failed)?;
    connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map_err(failed)?;
    // This keeps the log's index in memory.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE").map_err(failed)?;
    let connection = check_format(connection, path)?;
    check_pages(&connection, path)?;
    Ok(connection)
}

fn connect_to_known_format(path: &Path) -> Result<Connection, StoreError> {
    check_file(path)?;
    check_format(connect(path).map_err(|error| StoreError::from_sqlite(path, error))?, path)
}

fn check_format(connection: Connection, path: &Path) -> Result<Connection, StoreError> {
    let failed = |error| StoreError::from_sqlite(path, error);
    match formats::version(&connection).map_err(failed)? {
        1..=formats::NEWEST => Ok(connection),
        version if version > formats::NEWEST => Err(StoreError::Newer { path: path.into(), version }),
        _ => Err(damaged(path, "it has no format version")),
    }
}

fn create(path: &Path, contents: &Backlog) -> Result<(), StoreError> {
    folder::rename_durably(&write_draft(path, contents)?, path)
        .map_err(|error| StoreError::from_io(path, error))
}

/// Builds it under another name, so that an empty or partial file always means damage.
fn write_draft(path: &Path, contents: &Backlog) -> Result<PathBuf, StoreError> {
    let draft = path.with_added_extension("new");
    File::create(&draft).map_err(|error| StoreError::from_io(path, error))?;
    folder::make_private(&draft);
    let fill = || {
        let mut connection = Connection::open(&draft)?;
        connection.pragma_update(None, "page_size", PAGE_SIZE)?;
        connection.pragma_update(None, "fullfsync", true)?;
        connection.pragma_update(None, "application_id", i32::from_be_bytes(APPLICATION_ID))?;
        formats::migrate(&mut connection)?;
        write_whole(&mut connection, contents)
    };
    fill()
        .map_err(|error| StoreError::from_sqlite(path, error))
        .inspect_err(|_| drop(fs::remove_file(&draft)))?;
    Ok(draft)
}

fn write_whole(connection: &mut Connection, backlog: &Backlog) -> rusqlite::Result<()> {
    let transaction = connection.transaction()?;
    tables::write(&transaction, backlog)?;
    transaction.commit()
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
    connection.pragma_update(None, "fullfsync", true)?;
    // The first read makes the log.
    formats::version(connection).map(drop)
}

fn has_log(path: &Path) -> bool {
    fs::metadata(marks::log_of(path)).is_ok_and(|log| log.len() > 0)
}

fn damaged(path: &Path, cause: &str) -> StoreError {
    StoreError::Damaged { path: PathBuf::from(path), cause: cause.into() }
}
