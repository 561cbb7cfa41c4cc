//! Low resources: faster wear, and the crumbling of what is broken or abandoned.
//!
//! Candidates are listed as they arise, so that no task ever searches the world for them.

use std::collections::BTreeMap;
use std::time::Duration;

use rustc_hash::FxHashMap;

use super::Recovery;
use crate::script::{Fallible, Host, hooks};
use crate::settings::Economy;
use crate::world::{Flag, Obj, Touch, World};

pub(super) fn percent(of: i64, percent: i64) -> i64 {
    (i128::from(of) * i128::from(percent)).unsigned_abs().div_ceil(100) as i64
}

pub(super) fn is_low(crp: i64, economy: &Economy) -> bool {
    crp < percent(economy.constant, economy.low)
}

/// What a lasting place has stored is not abandoned.
fn is_stored(thing: &Obj) -> bool {
    thing.last_entry.borrow().is_some() && thing.nearest_holder().is_some()
}

#[derive(Default)]
pub(super) struct Candidates {
    /// By when they were left, oldest first.
    abandoned: BTreeMap<(Duration, u64), Obj>,
    left_at: FxHashMap<u64, Duration>,
    broken: BTreeMap<u64, Obj>,
}

impl Candidates {
    pub fn note(&mut self, touch: &Touch, now: Duration) {
        let (ob, from) = match *touch {
            Touch::Born(ob) => (ob, None),
            Touch::Moved { ob, from } => (ob, from),
            Touch::Died(ob) => {
                self.broken.remove(&ob.id);
                (ob, None)
            }
            Touch::Written(_) | Touch::Repriced(_) => return,
        };
        self.reclaim(ob);
        let place = ob.environment();
        let is_dropped = from.is_some_and(|from| from.account().is_some() && from.environment() == place);
        let is_floor = |place: &Obj| place.environment().is_none() && !place.is(Flag::Living);
        let is_spilled = from.is_some_and(|from| !from.is_alive()) && place.as_ref().is_some_and(is_floor);
        if place.is_none() || is_dropped || is_spilled {
            self.abandon(ob, now);
        }
    }

    fn reclaim(&mut self, ob: &Obj) {
        if let Some(left_at) = self.left_at.remove(&ob.id) {
            self.abandoned.remove(&(left_at, ob.id));
        }
    }

    fn abandon(&mut self, ob: &Obj, now: Duration) {
        if ob.is_alive() && ob.cost() > 0 && !ob.is(Flag::Living) && ob.shadowed().is_none() {
            self.left_at.insert(ob.id, now);
            self.abandoned.insert((now, ob.id), ob.clone());
        }
    }
}

impl Recovery {
    fn deteriorates(&self, world: &World) -> bool {
        self.settings.economy.deterioration && is_low(world.crp(), &self.settings.economy)
    }

    /// 1 while resources last, rising evenly to `economy.wear` at CRP 0.
    pub fn wear_factor(&self, world: &World) -> f64 {
        if !self.deteriorates(world) {
            return 1.0;
        }
        let Economy { constant, low, wear, .. } = self.settings.economy;
        1.0 + (wear - 1) as f64 * (1.0 - world.crp() as f64 / percent(constant, low) as f64)
    }

    /// A player who has quit is no longer there to be seen as the dropper.
    pub fn note_left_behind(&self, world: &World, things: &[Obj]) {
        if self.settings.economy.deterioration {
            let mut candidates = self.crumbling.borrow_mut();
            for thing in things {
                candidates.reclaim(thing);
                candidates.abandon(thing, world.now.get().steady);
            }
        }
    }

    pub fn note_broken(&self, thing: Obj) {
        if thing.is_alive() {
            self.crumbling.borrow_mut().broken.insert(thing.id, thing);
        }
    }

    /// When the next thing is due to crumble, while resources are low.
    pub fn next_crumbling(&self, world: &World) -> Option<Duration> {
        let candidates = self.deteriorates(world).then(|| self.crumbling.borrow())?;
        let abandoned =
            candidates.abandoned.keys().next().map(|(left_at, _)| *left_at + self.settings.economy.abandoned);
        if candidates.broken.is_empty() { abandoned } else { Some(Duration::ZERO) }
    }

    /// Crumbles the thing that `next_crumbling` spoke of, unless it has been mended or has a use.
    pub fn crumble_next(&self, host: &Host) -> Fallible<()> {
        let mut candidates = self.crumbling.borrow_mut();
        let thing = match candidates.broken.pop_first() {
            Some((_, thing)) => Some(thing).filter(|thing| thing.is(Flag::Broken)),
            None => candidates
                .abandoned
                .pop_first()
                .map(|(_, thing)| thing)
                .filter(|thing| thing.shadowed().is_none() && !is_stored(thing)),
        };
        drop(candidates);
        let is_inhabited = |thing: &Obj| {
            thing.is(Flag::Fixed)
                || thing.link().is_some()
                || thing.deep_contents().iter().any(|ob| ob.is(Flag::Living))
        };
        let Some(thing) = thing.filter(|thing| !is_inhabited(thing)) else { return Ok(()) };
        host.calls.notify_bystander(&thing, hooks::CRUMBLE, &mut [])?;
        host.life.destruct(&thing)
    }
}
