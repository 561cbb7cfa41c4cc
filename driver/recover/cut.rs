//! The consistent cut: every holder that has changed, as they all stand at one instant.

use rhai::{Dynamic, ImmutableString};
use rustc_hash::FxHashSet;

use super::Recovery;
use super::entries::header_for;
use super::judge::{Judged, Scope, carried_by};
use crate::script::{Fallible, Host, map_of, objects};
use crate::store::{Entry, Header, Kind, Packed, Record, Write};
use crate::world::{Flag, Obj};

impl Recovery {
    /// Rewrites the record of each changed holder. The savers' recoverable things become covered
    /// where recover is possible. For each saver it gives the arguments of their `saved` hook.
    pub fn cut(&self, host: &Host, savers: &[Obj]) -> Fallible<Vec<[Dynamic; 2]>> {
        host.budget.count_slow_hooks();
        let mut changed = self.changed.borrow().clone();
        let mut outcomes = Vec::new();
        for saver in savers {
            host.budget.renew();
            saver.account().map(|name| changed.remove(&name));
            let covers = self.is_possible(host, saver)?;
            outcomes.push(outcome(saver, &self.snapshot(host, saver, covers)?, covers));
        }
        for holder in changed.iter().filter_map(|name| host.world.holder(name)) {
            self.snapshot(host, &holder, holder.is(Flag::Place) || self.settings.is_permanent())?;
        }
        self.changed.borrow_mut().clear();
        Ok(outcomes)
    }

    /// Covers a thing and its contents, as far as they are recoverable, and says whether it is.
    pub fn cover(&self, host: &Host, thing: &Obj) -> Fallible<bool> {
        let is_covered = self.cover_alone(host, thing)?;
        carried_by(thing).iter().try_for_each(|content| self.cover_alone(host, content).map(drop))?;
        self.note_change(thing);
        Ok(is_covered)
    }

    pub(super) fn cover_alone(&self, host: &Host, thing: &Obj) -> Fallible<bool> {
        let judged = if thing.is(Flag::Clone) { self.judge(host, thing, Scope::Recoverable)? } else { None };
        Ok(judged.inspect(|judged| remember(host, judged)).is_some_and(|it| it.entry.kind == Kind::Recover))
    }

    pub(super) fn snapshot(&self, host: &Host, holder: &Obj, covers: bool) -> Fallible<Vec<Judged>> {
        let Some(name) = holder.record_name() else { return Ok(Vec::new()) };
        let belongings =
            self.belongings(host, holder, |thing| Scope::of(covers || thing.is(Flag::Covered)))?;
        belongings.iter().for_each(|judged| remember(host, judged));
        if let Some(quota) = holder.place_name().and_then(|name| host.quotas.quota_over(&name)) {
            let uncharged = belongings.iter().filter(|judged| judged.thing.quota().is_none());
            uncharged.for_each(|judged| host.world.charge(&judged.thing, quota.clone()));
        }
        // The things are still in the world, so the record holds none of their resources.
        let entries = belongings.iter().map(|judged| Entry { resources: 0, ..judged.entry.clone() });
        self.store(host, &name, holder, &belongings, entries.collect(), None)?;
        Ok(belongings)
    }

    /// Writes a holder's record: the entries of the `stored` things, and those that wait.
    pub(super) fn store(
        &self,
        host: &Host,
        name: &ImmutableString,
        holder: &Obj,
        stored: &[Judged],
        mut entries: Vec<Entry>,
        recover_until: Option<i64>,
    ) -> Fallible<()> {
        if let Some(waiting) = self.waiting.borrow().get(name) {
            waiting.join(&mut entries, stored.iter().map(|judged| &judged.thing));
        }
        let header = Header { recover_until, ..header_for(&entries, self.vault.date(), &self.settings) };
        host.budget.renew();
        let variables = match host
            .tasks
            .as_bystander_in_full(|| host.variables.save_variables(holder, name, || None))?
        {
            Ok(variables) => Packed::new(&variables),
            // One player's runaway variable must not stop everyone's commit.
            Err(report) => {
                host.tasks.notice(
                    log::Level::Error,
                    report.after(format!("{name} keeps their last stored variables: ")),
                );
                self.vault.record(name).map_or_else(|| Packed::new(&Vec::new()), |record| record.variables)
            }
        };
        let record = Record { header, entries: Packed::new(&entries), variables };
        self.vault.queue_in_task(&host.world, Write::Record(name.to_string(), record));
        Ok(())
    }
}

fn remember(host: &Host, Judged { thing, entry }: &Judged) {
    if entry.kind == Kind::Recover {
        host.world.set_flag(thing, Flag::Covered, true);
    }
    host.world.set_flag(thing, Flag::Brought, true);
    host.world.set_last_entry(thing, Some(entry));
}

/// What glows, and a report of the things that are stored as they once were or not at all.
pub(super) fn outcome(player: &Obj, stored: &[Judged], covers: bool) -> [Dynamic; 2] {
    let those = |is_wanted: &dyn Fn(&Judged) -> bool| {
        objects(stored.iter().filter(|judged| is_wanted(judged)).map(|judged| judged.thing.clone()).collect())
    };
    let has_entry: FxHashSet<_> = stored.iter().map(|judged| judged.thing.id).collect();
    let mut uncovered = carried_by(player);
    uncovered.retain(|thing| !has_entry.contains(&thing.id));
    let report = [("stale", those(&|judged| judged.entry.is_stale)), ("uncovered", objects(uncovered))];
    [those(&|judged| covers && judged.glows()), map_of(report).into()]
}
