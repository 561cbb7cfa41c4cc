//! The item record of a holder: a player, or a lasting place.
//! Dates are Unix seconds, less [`super::Calendar::skipped`].

use super::{Entry, Loss, Packed, StoreError, Variable};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub header: Header,
    pub entries: Packed<Vec<Entry>>,
    pub variables: Packed<Vec<Variable>>,
}

impl Record {
    /// The entries that no loss has taken.
    pub fn standing_entries(&self) -> Result<Vec<Entry>, StoreError> {
        let mut standing = Vec::new();
        Entry::append(&mut standing, &self.entries.unpack()?, |entry| !entry.is_void(self.header.loss));
        Ok(standing)
    }
}

/// All that expiry and the robber need, so that they never unpack a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub saved_at: i64,
    pub maximum_date: i64,
    /// `None` while the holder is in the game.
    pub recover_until: Option<i64>,
    /// What the [`Recover`](super::Kind::Recover) entries hold in SRP now.
    pub recoverable: i64,
    /// What the [`AutoLoad`](super::Kind::AutoLoad) entries hold in SRP now.
    pub auto_loading: i64,
    pub loss: Option<Loss>,
    /// The driver ended with the player still in the game.
    pub crashed: bool,
}

/// What expiry, the robber or a restore took from one record at one time. It is outside the books.
#[derive(Clone, Debug, PartialEq)]
pub struct Lot {
    pub name: String,
    pub loss: Loss,
    /// The running time at which it is erased.
    pub until: i64,
    pub entries: Packed<Vec<Entry>>,
}

/// Whether a record is a lasting place's. A player's is named after the character.
pub fn is_place(name: &str) -> bool {
    name.starts_with('/')
}
