//! Writes that have not landed yet.

use std::collections::HashMap;

use super::{Contents, Header, Write};

/// Keeps only the last write to each name, so it stays bounded on a dead disk.
#[derive(Default)]
pub(super) struct Backlog {
    pub replaced: Contents,
    /// New headers for records that are not in `replaced`.
    pub headers: HashMap<String, Header>,
}

impl Backlog {
    pub fn add(&mut self, write: Write) {
        if let Write::Record(name, _) = &write {
            self.headers.remove(name);
        }
        match write {
            Write::Header(name, header) if !self.replaced.records.contains_key(&name) => {
                self.headers.insert(name, header);
            }
            write => self.replaced.apply(write),
        }
    }
}
