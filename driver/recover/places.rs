//! Lasting places. For the pools, loading one is a login and unloading it a quit.

use rhai::ImmutableString;

use super::Recovery;
use super::entries::unpacked;
use super::judge::Scope;
use super::judge::carried_by;
use super::quit::put_away;
use crate::script::{Fallible, Host, fail};
use crate::store::{Shelf, Write};
use crate::world::{Effect, Flag, Obj};

/// The name of the record of a place that code in `area` has named. It lies in that area as a path would.
pub fn place_name(area: &str, name: &str, owner: Option<&str>) -> String {
    let owner = owner.map(|owner| format!("@{owner}")).unwrap_or_default();
    format!("{}/:{name}{owner}", area.trim_end_matches('/'))
}

/// Whether the place, or what it stands in, still runs under the old path of a file that has moved.
fn is_left_behind(host: &Host, place: &Obj) -> bool {
    std::iter::once(place.clone())
        .chain(place.holders())
        .any(|ob| host.variables.moves.moved_to(&ob.path).is_some())
}

impl Recovery {
    /// Makes the object the holder of the record of that name, and gives it what the record has.
    /// `earlier` are the names that it had before its files moved.
    pub fn load_place(
        &self,
        host: &Host,
        place: &Obj,
        name: &ImmutableString,
        earlier: &[String],
    ) -> Fallible<()> {
        match place.place_name() {
            Some(own) if own == *name => return Ok(()),
            Some(own) => return fail(format!("{} is the lasting place {own} already", place.name())),
            None => {}
        }
        if place.is(Flag::Living) || place.holders().any(|holder| holder.is(Flag::Living)) {
            return fail("a lasting place cannot be a living, or be carried by one");
        }
        for held in earlier.iter().map(String::as_str).chain([name.as_str()]) {
            if let Some(other) = host.world.holder(held).filter(|other| is_left_behind(host, other)) {
                host.life.destruct(&other)?;
            }
        }
        if let Some(other) = host.world.holder(name) {
            return fail(format!("{} is the lasting place {name}, and there can be only one", other.name()));
        }
        host.apart(self.is_first_time(name, true), || {
            self.take_over(host, Shelf::Record, name, earlier);
            host.world.set_place(name.clone(), Some(place.clone()));
            let mut stock = place.contents();
            stock.retain(|thing| {
                !thing.is(Flag::Brought) && !thing.is(Flag::Living) && !thing.is(Flag::Fixed)
            });
            self.open_record(host, name, place)?;
            // Stored things count towards the stock, even if that was made first.
            for stored in place.contents().iter().filter(|thing| thing.is(Flag::Brought)) {
                if let Some(at) = stock.iter().position(|own| own.path == stored.path) {
                    host.budget.renew();
                    host.life.destruct(&stock.swap_remove(at))?;
                }
            }
            self.snapshot(host, place, true).map(drop)
        })
    }

    /// Gives a place's `create`, as a reload rehearses it, the variables that it would have found.
    pub fn rehearse_place(&self, host: &Host, place: &Obj, name: &str) -> Fallible<()> {
        let Some(record) = self.vault.record(name) else { return Ok(()) };
        host.variables.restore_variables(place, name, unpacked(name, &record.variables)?)
    }

    /// Stores and destructs the place's things, after which it is an object like any other.
    pub fn unload_place(&self, host: &Host, place: &Obj) -> Fallible<()> {
        let Some(name) = place.place_name() else { return Ok(()) };
        host.apart(self.is_first_time(&name, false), || {
            let stored = self.belongings(host, place, |_| Scope::Recoverable)?;
            let entries = put_away(host, place, &stored)?;
            let maximum_date = self.vault.date() + self.settings.recover.maximum.as_secs() as i64;
            self.store(host, &name, place, &stored, entries, Some(maximum_date))?;
            self.let_go(host, &name);
            Ok(())
        })
    }

    /// Erases the place's record. Its things stay where they are, as on any floor.
    pub fn end_place(&self, host: &Host, place: &Obj) {
        if let Some(name) = place.place_name() {
            self.vault.queue_in_task(&host.world, Write::Drop(Shelf::Record, name.to_string()));
            self.let_go(host, &name);
            host.world.set_flag(place, Flag::Fixed, carried_by(place).len() < place.deep_contents().len());
        }
    }

    /// Tries again the entries that wait in a place.
    pub fn retry_place(&self, host: &Host, place: &Obj) -> Fallible<()> {
        let Some(name) = place.place_name().filter(|name| self.waiting.borrow().contains_key(name)) else {
            return Ok(());
        };
        host.apart(self.is_first_time(&name, true), || self.retry_waiting(host, place).map(drop))
    }

    /// Gives a save file what was stored under an earlier name of its file, once.
    pub fn follow_moves(&self, host: &Host, name: &str) {
        self.take_over(host, Shelf::SaveFile, name, &host.variables.moves.moved_from(name));
    }

    fn take_over(&self, host: &Host, shelf: Shelf, name: &str, earlier: &[String]) {
        let is_stored = |old: &&String| {
            self.vault.has(shelf, old) && (shelf != Shelf::Record || host.world.holder(old).is_none())
        };
        for old in earlier.iter().filter(is_stored) {
            if !self.vault.rename(&host.world, shelf, old, name)
                && self.refused_moves.borrow_mut().insert(old.clone())
            {
                let text =
                    format!("{name}.rhai: what is stored under {old} stays there, since {name} has its own");
                host.tasks.notice(log::Level::Warn, text);
            }
        }
    }

    fn let_go(&self, host: &Host, name: &ImmutableString) {
        host.world.set_place(name.clone(), None);
        self.set_waiting(host, name, Default::default());
        host.world.emit(Effect::Commit);
    }

    /// A large place must load whatever its task has left, but not again and again.
    fn is_first_time(&self, name: &ImmutableString, is_load: bool) -> bool {
        self.places_this_task.borrow_mut().insert((name.clone(), is_load))
    }
}
