//! How many things of each file the records of absent holders have.

use std::collections::HashMap;

use super::Recovery;
use crate::script::Host;
use crate::store::Record;

#[derive(Default)]
pub(super) struct Census(HashMap<String, i64>);

impl Census {
    pub fn of<'a>(records: impl Iterator<Item = &'a Record>) -> Self {
        let mut census = Self::default();
        records.for_each(|record| census.add(record, 1));
        census
    }

    /// Counts a record's things in, or with -1 out. Those of a holder in the game are objects, and count as such.
    pub fn add(&mut self, record: &Record, sign: i64) {
        if record.header.recover_until.is_some() {
            for entry in record.standing_entries().unwrap_or_default() {
                *self.0.entry(entry.path).or_default() += sign;
            }
        }
    }

    pub fn count(&self, path: &str) -> i64 {
        self.0.get(path).copied().unwrap_or(0)
    }
}

impl Recovery {
    /// The clones of a file that are live, stored or waiting, under its path or one that it had before.
    pub fn count_clones(&self, host: &Host, path: &str) -> i64 {
        // Only the first count of a boot reads the records, and its task is not to blame for that.
        if !self.vault.has_census() {
            host.budget.apart(true, || self.vault.take_census());
        }
        let (earlier, waiting) = (host.variables.moves.moved_from(path), self.waiting.borrow());
        let count = |path: &str| {
            let waits =
                waiting.values().flat_map(|it| &it.entries).filter(|entry| entry.path == path).count();
            host.world.count_clones(path) + self.vault.count_stored(path) + waits as i64
        };
        count(path) + earlier.iter().map(|path| count(path)).sum::<i64>()
    }
}
