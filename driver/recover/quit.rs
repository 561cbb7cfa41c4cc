//! A player leaves the game: what can be stored is destroyed, and its resources go to SRP.

use std::time::Duration;

use rhai::Dynamic;

use super::Recovery;
use super::cut::outcome;
use super::judge::Judged;
use crate::script::{Fallible, Host, hooks};
use crate::store::Entry;
use crate::world::{Flag, Obj};

impl Recovery {
    /// `absent` is how long ago the player lost their link, if they did. Each hook has a budget of its
    /// own, so that no script can keep a player in the game. Gives the things that were dropped.
    pub fn quit(&self, host: &Host, player: &Obj, absent: Duration) -> Fallible<Vec<Obj>> {
        let Some(name) = player.account() else { return Ok(Vec::new()) };
        host.calls.notify_bystander(player, hooks::PREPARE_QUIT, &mut [])?;
        host.budget.renew();
        let safekeeping = self.safekeeping_for(host, player)?;
        let scope = self.scope_of_quit(host, player, safekeeping.is_some())?;
        let stored = self.belongings(host, player, |_| scope)?;
        if let Err(report) =
            host.calls.inquire(player, hooks::STORING, &mut outcome(player, &stored, true))?
        {
            host.tasks.notice(log::Level::Error, report);
        }
        let entries = put_away(host, player, &stored)?;
        let (mut dropped, room) = (player.contents(), player.environment());
        leave_the_rest(host, player)?;
        dropped.retain(|thing| thing.environment() == room);
        end_what_is_kept(host, player)?;
        self.store(
            host,
            &name,
            player,
            &stored,
            entries,
            Some(self.vault.date() - absent.as_secs() as i64 + self.settings.recover.window.as_secs() as i64),
        )?;
        if let Some(time) = safekeeping {
            self.safekeep(&host.world, &name, time);
        }
        host.world.set_player(name.clone(), None);
        host.budget.renew();
        host.life.destruct(player)?;
        self.set_waiting(host, &name, Default::default());
        Ok(dropped)
    }
}

/// Destructs the things, moves their resources to SRP and gives their entries. What else was in them goes to the holder.
pub(super) fn put_away(host: &Host, holder: &Obj, stored: &[Judged]) -> Fallible<Vec<Entry>> {
    let entries = stored.iter().map(|judged| labelled(host, judged)).collect::<Fallible<Vec<_>>>()?;
    // Before any leave hook runs, so that none can spend or split what is being stored.
    for Judged { thing, entry, .. } in stored {
        host.world.set_cost(thing, 0);
        host.world.save_resources(entry.resources);
    }
    for Judged { thing, .. } in stored.iter().rev() {
        if !holder.is(Flag::Doomed) {
            thing.contents().iter().try_for_each(|unstored| force_into(host, unstored, holder))?;
        }
        host.budget.renew();
        host.life.destruct(thing)?;
    }
    Ok(entries)
}

fn labelled(host: &Host, judged: &Judged) -> Fallible<Entry> {
    const LONGEST_LABEL: usize = 80;
    host.budget.renew();
    let short = host
        .calls
        .inquire(&judged.thing, hooks::SHORT, &mut [])?
        .ok()
        .and_then(|short| short.into_string().ok());
    Ok(Entry {
        label: short.unwrap_or_default().chars().take(LONGEST_LABEL).collect(),
        ..judged.entry.clone()
    })
}

/// The body drops what it can, and what it keeps ends with it. If it fails, everything is dropped.
fn leave_the_rest(host: &Host, player: &Obj) -> Fallible<()> {
    host.budget.renew();
    let outcome: Result<Dynamic, _> =
        host.tasks.as_bystander_in_full(|| host.calls.hook(player, hooks::LEAVE_GAME, &mut []))?;
    if let Err(report) = &outcome {
        host.tasks.notice(log::Level::Error, report.clone());
    }
    match player.environment() {
        Some(room) if outcome.is_err() || !host.programs.has_hook(player, hooks::LEAVE_GAME) => {
            player.contents().iter().rev().try_for_each(|thing| force_into(host, thing, &room))
        }
        _ => Ok(()),
    }
}

/// One by one, innermost first, since many slow leave hooks would outlast a single budget.
pub(super) fn end_what_is_kept(host: &Host, player: &Obj) -> Fallible<()> {
    let is_own = |thing: &Obj| {
        let owner = std::iter::once(thing.clone()).chain(thing.holders()).find(|ob| ob.account().is_some());
        owner.as_ref() == Some(player)
    };
    for thing in player.deep_contents().iter().rev().filter(|thing| is_own(thing)) {
        host.budget.renew();
        host.life.destruct(thing)?;
    }
    Ok(())
}

/// Moves a thing with its hooks, or without them if they fail.
fn force_into(host: &Host, thing: &Obj, place: &Obj) -> Fallible<()> {
    host.budget.renew();
    if let Err(report) = host.tasks.as_bystander(|| host.movement.move_object(thing, place))? {
        host.tasks.notice(log::Level::Error, report);
        if thing.is_alive() && place.is_alive() {
            host.world.place(thing, Some(place));
        }
    }
    Ok(())
}
