//! All that is stored under a character's name: the record, the places that they own, their lots, alarms and bank.

use rhai::ImmutableString;

use super::Recovery;
use super::headers::resources;
use crate::script::{Fallible, Host, fail, hooks};
use crate::store::{Lot, Shelf, Write, bank_account, is_owned_by};
use crate::world::{Effect, Leftovers, Obj};

impl Recovery {
    /// The names of the character's own record and of their places', in order.
    pub(super) fn records_of(&self, name: &str) -> Vec<String> {
        let mut records: Vec<_> = self
            .vault
            .read(|stored| stored.records.keys().filter(|key| is_owned_by(key, name)).cloned().collect());
        records.sort_unstable();
        records
    }

    pub(super) fn lots_of(&self, name: &str) -> Vec<(i64, Lot)> {
        self.vault.read_lots(|lots| {
            let owned = lots.iter().filter(|(_, lot)| is_owned_by(&lot.name, name));
            owned.map(|(number, lot)| (*number, lot.clone())).collect()
        })
    }

    /// Whether anything is stored under the name, which a place can be without any account.
    pub fn has_anything_of(&self, name: &str) -> bool {
        !self.records_of(name).is_empty() || self.vault.has(Shelf::SaveFile, &bank_account(name))
    }

    /// Moves it all to a name that has nothing, or with `None` erases it. A player who is in the game
    /// stays under the new name, or ends with all that they carry.
    pub fn rekey_character(&self, host: &Host, old: &str, new: Option<&str>) -> Fallible<()> {
        let player = host.world.player(old);
        if let Some(player) = player.as_ref().filter(|_| new.is_none()) {
            self.end_player(host, old, player)?;
        }
        self.unload_places_of(host, old)?;
        let renamed = |key: &str| new.map(|new| format!("{}{new}", &key[..key.len() - old.len()]));
        for key in self.records_of(old) {
            let to = renamed(&key);
            if to.is_none() {
                host.world
                    .free_saved_resources(self.vault.record(&key).map_or(0, |it| resources(&it.header)));
            }
            self.vault.move_or_drop(&host.world, Shelf::Record, &key, to.as_deref());
            self.move_alarms(host, &key, to.as_deref());
        }
        for (number, lot) in self.lots_of(old) {
            let moved = renamed(&lot.name).map(|name| Lot { name, ..lot });
            self.vault.queue_in_task(&host.world, Write::Lot(number, moved));
        }
        let account = new.map(bank_account);
        self.vault.move_or_drop(&host.world, Shelf::SaveFile, &bank_account(old), account.as_deref());
        let login = new.map(last_login);
        self.vault.move_or_drop(&host.world, Shelf::Note, &last_login(old), login.as_deref());
        host.world.emit(Effect::Commit);
        player
            .zip(new)
            .map_or(Ok(()), |(player, new)| self.rename_player(host, &player, old.into(), new.into()))
    }

    /// Whoever is in one is rescued.
    pub(super) fn unload_places_of(&self, host: &Host, name: &str) -> Fallible<()> {
        let loaded = || {
            let mut places = host.world.places();
            places.retain(|place| place.place_name().is_some_and(|key| is_owned_by(&key, name)));
            places
        };
        for place in loaded() {
            host.budget.renew();
            host.life.destruct(&place)?;
        }
        match loaded().first() {
            Some(place) => fail(format!("{} is loaded again as soon as it is unloaded", place.path)),
            None => Ok(()),
        }
    }

    fn end_player(&self, host: &Host, name: &str, player: &Obj) -> Fallible<()> {
        super::quit::end_what_is_kept(host, player)?;
        host.world.set_player(name.into(), None);
        self.set_waiting(host, &name.into(), Default::default());
        host.budget.renew();
        host.life.destruct(player)
    }

    fn rename_player(
        &self,
        host: &Host,
        player: &Obj,
        old: ImmutableString,
        new: ImmutableString,
    ) -> Fallible<()> {
        host.world.set_player(old.clone(), None);
        host.world.set_player(new.clone(), Some(player.clone()));
        let waiting = self.waiting.borrow().get(&old).cloned().unwrap_or_default();
        self.set_waiting(host, &old, Default::default());
        self.set_waiting(host, &new, waiting);
        if let Some(leftovers) = player.leftovers() {
            host.world.set_leftovers(player, Leftovers { source: Some(new.clone()), ..(*leftovers).clone() });
        }
        self.changed.borrow_mut().insert(new);
        host.budget.renew();
        host.calls.notify(player, host.edition.key_for_library(hooks::RENAMED), &mut [old.into()])
    }

    /// The next commit stores it.
    pub fn note_login(&self, name: &str, date: i64) {
        self.vault.queue(Write::Note(last_login(name), crate::store::Note::of(&date)));
    }

    pub fn login_date(&self, name: &str) -> Option<i64> {
        self.vault.note(&last_login(name))
    }
}

/// The name of the note that has the date.
fn last_login(name: &str) -> String {
    format!("login {name}")
}
