//! Writes that have not landed yet.

use std::collections::{HashMap, HashSet};

use super::{Contents, Header, Shelf, Write};

/// Keeps only the last write to each name, so it stays bounded on a dead disk.
#[derive(Default)]
pub(super) struct Backlog {
    pub replaced: Contents,
    /// New headers for records that are not in `replaced`.
    pub headers: HashMap<String, Header>,
    /// Dropped before those in `replaced` are written.
    pub dropped_samples: HashSet<i64>,
    pub dropped_lots: HashSet<i64>,
    pub dropped: HashSet<(Shelf, String)>,
    /// Whether `replaced` is the whole store.
    pub is_whole: bool,
}

impl Backlog {
    pub fn add(&mut self, write: Write) {
        match &write {
            Write::Record(name, _) => _ = self.headers.remove(name),
            Write::Sample(date, None) => _ = self.dropped_samples.insert(*date),
            Write::Lot(number, None) => _ = self.dropped_lots.insert(*number),
            Write::Everything(_) => (self.headers, self.is_whole) = (HashMap::new(), true),
            Write::Drop(shelf, name) => _ = self.dropped.insert((*shelf, name.clone())),
            _ => {}
        }
        match write {
            Write::Header(name, header) if !self.replaced.records.contains_key(&name) => {
                self.headers.insert(name, header);
            }
            write => self.replaced.apply(write),
        }
    }
}
