//! What a character has, in words for the game's owner.

use std::collections::BTreeMap;
use std::time::{Duration, UNIX_EPOCH};

use super::Recovery;
use super::judge::carried_by;
use crate::script::{Fallible, Host, fail, hooks};
use crate::store::{Entry, Header, MINT, balance_in, balance_unit_in, bank_account, is_place};
use crate::world::{Flag, Obj};

pub fn date_in_words(date: i64) -> String {
    const YEAR_10000: i64 = 253_402_300_800;
    let since_1970 = Duration::from_secs(date.clamp(0, YEAR_10000 - 1).cast_unsigned());
    humantime::format_rfc3339_seconds(UNIX_EPOCH + since_1970).to_string()
}

impl Recovery {
    /// What the character has in the bank, in the least coin.
    pub fn balance_of(&self, name: &str) -> i64 {
        balance_in(self.vault.save_file(&bank_account(name)).as_ref())
    }

    /// The word that goes with a balance.
    pub fn balance_unit(&self) -> String {
        balance_unit_in(self.vault.save_file(MINT).as_ref())
    }

    /// Rows of a heading and a text.
    pub fn overview(&self, host: &Host, name: &str) -> Fallible<Vec<(&'static str, String)>> {
        let login = self.login_date(name).map_or("not recorded".to_owned(), date_in_words);
        let mut rows = vec![
            ("last login", login),
            ("now", self.whereabouts(host, name)),
            ("things", self.things_of(host, name)?),
            ("balance", format!("{} {}", self.balance_of(name), self.balance_unit())),
        ];
        for place in self.records_of(name).into_iter().filter(|key| is_place(key)) {
            rows.push(("place", format!("{place}: {}", self.things_of(host, &place)?)));
        }
        for (number, lot) in self.lots_of(name) {
            let entries = lot.entries.unpack().unwrap_or_default();
            rows.push(("set aside", format!("lot {number}: {}", listed(entries.iter().map(label)))));
        }
        Ok(rows)
    }

    fn whereabouts(&self, host: &Host, name: &str) -> String {
        if let Some(player) = host.world.player(name) {
            return if player.link().is_some() { "playing" } else { "in the game, with no link" }.to_owned();
        }
        match self.vault.record(name).map(|record| record.header) {
            Some(Header { recover_until: Some(until), loss: None, .. }) if !self.settings.is_permanent() => {
                let until = until + host.world.now.get().wall - self.vault.date();
                format!("away, with recover until {}", date_in_words(until))
            }
            _ => "away".to_owned(),
        }
    }

    fn things_of(&self, host: &Host, key: &str) -> Fallible<String> {
        let Some(holder) = host.world.holder(key) else {
            let entries = self.vault.record(key).map(|record| record.standing_entries()).transpose();
            let entries = entries.or_else(|error| fail(format!("{key}: {error}")))?;
            return Ok(listed(entries.iter().flatten().map(label)));
        };
        let mut things = carried_by(&holder);
        things.retain(|thing| !holder.is(Flag::Place) || thing.is(Flag::Brought));
        let mut labels = things.iter().map(|thing| short(host, thing)).collect::<Fallible<Vec<_>>>()?;
        labels.extend(self.waiting.borrow().get(key).into_iter().flat_map(|it| &it.entries).map(label));
        Ok(listed(labels.into_iter()))
    }
}

fn short(host: &Host, thing: &Obj) -> Fallible<String> {
    host.budget.renew();
    let short =
        host.calls.inquire(thing, hooks::SHORT, &mut [])?.ok().and_then(|short| short.into_string().ok());
    Ok(short.unwrap_or_else(|| thing.path.to_string()))
}

fn label(entry: &Entry) -> String {
    let label = match &entry.argument {
        _ if !entry.label.is_empty() => entry.label.clone(),
        Some(argument) if !argument.is_empty() => format!("{}:{argument}", entry.path),
        _ => entry.path.clone(),
    };
    if entry.waits_until.is_some() { format!("{label} (waiting)") } else { label }
}

fn listed(labels: impl Iterator<Item = String>) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    labels.for_each(|label| *counts.entry(label).or_default() += 1);
    let counted = |(label, count)| if count == 1 { label } else { format!("{label} ({count})") };
    let list: Vec<_> = counts.into_iter().map(counted).collect();
    if list.is_empty() { "nothing".to_owned() } else { list.join("; ") }
}
