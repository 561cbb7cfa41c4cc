//! One stored thing, and the losses that can take it.

use serde::{Deserialize, Serialize};

use super::Variable;

/// Why some of a record's entries are void.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// The window passed: [`Kind::Recover`] entries that do not wait are void.
    Lapsed,
    /// The Maximum Date passed: all are void.
    Expired,
    /// The robber came: all are void.
    Robbed,
    /// A backup took the record's place. Only a lot has this.
    Replaced,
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
    /// It has the mark of `/std/keep`.
    pub is_kept: bool,
    /// The thing could no longer answer, so this is how it once was.
    pub is_stale: bool,
    /// It was wielded, worn or held.
    pub is_in_use: bool,
    pub state: Option<Box<State>>,
}

/// What a permanent game keeps of a thing that has no `query_recover` of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    pub cost: i64,
    /// The seed of the random numbers that its `create` had.
    pub stream: u64,
    /// Those that play has changed.
    pub variables: Vec<Variable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    Recover,
    AutoLoad,
}

/// The longest argument of a recoverable entry, in bytes.
pub const RECOVER_BYTES: usize = 128;

impl Entry {
    pub fn new(path: String, argument: Option<String>, kind: Kind) -> Self {
        Self {
            path,
            argument,
            kind,
            label: String::new(),
            resources: 0,
            inside: None,
            waits_until: None,
            is_kept: false,
            is_stale: false,
            is_in_use: false,
            state: None,
        }
    }

    /// Adds those of `more` that are wanted to a list. What has lost its bag lies loose.
    pub fn append(list: &mut Vec<Self>, more: &[Self], is_wanted: impl Fn(&Self) -> bool) {
        let mut places: Vec<Option<u32>> = Vec::new();
        for entry in more {
            let inside = entry.inside.and_then(|bag| *places.get(bag as usize)?);
            let place = is_wanted(entry).then_some(list.len() as u32);
            list.extend(place.map(|_| Self { inside, ..entry.clone() }));
            places.push(place);
        }
    }

    /// Whether its record's loss has taken it.
    pub fn is_void(&self, loss: Option<Loss>) -> bool {
        match loss {
            None => false,
            Some(Loss::Lapsed) => self.kind == Kind::Recover && self.waits_until.is_none(),
            Some(Loss::Expired | Loss::Robbed | Loss::Replaced) => true,
        }
    }
}
