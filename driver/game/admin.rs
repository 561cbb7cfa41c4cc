//! What the game's owner asks from the shell. A change is answered once its commit is on disk.

use super::Game;
use super::reboot::Asker;
use crate::control::{Answer, Caller, Request};
use crate::store::Account;

impl Game {
    pub(super) fn take_request(&mut self, request: Request, caller: Caller) {
        let answer = match request {
            Request::Reboot { notice, reason } => {
                return self.start_reboot(notice, reason.into(), Asker::Owner(caller));
            }
            Request::RebootOutcome => return caller.answer(self.reboot_outcome()),
            Request::Password { name, hash } => self.set_password(&name, hash),
        };
        match answer {
            Ok(text) => self.answer_once_stored(caller, text),
            refusal => caller.answer(refusal),
        }
    }

    fn set_password(&mut self, name: &str, password_hash: String) -> Answer {
        let account = self.services.accounts.borrow().get(name).cloned();
        let account = account.ok_or_else(|| format!("there is no character called {name}"))?;
        self.services.put_account(name, Account { password_hash, ..account });
        Ok(format!("{name} has a new password."))
    }
}
