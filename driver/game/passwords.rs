//! Passwords on their way to the hashing thread and back. Meanwhile the link's lines wait.

use std::collections::{HashMap, HashSet};
use std::net::IpAddr;

use rhai::{Dynamic, ImmutableString};

use super::Game;
use crate::access::{Job, Outcome, Rank};
use crate::net::{LinkId, Output, Transport};
use crate::store::Account;
use crate::world::{Link, Purpose};

#[derive(Default)]
pub(super) struct Passwords {
    last_ticket: u64,
    pending: HashMap<u64, Pending>,
}

struct Pending {
    link: LinkId,
    address: IpAddr,
    name: ImmutableString,
    /// The hash that the password is checked against.
    hash: Option<String>,
    purpose: Purpose,
    handler: Dynamic,
    /// The link's last line is still owed its prompt.
    owes_prompt: bool,
}

impl Passwords {
    /// Those that await a verdict.
    pub fn links(&self) -> HashSet<LinkId> {
        self.pending.values().map(|pending| pending.link).collect()
    }
}

impl Game {
    /// No verdict will be heeded, and the links may go on.
    pub(super) fn abandon_passwords(&mut self) {
        let owed = self.passwords.pending.drain().filter(|(_, pending)| pending.owes_prompt);
        self.turn.output.extend(owed.map(|(_, pending)| (pending.link, Output::Taken)));
    }

    pub(super) fn start_password(
        &mut self,
        link: LinkId,
        name: ImmutableString,
        password: String,
        purpose: Purpose,
        handler: Dynamic,
    ) {
        let Some(address) = self.services.clients.borrow().get(&link).map(|peer| peer.address) else {
            return;
        };
        if let Err(limit) = self.logins.charge(address, &name, &purpose, self.world.now.get().steady) {
            return self.turn_away(link, limit);
        }
        let owes_prompt = self.turn.answering.take_if(|answering| *answering == link).is_some();
        let hash = self.hash_of(&name);
        self.passwords.last_ticket += 1;
        let ticket = self.passwords.last_ticket;
        let is_new = matches!(purpose, Purpose::Create);
        self.passwords.pending.insert(
            ticket,
            Pending { link, address, name, hash: hash.clone(), purpose, handler, owes_prompt },
        );
        match hash {
            None if is_new => self.outbox.jobs.push((ticket, Job::Hash { password })),
            Some(hash) if !is_new => self.outbox.jobs.push((ticket, Job::Verify { password, hash })),
            _ => self.finish_password(ticket, Outcome::Verified(false)),
        }
    }

    fn hash_of(&self, name: &str) -> Option<String> {
        self.services.accounts.borrow().get(name).map(|account| account.password_hash.clone())
    }

    pub(super) fn finish_password(&mut self, ticket: u64, outcome: Outcome) {
        // The password may have been replaced meanwhile, or the name have gone to someone else.
        let is_outdated =
            |pending: &Pending| pending.hash.is_some() && pending.hash != self.hash_of(&pending.name);
        let outcome = if self.passwords.pending.get(&ticket).is_some_and(is_outdated) {
            Outcome::Verified(false)
        } else {
            outcome
        };
        if let (Some(Pending { purpose: Purpose::Change(new), .. }), Outcome::Verified(true)) =
            (self.passwords.pending.get(&ticket), &outcome)
        {
            return self.outbox.jobs.push((ticket, Job::Hash { password: new.to_string() }));
        }
        let Some(Pending { link: id, address, name, purpose, handler, owes_prompt, .. }) =
            self.passwords.pending.remove(&ticket)
        else {
            return;
        };
        self.turn.typing = Some(id);
        if outcome != Outcome::Verified(false) {
            self.logins.forgive(address, &name);
        } else if self.services.rank(&name).is_some() {
            // A name that no character has may be a password, typed a line too soon.
            self.outbox.visits.push(format!("{address} gave a wrong password for {name}"));
        }
        if owes_prompt {
            self.turn.answering = Some(id);
        }
        let Some(link) = self.world.link(id) else { return };
        let is_proven = match outcome {
            Outcome::Verified(is_right) => is_right,
            Outcome::Hashed(hash) if matches!(purpose, Purpose::Change(_)) => {
                self.replace_password(&name, hash)
            }
            Outcome::Hashed(hash) => self.open_account(id, &name, hash),
            Outcome::Failed(cause) => {
                self.outbox.log.push((
                    log::Level::Error,
                    format!("the password of {name} could not be hashed: {cause}"),
                ));
                false
            }
        };
        let login = link.object.clone();
        self.converse(&login, |host| {
            host.world.set_link(id, Some(Link { proven: is_proven.then_some(name), ..link }));
            host.calls.call_handler(&handler, &mut [is_proven.into()]).map(drop)
        });
    }

    fn replace_password(&mut self, name: &str, password_hash: String) -> bool {
        let account = self.services.accounts.borrow().get(name).cloned();
        self.acknowledge(None);
        account.map(|account| self.services.put_account(name, Account { password_hash, ..account })).is_some()
    }

    /// False if another connection took the name first.
    fn open_account(&mut self, link: LinkId, name: &str, password_hash: String) -> bool {
        let accounts = self.services.accounts.borrow();
        if accounts.contains_key(name) {
            return false;
        }
        let is_first = accounts.is_empty();
        let is_founder = is_first && self.is_local_and_private(link);
        let rank = if is_founder { Rank::Keeper } else { Rank::Mortal };
        let account = Account { password_hash, rank: rank.number(), created_at: self.world.now.get().wall };
        drop(accounts);
        self.services.put_account(name, account);
        self.note_visit(link, format_args!("made the character {name}"));
        if is_first && !is_founder && !self.logins.invited.contains(&link) {
            let advice = format!(
                "the game has no keeper; run `rhaimud user keeper {name}` with the same --game and --data, or log in through the keeper's link"
            );
            self.outbox.visits.push(advice);
        }
        self.turn.commits = true;
        true
    }

    /// On a public address, or through a proxy, the first to arrive could be anyone.
    fn is_local_and_private(&self, link: LinkId) -> bool {
        let (net, clients) = (&self.settings().net, self.services.clients.borrow());
        [net.telnet, net.web].iter().chain(&net.tls).all(|address| address.ip().is_loopback())
            && clients
                .get(&link)
                .is_some_and(|peer| peer.transport == Transport::Telnet && peer.address.is_loopback())
    }
}
