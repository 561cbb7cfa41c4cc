//! The tokens with which a browser takes up its character again, with no password.
//!
//! A character has at most one, that of their latest login. Only its digest is kept, in a note of the
//! store, and that is bound to the password's hash: so however the password changes, the token is void.

use rhai::{Dynamic, ImmutableString};
use serde::{Deserialize, Serialize};

use super::Game;
use crate::access::{self, Digest, Secret, session_note};
use crate::net::{LinkId, Output};
use crate::script::{Name, hooks};
use crate::store::{Note, Shelf, Write};
use crate::world::{Link, Obj};

/// A token is renewed once this part of its time has gone, so that few signs of life cost a commit.
const RENEWALS: i64 = 16;

#[derive(Serialize, Deserialize)]
struct Session {
    digest: Digest,
    /// The date at which it expires.
    until: i64,
}

impl Game {
    /// Answers `Core.Resume`. The link's login then lets the character in, or has its own reasons not to.
    pub(super) fn resume(&mut self, id: LinkId, token: &Dynamic) {
        let link = self.world.link(id).filter(|link| self.can_resume(&link.object));
        let found = link.zip(self.holder_of(token));
        self.tell_page(id, "Core.Resume", found.is_some().into());
        let Some((link, name)) = found else { return self.turn.output.push((id, Output::Taken)) };
        (self.turn.answering, self.logins.resumed) = (Some(id), Some((id, name.clone())));
        let (login, hook) = (link.object.clone(), self.resume_hook());
        self.converse(&login, |host| {
            host.world.set_link(id, Some(Link { input_to: None, proven: Some(name.clone()), ..link }));
            host.calls.notify(&login, hook, &mut [name.clone().into()])
        });
        if self.world.link(id).is_none() {
            self.end_session(&name);
        }
    }

    /// Whether a character who enters by that link and login is to get a token.
    pub(super) fn takes_token(&self, id: LinkId, login: &Obj) -> bool {
        self.is_page(id) && self.can_resume(login)
    }

    /// Follows every login. Unless that was by the token, an earlier token is void.
    pub(super) fn begin_session(&mut self, id: LinkId, name: &ImmutableString, takes_token: bool) {
        if self.logins.resumed.take_if(|(link, resumed)| *link == id && resumed == name).is_some() {
            return self.renew_session(name);
        }
        self.end_session(name);
        if takes_token
            && let Some(secret) = Secret::random()
            && let Some(digest) = self.digest_for(name, secret.as_str())
        {
            self.store_session(name, digest);
            self.tell_page(id, "Core.Token", format!("{name}.{}", secret.as_str()).into());
        }
    }

    /// The character's link has shown life, or has just been lost.
    pub(super) fn renew_session(&mut self, name: &str) {
        let due = self.world.now.get().wall + self.resume_time() - self.resume_time() / RENEWALS;
        if let Some(session) = self.session_of(name).filter(|session| session.until < due) {
            self.store_session(name, session.digest);
        }
    }

    pub(super) fn end_session(&mut self, name: &str) {
        let note = session_note(name);
        if self.recovery().vault.has(Shelf::Note, &note) {
            self.recovery().vault.queue(Write::Drop(Shelf::Note, note));
            self.turn.commits = true;
        }
    }

    /// A quit that a script asks for. One that time or a shutdown brings leaves the token good.
    pub(super) fn log_out(&mut self, player: &Obj) {
        let Some(name) = player.account() else { return };
        self.quit(player);
        if player.link().is_none() {
            self.end_session(&name);
        }
    }

    fn holder_of(&self, token: &Dynamic) -> Option<ImmutableString> {
        let token = token.as_immutable_string_ref().ok()?;
        let (name, secret) = token.split_once('.')?;
        let Session { digest, until } = self.session_of(name)?;
        (self.world.now.get().wall <= until && digest == self.digest_for(name, secret)?).then(|| name.into())
    }

    fn can_resume(&self, login: &Obj) -> bool {
        !self.settings().limits.resume_time.is_zero()
            && login.account().is_none()
            && self.host.programs.has_hook(login, self.resume_hook())
    }

    fn resume_hook(&self) -> Name {
        self.host.edition.key_for_library(hooks::RESUME_SESSION)
    }

    fn resume_time(&self) -> i64 {
        self.settings().limits.resume_time.as_secs().cast_signed()
    }

    fn digest_for(&self, name: &str, secret: &str) -> Option<Digest> {
        Some(access::digest(secret, &self.services.accounts.borrow().get(name)?.password_hash))
    }

    fn session_of(&self, name: &str) -> Option<Session> {
        self.recovery().vault.note(&session_note(name))
    }

    fn store_session(&mut self, name: &str, digest: Digest) {
        let session = Session { digest, until: self.world.now.get().wall + self.resume_time() };
        self.recovery().vault.queue(Write::Note(session_note(name), Note::of(&session)));
        self.turn.commits = true;
    }
}
