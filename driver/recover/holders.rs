//! Who holds the resources.

use std::cmp::Reverse;

use rhai::{Array, ImmutableString, Map};
use rustc_hash::FxHashMap;

use super::Recovery;
use super::headers::resources;
use crate::files::area_of;
use crate::script::{Fallible, Host};

#[derive(Default)]
struct Tally(FxHashMap<ImmutableString, (i64, i64)>);

impl Tally {
    fn add(&mut self, name: &ImmutableString, things: i64, resources: i64) {
        let (all_things, all_resources) = self.0.entry(name.clone()).or_default();
        *all_things += things;
        *all_resources += resources;
    }

    fn largest(self, count: usize) -> Array {
        let mut rows: Vec<_> = self.0.into_iter().collect();
        rows.sort_unstable_by(|a, b| (Reverse(a.1.1), &a.0).cmp(&(Reverse(b.1.1), &b.0)));
        let row = |(name, (things, resources)): (ImmutableString, (i64, i64))| {
            Map::from_iter([
                ("name".into(), name.into()),
                ("things".into(), things.into()),
                ("resources".into(), resources.into()),
            ])
        };
        rows.into_iter().take(count).map(|entry| row(entry).into()).collect()
    }
}

impl Recovery {
    /// The largest holders of each kind, as `query_holders` describes them.
    pub fn holders(&self, host: &Host, count: usize) -> Fallible<Map> {
        let [mut areas, mut makers, mut files, mut players, mut stored] =
            std::array::from_fn(|_| Tally::default());
        for thing in host.world.objects().iter().filter(|thing| thing.cost() > 0) {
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
        Ok(lists.into_iter().map(|(kind, tally)| (kind.into(), tally.largest(count).into())).collect())
    }
}
