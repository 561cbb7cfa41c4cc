//! What every efun is given: the script host, and the state of the parts beyond it.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::ops::Deref;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

use super::backup_state::Backups;
use super::peer::Peer;
use super::requests::Requests;
use crate::access::Rank;
use crate::net::LinkId;
use crate::recover::Recovery;
use crate::script::{Fallible, Host, Value};
use crate::store::{Account, Shelf, Write};
use crate::world::{Obj, World};

pub type Run = fn(&Context, &mut [Value]) -> Fallible<Value>;

/// It serves wherever its host would.
pub struct Context<'a> {
    pub host: &'a Host,
    pub services: &'a Rc<Services>,
}

impl Context<'_> {
    pub fn recovery(&self) -> &Recovery {
        &self.services.recovery
    }

    /// Has the work done if the object, whose `create` is being rehearsed, does get that code.
    pub fn after_reload(&self, ob: &Obj, work: impl FnOnce(&Context) -> Fallible<()> + 'static) {
        let services = self.services.clone();
        self.reloads.after_reload(ob, move |host| work(&Context { host, services: &services }));
    }
}

impl Deref for Context<'_> {
    type Target = Host;

    fn deref(&self) -> &Host {
        self.host
    }
}

/// What efuns reach beyond the world.
pub struct Services {
    pub recovery: Recovery,
    pub accounts: Rc<RefCell<HashMap<String, Account>>>,
    pub clients: RefCell<FxHashMap<LinkId, Peer>>,
    /// Working out a plural takes a hundred patterns, and a game has few nouns.
    pub plurals: RefCell<HashMap<ImmutableString, ImmutableString>>,
    /// The scripts whose writing has been undone in this turn.
    pub restored_scripts: Rc<RefCell<Vec<String>>>,
    /// The links of the players for whom files have been changed in this turn.
    pub editors: Rc<RefCell<Vec<LinkId>>>,
    pub reboot: RebootState,
    /// `None` in a game that makes none.
    pub backups: RefCell<Option<Backups>>,
    pub requests: Rc<RefCell<Requests>>,
}

impl Services {
    pub fn rank(&self, name: &str) -> Option<Rank> {
        Rank::from_number(self.accounts.borrow().get(name)?.rank)
    }

    /// Changes an account between tasks. The next commit stores it.
    pub fn put_account(&self, name: &str, account: Account) {
        self.accounts.borrow_mut().insert(name.to_owned(), account.clone());
        self.recovery.vault.queue(Write::Account(name.to_owned(), account));
    }

    /// Changes or erases an account, unless the task is undone. Gives the old one.
    pub(super) fn set_account_in_task(
        &self,
        world: &World,
        name: &str,
        account: Option<Account>,
    ) -> Option<Account> {
        let write = match account.clone() {
            Some(account) => Write::Account(name.to_owned(), account),
            None => Write::Drop(Shelf::Account, name.to_owned()),
        };
        self.recovery.vault.queue_in_task(world, write);
        let (accounts, name) = (self.accounts.clone(), name.to_owned());
        let swap = move |account| match account {
            Some(account) => accounts.borrow_mut().insert(name.clone(), account),
            None => accounts.borrow_mut().remove(&name),
        };
        let old = swap(account);
        let to_restore = old.clone();
        world.on_undo(move |_| drop(swap(to_restore)));
        old
    }

    /// Whether both links are players', and the first has the higher rank.
    pub fn outranks(&self, world: &World, link: LinkId, other: LinkId) -> bool {
        let rank = |link| self.rank(&world.link(link)?.object.account()?);
        rank(link).zip(rank(other)).is_some_and(|(rank, other)| rank > other)
    }

    pub fn is_wizard(&self, ob: &Obj) -> bool {
        ob.account().and_then(|name| self.rank(&name)).is_some_and(|rank| rank > Rank::Mortal)
    }
}

/// What scripts may know of a reboot.
#[derive(Default)]
pub struct RebootState {
    /// The countdown has yet to begin.
    pub is_on_trial: Cell<bool>,
    pub is_coming: Cell<bool>,
    pub arriving: RefCell<Option<Obj>>,
}
