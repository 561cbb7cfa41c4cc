//! The schema of each format version, as the steps from one to the next.

use rusqlite::backup::Backup;
use rusqlite::{Connection, Result};

use super::{Contents, tables};

pub(super) const NEWEST: i32 = STEPS.len() as i32;
const STEPS: [&str; 2] = [FIRST, SECOND];

/// Headers are apart from the blobs, so that changing one rewrites no blob.
const FIRST: &str = "
CREATE TABLE headers (
    name TEXT PRIMARY KEY,
    saved_at INTEGER NOT NULL,
    maximum_date INTEGER NOT NULL,
    recover_until INTEGER,
    recoverable INTEGER NOT NULL,
    auto_loading INTEGER NOT NULL,
    loss TEXT
) STRICT;
CREATE TABLE records (name TEXT PRIMARY KEY, entries BLOB NOT NULL, variables BLOB NOT NULL) STRICT;
CREATE TABLE save_files (name TEXT PRIMARY KEY, variables BLOB NOT NULL) STRICT;
CREATE TABLE accounts (
    name TEXT PRIMARY KEY,
    password_hash TEXT NOT NULL,
    rank INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE TABLE economy (id INTEGER PRIMARY KEY, constant INTEGER NOT NULL) STRICT;
CREATE TABLE history (
    date INTEGER PRIMARY KEY,
    crp INTEGER NOT NULL,
    srp INTEGER NOT NULL,
    live INTEGER NOT NULL
) STRICT;
";

const SECOND: &str = "
ALTER TABLE headers ADD COLUMN crashed INTEGER NOT NULL DEFAULT 0;
CREATE TABLE lots (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    loss TEXT NOT NULL,
    until INTEGER NOT NULL,
    entries BLOB NOT NULL
) STRICT;
CREATE TABLE notes (name TEXT PRIMARY KEY, value BLOB NOT NULL) STRICT;
CREATE TABLE calendar (id INTEGER PRIMARY KEY, skipped INTEGER NOT NULL, running INTEGER NOT NULL) STRICT;
";

pub(super) fn version(connection: &Connection) -> Result<i32> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Brings an empty or older database to the newest format, whole or not at all.
pub(super) fn migrate(connection: &mut Connection) -> Result<()> {
    let from = version(connection)?;
    if from == NEWEST {
        return Ok(());
    }
    let transaction = connection.transaction()?;
    STEPS[from as usize..].iter().try_for_each(|step| transaction.execute_batch(step))?;
    transaction.pragma_update(None, "user_version", NEWEST)?;
    transaction.commit()
}

/// Reads a database of any known format. It is not changed: an older one is migrated in memory.
pub(super) fn read(connection: &Connection) -> Result<Contents> {
    if version(connection)? == NEWEST {
        return tables::read(connection);
    }
    let mut copy = Connection::open_in_memory()?;
    let page_size: u32 = connection.pragma_query_value(None, "page_size", |row| row.get(0))?;
    copy.pragma_update(None, "page_size", page_size)?;
    Backup::new(connection, &mut copy)?.run_to_completion(i32::MAX, Default::default(), None)?;
    migrate(&mut copy)?;
    tables::read(&copy)
}
