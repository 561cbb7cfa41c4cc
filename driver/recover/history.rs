//! The pools over time, thinned with age: by the minute for a day, by the hour for a month, and
//! by the day for ever.

use std::collections::BTreeMap;

use crate::store::{Sample, Write};
use crate::world::World;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;

pub struct History {
    pub samples: BTreeMap<i64, Sample>,
    /// The last one taken since boot.
    latest: Option<(i64, Sample)>,
}

impl History {
    pub fn new(samples: BTreeMap<i64, Sample>) -> Self {
        Self { samples, latest: None }
    }

    /// The date at which to take the next sample. While the pools stand still there is none.
    pub fn next_due(&self, world: &World) -> Option<i64> {
        let now = world.now.get().wall;
        match self.latest {
            Some((_, latest)) if latest == sample(world) => None,
            Some((taken, _)) if taken <= now => Some(taken + MINUTE),
            _ => Some(now),
        }
    }

    /// Takes a sample, and gives the writes that store it and drop those that it makes too dense.
    pub fn take(&mut self, world: &World) -> Vec<Write> {
        let (now, sample) = (world.now.get().wall, sample(world));
        self.latest = Some((now, sample));
        self.samples.insert(now, sample);
        let dates = self.samples.keys().copied();
        let is_superseded = |&(date, next): &(i64, i64)| {
            let spacing = spacing(now - date);
            date.div_euclid(spacing) == next.div_euclid(spacing)
        };
        let dropped: Vec<i64> =
            dates.clone().zip(dates.skip(1)).filter(is_superseded).map(|(date, _)| date).collect();
        for date in &dropped {
            self.samples.remove(date);
        }
        [Write::Sample(now, Some(sample))]
            .into_iter()
            .chain(dropped.into_iter().map(|date| Write::Sample(date, None)))
            .collect()
    }
}

fn spacing(age: i64) -> i64 {
    match age {
        ..DAY => 1,
        _ if age < 30 * DAY => HOUR,
        _ => DAY,
    }
}

fn sample(world: &World) -> Sample {
    Sample { crp: world.crp(), srp: world.srp(), live: world.constant() - world.crp() - world.srp() }
}
