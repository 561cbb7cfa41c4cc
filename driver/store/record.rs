//! A player's item record. Times are Unix seconds.

use serde::{Deserialize, Serialize};

use super::{Packed, Variable};

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub header: Header,
    pub entries: Packed<Vec<Entry>>,
    pub variables: Packed<Vec<Variable>>,
}

/// All that expiry and the robber need, so that they never unpack a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    pub saved_at: i64,
    pub maximum_date: i64,
    /// `None` while the player is in the game.
    pub recover_until: Option<i64>,
    /// What the [`Kind::Recover`] entries hold in SRP now.
    pub recoverable: i64,
    /// What the [`Kind::AutoLoad`] entries hold in SRP now.
    pub auto_loading: i64,
    pub loss: Option<Loss>,
}

/// Why some of a record's entries are void.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The window passed: [`Kind::Recover`] entries that do not wait are void.
    Lapsed,
    /// The Maximum Date passed: all are void.
    Expired,
    /// The robber came: all are void.
    Robbed,
}

/// One stored thing. The order of the fields is part of the stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub path: String,
    pub argument: Option<String>,
    pub kind: Kind,
    /// What the player calls it.
    pub label: String,
    pub resources: i64,
    /// The index of its bag, which is an earlier entry.
    pub inside: Option<u32>,
    /// Set when it could not be brought back, and is tried again until this time.
    pub waits_until: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Recover,
    AutoLoad,
}

/// The longest argument of a recoverable entry, in bytes.
pub const RECOVER_BYTES: usize = 128;

impl Entry {
    /// Whether its record's loss has taken it.
    pub fn is_void(&self, loss: Option<Loss>) -> bool {
        match loss {
            None => false,
            Some(Loss::Lapsed) => self.kind == Kind::Recover && self.waits_until.is_none(),
            Some(Loss::Expired | Loss::Robbed) => true,
        }
    }
}
