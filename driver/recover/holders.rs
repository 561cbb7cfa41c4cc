//! Who holds the resources.

use std::cmp::Reverse;

use rhai::{Array, ImmutableString, Map};
use rustc_hash::FxHashMap;

use super::Recovery;
use super::headers::resources;
use crate::files::area_of;
use crate::script::{Fallible, Host, map_of};
use crate::world::Flag;

#[derive(Default)]
struct Tally(FxHashMap<ImmutableString, (i64, i64)>);

impl Tally {
    fn add(&mut self, name: &ImmutableString, things: i64, resources: i64) {
        let (all_things, all_resources) = self.0.entry(name.clone()).or_default();
        *all_things += things;
        *all_resources += resources;
    }

    /// `size` is given the things and their resources.
    fn largest(self, count: usize, size: fn((i64, i64)) -> i64) -> Array {
        let mut rows: Vec<_> = self.0.into_iter().collect();
        tiny_sort::stable::sort_by(&mut rows, |a, b| {
            (Reverse(size(a.1)), &a.0).cmp(&(Reverse(size(b.1)), &b.0))
        });
        let row = |(name, (things, resources)): (ImmutableString, (i64, i64))| {
            map_of([("name", name.into()), ("things", things.into()), ("resources", resources.into())])
        };
        rows.into_iter().take(count).map(|entry| row(entry).into()).collect()
    }
}

impl Recovery {
    /// The largest holders of each kind, as `query_holders` describes them.
    pub fn holders(&self, host: &Host, count: usize) -> Fallible<Map> {
        let [mut areas, mut makers, mut files, mut players, mut stored, mut clones, mut alarms] =
            std::array::from_fn(|_| Tally::default());
        let objects = host.world.objects();
        for ob in &objects {
            if ob.is(Flag::Clone) {
                clones.add(&ob.maker, 1, ob.cost());
            }
            if ob.is(Flag::HasAlarms) {
                alarms.add(&ob.path, host.world.alarm_count(ob) as i64, 0);
            }
        }
        for thing in objects.iter().filter(|thing| thing.cost() > 0) {
            files.add(&thing.path, 1, thing.cost());
            makers.add(&thing.maker, 1, thing.cost());
            if let Some(player) = thing.holders().find_map(|holder| holder.account()) {
                players.add(&player, 1, thing.cost());
            }
        }
        for (maker, (things, resources)) in &makers.0 {
            areas.add(&area_of(maker).into(), *things, *resources);
        }
        for (name, header) in self.vault.largest(count) {
            host.budget.check_time()?;
            let entries =
                self.vault.record(&name).and_then(|record| record.entries.unpack().ok()).unwrap_or_default();
            let things = entries.iter().filter(|entry| !entry.is_void(header.loss)).count();
            stored.add(&name.into(), things as i64, resources(&header));
        }
        let lists = [
            ("areas", areas),
            ("makers", makers),
            ("files", files),
            ("players", players),
            ("stored", stored),
        ];
        let dearest = lists.map(|(kind, tally)| (kind, tally.largest(count, |(_, resources)| resources)));
        let most = [("clones", clones), ("alarms", alarms)]
            .map(|(kind, tally)| (kind, tally.largest(count, |(things, _)| things)));
        Ok(map_of(dearest.into_iter().chain(most).map(|(kind, rows)| (kind, rows.into()))))
    }
}
