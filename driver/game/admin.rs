//! What the game's owner asks from the shell. A change is answered once its commit is on disk.

use rhai::ImmutableString;

use super::Game;
use super::reboot::Asker;
use crate::access::{self, Rank};
use crate::control::{Answer, Caller, Request};
use crate::efuns::{self, first_master};
use crate::recover::{Restored, date_in_words};
use crate::script::{Actor, Fallible, Host, Notice, hooks};
use crate::store::{Account, Character, balance_in};
use crate::text::printable;
use crate::world::Effect;

impl Game {
    pub(super) fn take_request(&mut self, request: Request, caller: Caller) {
        let answer = match request {
            Request::Reboot { notice, reason } => {
                return self.start_reboot(notice, reason.into(), Asker::Owner(caller));
            }
            Request::RebootOutcome => return caller.answer(self.reboot_outcome()),
            _ if self.is_ending() => Err("the game is stopping; try again".to_owned()),
            Request::Show { name } => return caller.answer(self.show(&name)),
            Request::Rank { name, rank, hash } => self.set_rank(&name, rank, hash),
            Request::Password { name, hash } => self.set_password(&name, hash),
            Request::Rename { name, new } => self.rename(&name, &new),
            Request::Delete { name } => self.delete(&name),
            Request::Restore { name, character } => self.restore(&name, &character),
        };
        match answer {
            Ok(text) => {
                self.outbox.visits.push(format!("from the shell: {}", text.replace('\n', " ")));
                self.answer_once_stored(caller, text);
            }
            refusal => caller.answer(refusal),
        }
    }

    /// What the game itself keeps under a name follows a rename or a deletion.
    pub(super) fn follow_rekeying(&mut self, old: &ImmutableString, new: Option<ImmutableString>) {
        self.timers.rename(old, new.clone());
        self.end_session(old);
        let lost = self.link_lost.remove(old);
        self.link_lost.extend(new.zip(lost));
    }

    fn account(&self, name: &str) -> Result<Account, String> {
        let account = self.services.accounts.borrow().get(name).cloned();
        account.ok_or_else(|| format!("there is no character called {name}; see `rhaimud user list`"))
    }

    fn show(&mut self, name: &str) -> Answer {
        let (account, services) = (self.account(name)?, self.services.clone());
        let mut rows = vec![
            ("name", name.to_owned()),
            ("rank", Rank::from_number(account.rank).map_or("unknown", Rank::name).to_owned()),
            ("made", date_in_words(account.created_at)),
        ];
        rows.extend(self.attempt(Actor::default(), |host| services.recovery.overview(host, name))?);
        let lines = rows.into_iter().map(|(heading, text)| format!("{heading:11} {}", printable(&text)));
        Ok(lines.collect::<Vec<_>>().join("\n"))
    }

    /// With a hash, a character that does not exist is made.
    pub(super) fn set_rank(&mut self, name: &str, rank: u8, hash: Option<String>) -> Answer {
        let rank = Rank::from_number(rank).ok_or("there is no such rank")?;
        access::check_name(name)?;
        let account = match (self.account(name), hash) {
            (Ok(_), Some(_)) => return Err(format!("someone has just taken the name {name}")),
            (Err(_), Some(password_hash)) => {
                Account { password_hash, rank: 0, created_at: self.world.now.get().wall }
            }
            (account, None) => account?,
        };
        let old = i64::from(account.rank);
        self.services.put_account(name, Account { rank: rank.number(), ..account });
        let hook = self.host.edition.key_for_library(hooks::RANK_CHANGED);
        let fitted = self.attempt(Actor::default(), |host| match host.rights.master()? {
            master if host.programs.has_hook(&master, hook) => {
                host.calls.notify(&master, hook, &mut [name.into(), old.into()])
            }
            _ => first_master::fit_to_rank(host, name, rank),
        });
        // The rank stands, since a keeper may be needed to mend the master.
        if let Err(report) = fitted {
            let text = format!("the master has not heard of the new rank of {name}\n{report}");
            self.post(Notice { level: log::Level::Warn, report: text.into(), player: None });
        }
        tell(&self.host, name, &format!("You now have the rank of {}.\n", rank.name()));
        self.settle();
        Ok(format!("{name} now has the rank of {}.", rank.name()))
    }

