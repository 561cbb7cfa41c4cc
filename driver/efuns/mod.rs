//! What scripts may call, one file to a topic. An efun's doc comment is its manual.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;

/// Declares a topic's efuns. The parameters' types check and convert what a script passes.
macro_rules! efuns {
    ($($(#[doc = $doc:literal])+ fn $name:ident($host:ident $(, $parameter:ident: $type:ty)*) -> $answer:ty $body:block)*) => {
        $(
            $(#[doc = $doc])+
            fn $name($host: &crate::script::Host $(, $parameter: $type)*) -> crate::script::Fallible<$answer> $body
        )*

        pub(super) static EFUNS: &[crate::script::Efun] = &[$(crate::script::Efun {
            name: stringify!($name),
            doc: &[$($doc),+],
            module: module_path!(),
            parameters: &[$(crate::script::Parameter {
                name: stringify!($parameter),
                wanted: <$type as crate::script::Argument>::WANTED,
                count: <$type as crate::script::Argument>::COUNT,
            }),*],
            run: |host, args| {
                let _args = &mut crate::script::Given { host, efun: stringify!($name), args, taken: 0 };
                $name(host $(, _args.next(stringify!($parameter))?)*).map(crate::script::Answer::into_value)
            },
        }),*];
    };
}

mod accounts;
mod alarms;
mod characters;
mod clients;
mod commands;
mod containment;
mod debugging;
mod economy;
mod files;
pub mod first_master;
mod json;
mod lasting;
mod manual;
mod objects;
mod output;
mod phrases;
mod privileged;
mod quotas;
mod saving;
mod strings;
mod values;

pub use characters::{change_character, obstacle_to_change, withdraw_proofs};
pub use clients::Peer;
pub use commands::execute;
pub use json::from_json;
pub use lasting::unload_place;

use crate::access::Rank;
use crate::net::LinkId;
use crate::recover::Recovery;
use crate::script::{Efun, Host};
use crate::store::{Account, Shelf, Write};
use crate::world::{Obj, World};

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
    pub reboot: privileged::RebootState,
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
    fn set_account_in_task(&self, world: &World, name: &str, account: Option<Account>) -> Option<Account> {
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

    pub fn is_wizard(&self, ob: &Obj) -> bool {
        ob.account().and_then(|name| self.rank(&name)).is_some_and(|rank| rank > Rank::Mortal)
    }
}

pub fn all() -> impl Iterator<Item = &'static Efun> {
    let topics = [
        accounts::EFUNS,
        alarms::EFUNS,
        characters::EFUNS,
        clients::EFUNS,
        commands::EFUNS,
        containment::EFUNS,
        debugging::EFUNS,
        economy::EFUNS,
        files::EFUNS,
        lasting::EFUNS,
        manual::EFUNS,
        objects::EFUNS,
        output::EFUNS,
        phrases::EFUNS,
        privileged::EFUNS,
        quotas::EFUNS,
        saving::EFUNS,
        strings::EFUNS,
        values::EFUNS,
    ];
    topics.into_iter().flatten()
}

fn services(host: &Host) -> &Services {
    host.services()
}

fn recovery(host: &Host) -> &Recovery {
    &services(host).recovery
}
