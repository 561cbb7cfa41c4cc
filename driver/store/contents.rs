//! The whole store in memory, and the changes that can be made to it.

use std::collections::{BTreeMap, HashMap};

use super::{Header, Lot, Note, Packed, Record, Variable};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Contents {
    pub records: HashMap<String, Record>,
    pub save_files: HashMap<String, Packed<Vec<Variable>>>,
    pub accounts: HashMap<String, Account>,
    /// The economy's CONSTANT, as last written.
    pub constant: Option<i64>,
    /// The pools, by date.
    pub history: BTreeMap<i64, Sample>,
    /// What is set aside, by number.
    pub lots: BTreeMap<i64, Lot>,
    pub calendar: Option<Calendar>,
    pub notes: BTreeMap<String, Note>,
}

/// The two measures of time that outlast a boot, in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Calendar {
    /// How far the date has jumped ahead while the driver ran. Records do not age by that.
    pub skipped: i64,
    /// How long the driver has run, over all its boots.
    pub running: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub crp: i64,
    pub srp: i64,
    pub live: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Account {
    pub password_hash: String,
    pub rank: u8,
    pub created_at: i64,
}

/// Each replaces whatever was stored under its name.
#[derive(Clone, Debug, PartialEq)]
pub enum Write {
    Record(String, Record),
    /// Does nothing if there is no such record.
    Header(String, Header),
    SaveFile(String, Packed<Vec<Variable>>),
    Account(String, Account),
    Constant(i64),
    /// `None` drops the sample of that date.
    Sample(i64, Option<Sample>),
    /// `None` drops the lot of that number.
    Lot(i64, Option<Lot>),
    Calendar(Calendar),
    Note(String, Note),
    Drop(Shelf, String),
    /// The whole store, in answer to [`Report::Lost`](super::Report::Lost).
    Everything(Box<Contents>),
}

/// The kinds of thing that are stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shelf {
    Record,
    SaveFile,
    Account,
    Note,
}

impl Contents {
    /// Does in memory what the database does with `write`.
    pub fn apply(&mut self, write: Write) {
        match write {
            Write::Record(name, record) => {
                self.records.insert(name, record);
            }
            Write::Header(name, header) => {
                if let Some(record) = self.records.get_mut(&name) {
                    record.header = header;
                }
            }
            Write::SaveFile(name, variables) => {
                self.save_files.insert(name, variables);
            }
            Write::Account(name, account) => {
                self.accounts.insert(name, account);
            }
            Write::Constant(constant) => self.constant = Some(constant),
            Write::Sample(date, Some(sample)) => {
                self.history.insert(date, sample);
            }
            Write::Sample(date, None) => {
                self.history.remove(&date);
            }
            Write::Lot(number, Some(lot)) => {
                self.lots.insert(number, lot);
            }
            Write::Lot(number, None) => {
                self.lots.remove(&number);
            }
            Write::Calendar(calendar) => self.calendar = Some(calendar),
            Write::Note(name, note) => _ = self.notes.insert(name, note),
            Write::Drop(Shelf::Record, name) => _ = self.records.remove(&name),
            Write::Drop(Shelf::SaveFile, name) => _ = self.save_files.remove(&name),
            Write::Drop(Shelf::Account, name) => _ = self.accounts.remove(&name),
            Write::Drop(Shelf::Note, name) => _ = self.notes.remove(&name),
            Write::Everything(contents) => *self = *contents,
        }
    }
}
