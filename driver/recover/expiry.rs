//! The two deadlines of a record. They pass whether or not its player returns.

use super::Vault;
use super::headers::resources;
use crate::store::{Entry, Header, Loss, Record, Write};

impl Vault {
    /// The seconds until `expire` will have work.
    pub fn next_expiry(&self) -> Option<i64> {
        let record = self.first_deadline().map(|(when, _)| when + 1 - self.date());
        record.into_iter().chain(self.next_erasure()).min()
    }

    /// Applies every deadline that has passed, and gives the resources that leave SRP.
    pub fn expire(&self) -> i64 {
        let (now, mut freed) = (self.date(), 0);
        self.erase_old_lots();
        while let Some((_, name)) = self.first_deadline().filter(|(when, _)| *when < now) {
            let header = self.record(&name).expect("each deadline has its record").header;
            if header.recover_until.is_none() {
                let maximum_date = now + header.maximum_date - header.saved_at;
                self.queue(Write::Header(name, Header { saved_at: now, maximum_date, ..header }));
                continue;
            }
            self.take_from(&name, if header.maximum_date < now { Loss::Expired } else { Loss::Lapsed });
            freed += resources(&header) - self.record(&name).map_or(0, |left| resources(&left.header));
        }
        freed
    }

    /// Has a record suffer a loss, and gives what that took, which is set aside. The entries also stay
    /// in the record, void, until its player has been told at login.
    pub(super) fn take_from(&self, name: &str, loss: Loss) -> Vec<Entry> {
        let mut taken = Vec::new();
        let Some(Record { header, entries, .. }) = self.record(name) else { return taken };
        let entries = entries.unpack().unwrap_or_default();
        Entry::append(&mut taken, &entries, |entry| entry.is_void(Some(loss)) && !entry.is_void(header.loss));
        self.lot_of(name, loss, &taken).into_iter().for_each(|lot| self.queue(lot));
        let auto_loading = if loss == Loss::Lapsed { header.auto_loading } else { 0 };
        self.queue(Write::Header(
            name.to_owned(),
            Header { recoverable: 0, auto_loading, loss: Some(loss), ..header },
        ));
        taken
    }
}