    fn set_password(&mut self, name: &str, password_hash: String) -> Answer {
        self.services.put_account(name, Account { password_hash, ..self.account(name)? });
        efuns::withdraw_proofs(&self.context(), name);
        if let Some(link) = self.world.player(name).and_then(|player| player.link()) {
            self.turn.send(link, "Your password has been changed. Log in again with the new one.\n");
            self.close(link);
            self.disconnect(link);
        }
        self.settle();
        Ok(format!("{name} has a new password."))
    }

    fn rename(&mut self, name: &str, new: &str) -> Answer {
        self.change_character(
            name,
            Some(new),
            &format!("Your name is now {new}. Your password stays the same.\n"),
        )?;
        Ok(format!("{name} is now called {new}.{}", self.word_on_home(name)))
    }

    fn delete(&mut self, name: &str) -> Answer {
        self.change_character(name, None, "Your character has been deleted.\n")?;
        Ok(format!("{name} is deleted.{}", self.word_on_home(name)))
    }

    fn change_character(&mut self, name: &str, new: Option<&str>, news: &str) -> Result<(), String> {
        let services = self.services.clone();
        efuns::obstacle_to_change(&self.context(), name, new).map_or(Ok(()), Err)?;
        self.all_or_nothing(|host| {
            tell(host, name, news);
            efuns::change_character(&efuns::Context { host, services: &services }, name, new)
        })
    }

    fn word_on_home(&self, name: &str) -> String {
        match self.host.files.list(&format!("/w/{name}")).is_empty() {
            true => String::new(),
            false => format!(
                "\nThe files in /w/{name} stay, and would be those of any later wizard called {name}."
            ),
        }
    }

    fn restore(&mut self, name: &str, character: &Character) -> Answer {
        if self.world.player(name).is_some() {
            return Err(format!("{name} is in the game, and only an absent character can be restored"));
        }
        let (services, balance) = (self.services.clone(), self.recovery().balance_of(name));
        let Restored { things, waiting, set_aside, lots } =
            self.all_or_nothing(|host| services.recovery.restore_character(host, name, character))?;
        let mut lines = vec![format!(
            "{name} is restored, with {} and {} {} in the bank, where there were {balance}.",
            counted(things),
            balance_in(character.bank.as_ref()),
            self.recovery().balance_unit()
        )];
        match self.account(name) {
            Ok(account) if account.created_at == character.created_at => {}
            Ok(_) => lines.push(format!("The backup's {name} was another character, made at another time.")),
            Err(_) => {
                let Character { password_hash, created_at, .. } = character;
                services.put_account(
                    name,
                    Account { password_hash: password_hash.clone(), rank: 0, created_at: *created_at },
                );
                lines.push(format!("There was no {name}, who is now a mortal with the backup's password."));
            }
        }
        if waiting > 0 {
            lines.push(format!("CRP cannot pay for {}, which will wait until it can.", counted(waiting)));
        }
        if let (Some(first), Some(last)) = (lots.first(), lots.last()) {
            let lots = if first == last { first.to_string() } else { format!("{first}-{last}") };
            lines.push(format!(
                "What they had until now ({}) is set aside: see `reclaim list {lots}`.",
                counted(set_aside)
            ));
        }
        if !self.settings().is_permanent() {
            let window = humantime::format_duration(self.settings().recover.window);
            lines.push(format!("Their time to recover ({window}) starts now."));
        }
        lines.push("This can double what they have given away, sold or dropped since the backup.".to_owned());
        Ok(lines.join("\n"))
    }

    fn all_or_nothing<T>(&mut self, work: impl FnOnce(&Host) -> Fallible<T>) -> Result<T, String> {
        self.attempt(Actor::default(), work).map_err(|report| format!("nothing was changed\n{report}"))
    }
}

fn tell(host: &Host, name: &str, text: &str) {
    if let Some(link) = host.world.player(name).and_then(|player| player.link()) {
        host.world.emit(Effect::Text(link, text.into()));
    }
}

fn counted(things: usize) -> String {
    format!("{things} thing{}", if things == 1 { "" } else { "s" })
}
