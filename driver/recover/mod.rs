//! The belongings of players and of lasting places across logouts, reboots and crashes. No answer of a script is trusted.
//!
//! **SRP is the sum of the records' headers**, and a record holds resources only while its
//! holder is out of the game.

mod alarms;
mod boot;
mod calendar;
mod census;
mod changes;
mod characters;
mod crumbling;
mod cut;
mod entries;
mod expiry;
mod headers;
mod history;
mod holders;
mod judge;
mod login;
mod lots;
mod overview;
mod places;
mod quit;
mod remake;
mod restore;
mod safekeeping;
mod vault;
mod waiting;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::Duration;

use rhai::ImmutableString;
use rustc_hash::FxHashSet;

pub use alarms::alarm_owner_in;
pub use boot::{Opened, Unfit};
pub use history::History;
pub use judge::{Terms, opts_out, read_answer};
pub use lots::Lots;
pub use overview::date_in_words;
pub use places::place_name;
pub use remake::remake;
pub use restore::Restored;
pub use vault::Vault;

use crate::script::{Answer, Fallible, Host, hooks};
use crate::settings::Settings;
use crate::world::Obj;

pub struct Recovery {
    pub vault: Vault,
    pub history: RefCell<History>,
    pub settings: Settings,
    /// When armageddon ends, on the steady clock, while it is active.
    pub armageddon: Cell<Option<Duration>>,
    /// The holders whose variables or belongings differ from their record.
    changed: RefCell<BTreeSet<ImmutableString>>,
    waiting: Rc<RefCell<HashMap<ImmutableString, waiting::Waiting>>>,
    crumbling: RefCell<crumbling::Candidates>,
    /// When each lasting alarm may be due, with its note. One that has changed is passed over.
    alarms: RefCell<BTreeSet<(i64, String)>>,
    /// The places that the running task has loaded (true) or unloaded.
    places_this_task: RefCell<FxHashSet<(ImmutableString, bool)>>,
    /// The old names that could not follow their file, and have been reported.
    refused_moves: RefCell<BTreeSet<String>>,
}

impl Recovery {
    pub fn new(vault: Vault, history: History, settings: Settings) -> Self {
        Self {
            alarms: RefCell::new(alarms::schedule(&vault, "")),
            vault,
            history: RefCell::new(history),
            settings,
            armageddon: Cell::new(None),
            changed: RefCell::default(),
            waiting: Rc::default(),
            crumbling: RefCell::default(),
            places_this_task: RefCell::default(),
            refused_moves: RefCell::default(),
        }
    }

    /// Whether a quit here and now would keep the player's recoverable things.
    pub fn is_possible(&self, host: &Host, player: &Obj) -> Fallible<bool> {
        if self.armageddon.get().is_some() || self.settings.recover.anywhere {
            return Ok(true);
        }
        let answer = host.calls.inquire(
            &host.rights.master()?,
            hooks::VALID_RECOVER,
            &mut [player.clone().into_dynamic()],
        )?;
        Ok(answer
            .map_err(|report| host.tasks.notice(log::Level::Error, report))
            .is_ok_and(|answer| answer.as_bool() == Ok(true)))
    }
}
