//! Rates such as `200/5s`: that many at once, and then that many in each such time.
//!
//! Time is passed in, as a duration since any fixed moment, so that a test can be the clock.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZeroU32;
use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Rate {
    /// What one use costs.
    interval: Duration,
    period: Duration,
}

impl Rate {
    pub const UNLIMITED: Rate = Rate { interval: Duration::ZERO, period: Duration::ZERO };

    pub fn new(count: NonZeroU32, period: Duration) -> Rate {
        Rate { interval: period / count.get(), period }
    }
}

/// One user's standing against a rate.
#[derive(Default)]
pub struct Allowance {
    whole_again_at: Duration,
}

impl Allowance {
    /// The error is how long to wait.
    pub fn spend(&mut self, rate: Rate, now: Duration) -> Result<(), Duration> {
        let owed = self.whole_again_at.saturating_sub(now) + rate.interval;
        if owed > rate.period {
            return Err(owed - rate.period);
        }
        self.whole_again_at = now + owed;
        Ok(())
    }

    /// Counts a use that cannot be refused. The debt is at most one period.
    pub fn overdraw(&mut self, rate: Rate, now: Duration) {
        let owed = self.whole_again_at.saturating_sub(now) + rate.interval;
        self.whole_again_at = now + owed.min(rate.period.saturating_mul(2));
    }
}

/// An allowance for each key. Those that are whole again are forgotten.
pub struct Allowances<K> {
    rate: Rate,
    spent: HashMap<K, Allowance>,
    sweep_at_size: usize,
}

impl<K: Hash + Eq> Allowances<K> {
    pub fn new(rate: Rate) -> Self {
        Self { rate, spent: HashMap::new(), sweep_at_size: 0 }
    }

    /// The error is how long to wait.
    pub fn spend(&mut self, key: K, now: Duration) -> Result<(), Duration> {
        if self.spent.len() >= self.sweep_at_size {
            self.spent.retain(|_, allowance| allowance.whole_again_at > now);
            self.sweep_at_size = 2 * self.spent.len() + 64;
        }
        self.spent.entry(key).or_default().spend(self.rate, now)
    }

    /// How long each key that has spent something needs to be whole again.
    pub fn owed(&self, now: Duration) -> impl Iterator<Item = (K, Duration)>
    where
        K: Clone,
    {
        self.spent
            .iter()
            .filter_map(move |(key, it)| Some((key.clone(), it.whole_again_at.checked_sub(now)?)))
    }

    /// Takes over what `owed` gave.
    pub fn owe(&mut self, debts: impl IntoIterator<Item = (K, Duration)>, now: Duration) {
        let allowance = |owed: Duration| Allowance { whole_again_at: now + owed.min(self.rate.period) };
        self.spent.extend(debts.into_iter().map(|(key, owed)| (key, allowance(owed))));
    }

    /// Takes back one use.
    pub fn refund(&mut self, key: &K) {
        if let Some(Allowance { whole_again_at }) = self.spent.get_mut(key) {
            *whole_again_at = whole_again_at.saturating_sub(self.rate.interval);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn three_in_six_seconds() -> Allowances<u32> {
        Allowances::new(Rate::new(NonZeroU32::new(3).unwrap(), 6 * SECOND))
    }

    #[test]
    fn a_burst_is_followed_by_a_steady_pace() {
        let mut allowances = three_in_six_seconds();
        let granted =
            [0, 0, 0, 0, 1, 2, 2, 60, 60, 60, 60].map(|second| allowances.spend(1, second * SECOND));
        let waits = granted.map(|result| result.err().map_or(0, |wait| wait.as_secs()));
        assert_eq!(waits, [0, 0, 0, 2, 1, 0, 2, 0, 0, 0, 2]);
        assert_eq!(allowances.spend(2, 60 * SECOND), Ok(()));
        allowances.refund(&1);
        assert_eq!(allowances.spend(1, 60 * SECOND), Ok(()));
    }

    #[test]
    fn passers_by_are_forgotten() {
        let mut allowances = three_in_six_seconds();
        (0..10_000).for_each(|key| allowances.spend(key, key * SECOND).unwrap());
        assert!(allowances.spent.len() < 100);
    }
}
