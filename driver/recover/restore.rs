//! Putting a character from a backup in the place of the one in the store.

use super::Recovery;
use super::entries::{header_for, unpacked};
use super::headers::resources;
use crate::script::{Fallible, Host, fail};
use crate::store::{
    Character, Entry, Header, Loss, Packed, Possessions, Record, Shelf, Variable, Write, bank_account,
    is_place,
};
use crate::world::Effect;

/// Counts of things.
#[derive(Default)]
pub struct Restored {
    pub things: usize,
    /// Those of them that CRP could not pay for.
    pub waiting: usize,
    pub set_aside: usize,
    /// The numbers of the lots that have those.
    pub lots: Vec<i64>,
}

impl Recovery {
    /// What the character and their places have now is set aside. Their player must not be in the game.
    pub fn restore_character(&self, host: &Host, name: &str, character: &Character) -> Fallible<Restored> {
        let mut restored = Restored::default();
        self.unload_places_of(host, name)?;
        for key in self.records_of(name) {
            self.empty_record(host, &key, &mut restored)?;
        }
        // The character's own things are paid for first.
        for (key, possessions) in character.records.iter().rev() {
            // A place's folder may have moved since, and its record with it.
            let moved = host
                .variables
                .moves
                .moved_to(key)
                .filter(|_| is_place(key) && !self.vault.has(Shelf::Record, key));
            self.fill_record(host, moved.as_ref().unwrap_or(key), possessions, &mut restored)?;
        }
        let account = bank_account(name);
        let write = match character.bank.clone() {
            Some(bank) => Write::SaveFile(account, bank),
            None => Write::Drop(Shelf::SaveFile, account),
        };
        self.vault.queue_in_task(&host.world, write);
        host.world.emit(Effect::Commit);
        Ok(restored)
    }

    fn empty_record(&self, host: &Host, key: &str, restored: &mut Restored) -> Fallible<()> {
        let Some(old) = self.vault.record(key) else { return Ok(()) };
        let entries = old.standing_entries().or_else(|error| fail(format!("{key}: {error}")))?;
        let number = self.vault.next_lot();
        if let Some(lot) = self.vault.lot_of(key, Loss::Replaced, &entries) {
            self.vault.queue_in_task(&host.world, lot);
            restored.lots.push(number);
            restored.set_aside += entries.len();
        }
        host.world.free_saved_resources(resources(&old.header));
        self.write_afresh(host, key, &Vec::new(), old.variables);
        Ok(())
    }

    fn fill_record(
        &self,
        host: &Host,
        key: &str,
        from: &Possessions,
        restored: &mut Restored,
    ) -> Fallible<()> {
        let mut entries = unpacked(key, &from.entries)?;
        let maximum_date = self.vault.date() + self.settings.recover.maximum.as_secs() as i64;
        for entry in &mut entries {
            if (0..=host.world.crp()).contains(&entry.resources) {
                host.world.save_resources(entry.resources);
                entry.waits_until = entry.waits_until.and(Some(maximum_date));
            } else {
                (entry.resources, entry.waits_until) = (0, Some(maximum_date));
                restored.waiting += 1;
            }
        }
        restored.things += entries.len();
        self.write_afresh(host, key, &entries, from.variables.clone());
        Ok(())
    }

    /// As if its holder had left just now.
    fn write_afresh(&self, host: &Host, key: &str, entries: &Vec<Entry>, variables: Packed<Vec<Variable>>) {
        let header = header_for(entries, self.vault.date(), &self.settings);
        let window = header.saved_at + self.settings.recover.window.as_secs() as i64;
        let header = Header {
            recover_until: Some(if is_place(key) { header.maximum_date } else { window }),
            ..header
        };
        let record = Record { header, entries: Packed::new(entries), variables };
        self.vault.queue_in_task(&host.world, Write::Record(key.to_owned(), record));
    }
}
