//! What follows from a record's header alone: its next deadline, and what it holds in SRP.

use crate::store::{Header, Loss, is_place};

/// How often a loaded place has its dates renewed on the way to its Maximum Date, so that a crash finds them fresh.
const RENEWALS: i64 = 90;

/// The last second at which the record is still as it stands.
pub(super) fn next_deadline(name: &str, header: &Header) -> Option<i64> {
    let Some(window) = header.recover_until else {
        return is_place(name).then(|| header.saved_at + (header.maximum_date - header.saved_at) / RENEWALS);
    };
    match header.loss {
        None => Some(window.min(header.maximum_date)),
        Some(Loss::Lapsed) => Some(header.maximum_date),
        Some(Loss::Expired | Loss::Robbed | Loss::Replaced) => None,
    }
}

pub(super) fn resources(header: &Header) -> i64 {
    header.recoverable + header.auto_loading
}
