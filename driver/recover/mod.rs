//! Players' belongings across logouts, reboots and crashes. No answer of a script is trusted.
//!
//! **SRP is the sum of the records' headers**, and a record holds resources only while its
//! player is out of the game.

mod boot;
mod calendar;
mod crumbling;
mod cut;
mod entries;
mod expiry;
mod history;
mod holders;
mod judge;
mod login;
mod lots;
mod quit;
mod vault;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;
use std::time::Duration;

use rhai::ImmutableString;

pub use boot::{Opened, Overdrawn};
pub use history::History;
pub use judge::{Terms, opts_out, read_answer};
pub use login::remake;
pub use lots::Lots;
pub use vault::Vault;

use crate::script::{Answer, Fallible, Host, Name};
use crate::settings::Settings;
use crate::store::Entry;
use crate::world::{Obj, Touch, World};

const VALID_RECOVER: Name = Name::of("valid_recover");

pub struct Recovery {
    pub vault: Vault,
    pub history: RefCell<History>,
    pub settings: Settings,
    /// When armageddon ends, on the steady clock, while it is active.
    pub armageddon: Cell<Option<Duration>>,
    /// The players whose variables or belongings differ from their record.
    changed: RefCell<BTreeSet<ImmutableString>>,
    /// The entries of players in the game that could not be brought back yet.
    waiting: Rc<RefCell<HashMap<ImmutableString, Vec<Entry>>>>,
    crumbling: RefCell<crumbling::Candidates>,
}

impl Recovery {
    pub fn new(vault: Vault, history: History, settings: Settings) -> Self {
        Self {
            vault,
            history: RefCell::new(history),
            settings,
            armageddon: Cell::new(None),
            changed: RefCell::default(),
            waiting: Rc::default(),
            crumbling: RefCell::default(),
        }
    }

    /// Whether a quit here and now would keep the player's recoverable things.
    pub fn is_possible(&self, host: &Host, player: &Obj) -> Fallible<bool> {
        if self.armageddon.get().is_some() || self.settings.recover.anywhere {
            return Ok(true);
        }
        let answer = host.inquire(&host.master()?, VALID_RECOVER, &mut [player.clone().into_value()])?;
        Ok(answer
            .map_err(|report| host.notice(log::Level::Error, report))
            .is_ok_and(|answer| answer.as_bool() == Ok(true)))
    }

    /// Takes note of what a finished task did.
    pub fn note(&self, world: &World, touch: Touch) {
        match touch {
            Touch::Written(ob) => self.note_change(Some(ob)),
            Touch::Moved { ob, from } => {
                self.note_change(from);
                self.note_change(ob.environment().as_ref());
            }
            Touch::Repriced(ob) => {
                // A heap that has been split must not fall back on an entry for all of it.
                if ob.last_entry.borrow().as_ref().is_some_and(|entry| entry.resources > ob.cost()) {
                    ob.last_entry.take();
                }
                self.note_change(Some(ob));
            }
            Touch::Born(_) | Touch::Died(_) => {}
        }
        if self.settings.economy.deterioration {
            self.crumbling.borrow_mut().note(&touch, world.now.get().steady);
        }
    }

    fn note_change(&self, ob: Option<&Obj>) {
        let owners = ob.into_iter().flat_map(|ob| std::iter::once(ob.clone()).chain(ob.holders()));
        self.changed.borrow_mut().extend(owners.filter_map(|owner| owner.account()));
    }
}
