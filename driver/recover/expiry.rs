//! The two deadlines of a record. They pass whether or not its player returns.

use super::Vault;
use crate::store::{Header, Loss};

/// The last second at which the record is still as it stands.
pub(super) fn next_deadline(header: &Header) -> Option<i64> {
    let window = header.recover_until?;
    match header.loss {
        None => Some(window.min(header.maximum_date)),
        Some(Loss::Lapsed) => Some(header.maximum_date),
        Some(Loss::Expired | Loss::Robbed) => None,
    }
}

pub(super) fn resources(header: &Header) -> i64 {
    header.recoverable + header.auto_loading
}

/// The header of a record that has suffered the loss. Its entries are sorted out at login.
pub(super) fn after(header: Header, loss: Loss) -> Header {
    let auto_loading = if loss == Loss::Lapsed { header.auto_loading } else { 0 };
    Header { recoverable: 0, auto_loading, loss: Some(loss), ..header }
}

impl Vault {
    /// The first second at which `expire` would have work.
    pub fn next_expiry(&self) -> Option<i64> {
        self.first_deadline().map(|(when, _)| when + 1)
    }

    /// Applies every deadline that has passed, and gives the resources that leave SRP.
    pub fn expire(&self, now: i64) -> i64 {
        let mut freed = 0;
        while let Some((_, name)) = self.first_deadline().filter(|(when, _)| *when < now) {
            let old = self.record(&name).expect("each deadline has its record").header;
            let new = after(old, if old.maximum_date < now { Loss::Expired } else { Loss::Lapsed });
            freed += resources(&old) - resources(&new);
            self.put_header(&name, new);
        }
        freed
    }
}
