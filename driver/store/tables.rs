//! The mapping between the rows of the newest format and our types.

use std::collections::{BTreeMap, HashMap};

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Result, Row, ffi, params};

use super::backlog::Backlog;
use super::{Account, Calendar, Contents, Header, Loss, Lot, Packed, Record, Sample, Shelf};

pub(super) fn read(connection: &Connection) -> Result<Contents> {
    Ok(Contents {
        records: read_records(connection)?,
        save_files: read_table(connection, "save_files", |_, row| row.get(1))?,
        accounts: read_table(connection, "accounts", |_, row| {
            Ok(Account { password_hash: row.get(1)?, rank: row.get(2)?, created_at: row.get(3)? })
        })?,
        constant: connection.query_row("SELECT constant FROM economy", [], |row| row.get(0)).optional()?,
        history: read_numbered(connection, "history", |row| {
            Ok(Sample { crp: row.get(1)?, srp: row.get(2)?, live: row.get(3)? })
        })?,
        lots: read_numbered(connection, "lots", |row| {
            Ok(Lot { name: row.get(1)?, loss: row.get(2)?, until: row.get(3)?, entries: row.get(4)? })
        })?,
        notes: read_table(connection, "notes", |_, row| row.get(1))?.into_iter().collect(),
        calendar: connection
            .query_row("SELECT * FROM calendar", [], |row| {
                Ok(Calendar { skipped: row.get(1)?, running: row.get(2)? })
            })
            .optional()?,
    })
}

/// Two scans, because a join would hide a row that has lost its other half.
fn read_records(connection: &Connection) -> Result<HashMap<String, Record>> {
    let mut headers = read_table(connection, "headers", |_, row| {
        Ok(Header {
            saved_at: row.get(1)?,
            maximum_date: row.get(2)?,
            recover_until: row.get(3)?,
            recoverable: row.get(4)?,
            auto_loading: row.get(5)?,
            loss: row.get(6)?,
            crashed: row.get(7)?,
        })
    })?;
    let records = read_table(connection, "records", |name, row| {
        let header = headers.remove(name).ok_or_else(|| damaged_row("records", name, "it has no header"))?;
        Ok(Record { header, entries: row.get(1)?, variables: row.get(2)? })
    })?;
    match headers.keys().next() {
        Some(name) => Err(damaged_row("headers", name, "it has no record")),
        None => Ok(records),
    }
}

fn read_numbered<T>(
    connection: &Connection,
    table: &str,
    convert: fn(&Row) -> Result<T>,
) -> Result<BTreeMap<i64, T>> {
    let mut select = connection.prepare(&format!("SELECT * FROM {table}"))?;
    let (mut rows, mut all) = (select.query([])?, BTreeMap::new());
    while let Some(row) = rows.next()? {
        all.insert(row.get(0)?, convert(row)?);
    }
    Ok(all)
}

fn read_table<T>(
    connection: &Connection,
    table: &str,
    mut convert: impl FnMut(&str, &Row) -> Result<T>,
) -> Result<HashMap<String, T>> {
    let mut select = connection.prepare(&format!("SELECT * FROM {table}"))?;
    let rows = select.query_map([], |row| {
        let name: String = row.get(0)?;
        match convert(&name, row) {
            Ok(value) => Ok((name, value)),
            Err(rusqlite::Error::FromSqlConversionFailure(_, _, cause)) => {
                Err(damaged_row(table, &name, &cause.to_string()))
            }
            Err(error) => Err(error),
        }
    })?;
    rows.collect()
}

fn damaged_row(table: &str, name: &str, cause: &str) -> rusqlite::Error {
    let message = format!("{name:?} in {table}: {cause}");
    rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(message))
}

