//! Seeded random numbers (SplitMix64). Each `create` has a stream of its own, so that a reload
//! can replay it.

use std::cell::Cell;

use super::Obj;

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

pub struct Random {
    seed: u64,
    state: Cell<u64>,
    /// The stream that the next object is to have, in place of a new one.
    pub next_stream: Cell<Option<u64>>,
}

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self { seed, state: Cell::new(seed), next_stream: Cell::new(None) }
    }

    pub(super) fn new_stream(&self, id: u64) -> u64 {
        self.next_stream.take().unwrap_or_else(|| mix(self.seed ^ mix(id)))
    }

    pub fn below(&self, limit: u64) -> u64 {
        self.state.set(self.state.get().wrapping_add(GOLDEN_GAMMA));
        ((u128::from(mix(self.state.get())) * u128::from(limit)) >> 64) as u64
    }

    /// As `below`, by the seed alone. The stream does not move.
    pub fn seeded_below(&self, seed: u64, limit: u64) -> u64 {
        Self::new(seed).below(limit)
    }

    pub fn in_stream_of<T>(&self, ob: &Obj, run: impl FnOnce() -> T) -> T {
        let outer = self.state.replace(ob.stream.get());
        let result = run();
        self.state.set(outer);
        result
    }
}

fn mix(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
