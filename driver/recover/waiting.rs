//! The entries of a holder in the game that could not be brought back yet.

use crate::store::Entry;
use crate::world::Obj;

#[derive(Clone, Default)]
pub(super) struct Waiting {
    pub entries: Vec<Entry>,
    /// The bags that did come back, each with the index of an entry that lay in it.
    pub bags: Vec<(usize, Obj)>,
}

impl Waiting {
    /// Adds the entries to a record's, which are those of `things`. One whose bag is not among them lies loose.
    pub fn join<'a>(&self, record: &mut Vec<Entry>, things: impl Iterator<Item = &'a Obj> + Clone) {
        let first = record.len();
        Entry::append(record, &self.entries, |_| true);
        for (index, bag) in &self.bags {
            record[first + index].inside = things.clone().position(|thing| thing == bag).map(|at| at as u32);
        }
    }
}