pub(super) fn write(connection: &Connection, backlog: &Backlog) -> Result<()> {
    let Contents { records, save_files, accounts, constant, history, lots, calendar, notes } =
        &backlog.replaced;
    for (shelf, name) in &backlog.dropped {
        for table in tables_of(*shelf) {
            connection.prepare_cached(&format!("DELETE FROM {table} WHERE name = ?"))?.execute([name])?;
        }
    }
    for (name, note) in notes {
        connection
            .prepare_cached("REPLACE INTO notes VALUES (?, ?)")?
            .execute(params![name, note.bytes()])?;
    }
    for (name, record) in records {
        connection.prepare_cached("REPLACE INTO records VALUES (?, ?, ?)")?.execute(params![
            name,
            record.entries.bytes(),
            record.variables.bytes()
        ])?;
        write_header(connection, name, &record.header)?;
    }
    for (name, header) in &backlog.headers {
        write_header(connection, name, header)?;
    }
    for (name, variables) in save_files {
        connection
            .prepare_cached("REPLACE INTO save_files VALUES (?, ?)")?
            .execute(params![name, variables.bytes()])?;
    }
    for (name, account) in accounts {
        connection.prepare_cached("REPLACE INTO accounts VALUES (?, ?, ?, ?)")?.execute(params![
            name,
            account.password_hash,
            account.rank,
            account.created_at
        ])?;
    }
    for date in &backlog.dropped_samples {
        connection.prepare_cached("DELETE FROM history WHERE date = ?")?.execute([date])?;
    }
    for (date, Sample { crp, srp, live }) in history {
        connection
            .prepare_cached("REPLACE INTO history VALUES (?, ?, ?, ?)")?
            .execute([date, crp, srp, live])?;
    }
    for number in &backlog.dropped_lots {
        connection.prepare_cached("DELETE FROM lots WHERE number = ?")?.execute([number])?;
    }
    for (number, Lot { name, loss, until, entries }) in lots {
        connection.prepare_cached("REPLACE INTO lots VALUES (?, ?, ?, ?, ?)")?.execute(params![
            number,
            name,
            loss_name(*loss),
            until,
            entries.bytes()
        ])?;
    }
    if let Some(Calendar { skipped, running }) = calendar {
        connection.prepare_cached("REPLACE INTO calendar VALUES (1, ?, ?)")?.execute([skipped, running])?;
    }
    if let Some(constant) = constant {
        connection.execute("REPLACE INTO economy VALUES (1, ?)", [constant])?;
    }
    Ok(())
}

fn tables_of(shelf: Shelf) -> &'static [&'static str] {
    match shelf {
        Shelf::Record => &["records", "headers"],
        Shelf::SaveFile => &["save_files"],
        Shelf::Account => &["accounts"],
        Shelf::Note => &["notes"],
    }
}

/// Writes nothing unless the record exists.
fn write_header(connection: &Connection, name: &str, header: &Header) -> Result<usize> {
    let replace = "REPLACE INTO headers SELECT name, ?, ?, ?, ?, ?, ?, ? FROM records WHERE name = ?";
    connection.prepare_cached(replace)?.execute(params![
        header.saved_at,
        header.maximum_date,
        header.recover_until,
        header.recoverable,
        header.auto_loading,
        header.loss.map(loss_name),
        header.crashed,
        name,
    ])
}

impl<T> FromSql for Packed<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Self::from_bytes(value.as_blob()?).map_err(|cause| FromSqlError::Other(cause.into()))
    }
}

fn loss_name(loss: Loss) -> &'static str {
    match loss {
        Loss::Lapsed => "lapsed",
        Loss::Expired => "expired",
        Loss::Robbed => "robbed",
        Loss::Replaced => "replaced",
    }
}

impl FromSql for Loss {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        match value.as_str()? {
            "lapsed" => Ok(Loss::Lapsed),
            "expired" => Ok(Loss::Expired),
            "robbed" => Ok(Loss::Robbed),
            "replaced" => Ok(Loss::Replaced),
            _ => Err(FromSqlError::Other("its kind of loss is unknown".into())),
        }
    }
}
