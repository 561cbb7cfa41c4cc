//! The HTTP requests that await their answers.

use std::collections::HashMap;
use std::time::Duration;

use rhai::Dynamic;

use crate::settings::{Allowances, Rate};
use crate::world::Obj;

/// It holds even with `http.rate` off.
const MOST_AWAITED: usize = 100;

pub struct Requests {
    allowance: Allowances<()>,
    last_ticket: u64,
    awaited: HashMap<u64, Awaited>,
}

pub struct Awaited {
    pub owner: Obj,
    pub player: Option<Obj>,
    pub host: String,
    pub handler: Option<Dynamic>,
}

impl Requests {
    pub fn new(rate: Rate) -> Requests {
        Requests { allowance: Allowances::new(rate), last_ticket: 0, awaited: HashMap::new() }
    }

    /// Gives its ticket, or `None` if there are too many.
    pub(super) fn open(&mut self, awaited: Awaited, now: Duration) -> Option<u64> {
        (self.awaited.len() < MOST_AWAITED && self.allowance.spend((), now).is_ok()).then(|| {
            self.last_ticket += 1;
            self.awaited.insert(self.last_ticket, awaited);
            self.last_ticket
        })
    }

    /// For one whose task was undone.
    pub(super) fn withdraw(&mut self, ticket: u64) {
        self.awaited.remove(&ticket);
        self.allowance.refund(&());
    }

    pub fn close(&mut self, ticket: u64) -> Option<Awaited> {
        self.awaited.remove(&ticket)
    }
}
