//! The one-time link that makes a keeper, in a game that has none.

use rhai::Dynamic;

use super::Game;
use crate::access::{self, Digest, Rank, Secret};
use crate::net::{LinkId, Output};
use crate::store::{Note, Shelf, Write};

/// It has the secret's digest, so that the link outlasts a reboot.
const NOTE: &str = "invitation";

impl Game {
    /// Voids the link of an earlier start, and gives the secret of a new one if the game needs it.
    pub(super) fn invite_keeper(&mut self) -> Option<Secret> {
        self.withdraw_invitation();
        let secret = Secret::random().filter(|_| !self.has_keeper())?;
        let note = Note::of(&access::digest(secret.as_str(), NOTE));
        self.recovery().vault.queue(Write::Note(NOTE.to_owned(), note));
        Some(secret)
    }

    /// Answers `Core.Keeper`.
    pub(super) fn check_invitation(&mut self, id: LinkId, secret: &Dynamic) {
        let shown = secret.as_immutable_string_ref().ok().map(|secret| access::digest(&secret, NOTE));
        let is_good = shown.is_some() && shown == self.invitation() && !self.has_keeper();
        if is_good {
            self.logins.invited.retain(|link| *link != id && self.world.link(*link).is_some());
            self.logins.invited.push(id);
        }
        self.tell_page(id, "Core.Keeper", is_good.into());
        self.turn.output.push((id, Output::Taken));
    }

    /// Follows every login.
    pub(super) fn honour_invitation(&mut self, id: LinkId, name: &str) {
        if self.logins.invited.contains(&id)
            && !self.has_keeper()
            && self.set_rank(name, Rank::Keeper.number(), None).is_ok()
        {
            self.note_visit(id, format_args!("used the keeper's link for {name}"));
            self.withdraw_invitation();
            self.acknowledge(Some(id));
        }
    }

    fn withdraw_invitation(&mut self) {
        self.logins.invited.clear();
        if self.invitation().is_some() {
            self.recovery().vault.queue(Write::Drop(Shelf::Note, NOTE.to_owned()));
        }
    }

    fn invitation(&self) -> Option<Digest> {
        self.recovery().vault.note(NOTE)
    }

    fn has_keeper(&self) -> bool {
        self.services.accounts.borrow().values().any(|account| account.rank == Rank::Keeper.number())
    }
}
