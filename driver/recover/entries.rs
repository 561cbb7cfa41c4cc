//! Lists of entries: their sums, and their words.

use rhai::Array;

use crate::script::{Fallible, fail};
use crate::settings::Settings;
use crate::store::{Entry, Header, Kind, Layout, Loss, Packed};

pub(super) fn unpacked<T: Layout>(name: &str, packed: &Packed<T>) -> Fallible<T> {
    packed.unpack().or_else(|error| fail(format!("the record of {name} cannot be read: {error}")))
}

pub(super) fn cost_of<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> i64 {
    entries.into_iter().map(|entry| entry.resources).sum()
}

/// The header of a record that is written on that date, with its player in the game.
pub(super) fn header_for(entries: &[Entry], date: i64, settings: &Settings) -> Header {
    let total = |kind| cost_of(entries.iter().filter(|entry| entry.kind == kind));
    Header {
        saved_at: date,
        maximum_date: date + settings.recover.maximum.as_secs() as i64,
        recover_until: None,
        recoverable: total(Kind::Recover),
        auto_loading: total(Kind::AutoLoad),
        loss: None,
        crashed: false,
    }
}

/// What the player called each thing, or else its path.
pub(super) fn labels(entries: &[Entry]) -> Array {
    entries
        .iter()
        .map(|entry| if entry.label.is_empty() { &entry.path } else { &entry.label }.into())
        .collect()
}

/// A loss as scripts know it.
pub(super) fn loss_word(loss: Loss) -> &'static str {
    match loss {
        Loss::Lapsed => "late",
        Loss::Robbed => "robbed",
        Loss::Replaced => "replaced",
        Loss::Expired => "expired",
    }
}
