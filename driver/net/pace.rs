//! How long the network thread rests between its rounds.
//!
//! Waking a thread and writing to a socket cost more than most commands do. So when many links are
//! active, their events and output are left to gather, for less time than it takes to serve each once.

use std::time::{Duration, Instant};

use rustc_hash::FxHashSet;

use super::{Event, LinkId};

const FOR_EACH_LINK: Duration = Duration::from_micros(5);
/// A sleep is no more exact than this.
const SHORTEST_ROUND: Duration = Duration::from_micros(100);
const LONGEST_ROUND: Duration = Duration::from_millis(5);
/// Active links are counted afresh this often.
const PERIOD: Duration = Duration::from_millis(250);

pub struct Pace {
    /// Those that have shared a round with another. Links that wait for each other gain nothing by a rest.
    active: FxHashSet<LinkId>,
    active_before: usize,
    period_start: Instant,
    round_start: Instant,
}

impl Pace {
    pub fn new(now: Instant) -> Pace {
        Pace { active: FxHashSet::default(), active_before: 0, period_start: now, round_start: now }
    }

    /// Takes the events of one round.
    pub fn note(&mut self, events: &[Event]) {
        let links = events.iter().filter_map(Event::link);
        if links.clone().min() != links.clone().max() {
            self.active.extend(links);
        }
    }

    /// Ends a round, and gives the time until the next.
    pub fn rest(&mut self, now: Instant) -> Duration {
        let age = now - self.period_start;
        if age >= PERIOD {
            self.active_before = if age < 2 * PERIOD { self.active.len() } else { 0 };
            self.active.clear();
            self.period_start = now;
        }
        let round = self.round_time();
        self.round_start = if round.is_zero() { now } else { now.max(self.round_start + round) };
        self.round_start - now
    }

    /// The least time from one round to the next. It is zero while few links are active.
    pub fn round_time(&self) -> Duration {
        let links = self.active.len().max(self.active_before).try_into().unwrap_or(u32::MAX);
        let round = FOR_EACH_LINK * links;
        if round < SHORTEST_ROUND { Duration::ZERO } else { round.min(LONGEST_ROUND) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines(links: impl IntoIterator<Item = LinkId>) -> Vec<Event> {
        links.into_iter().map(|link| Event::Line { link, text: String::new() }).collect()
    }

    #[test]
    fn a_few_links_or_links_that_take_turns_never_wait() {
        let now = Instant::now();
        let mut pace = Pace::new(now);
        for link in 0..1000 {
            pace.note(&lines([link, link]));
            pace.note(&lines(0..10));
            assert_eq!(pace.rest(now), Duration::ZERO);
        }
    }

    #[test]
    fn a_crowd_rests_for_what_is_left_of_a_round_until_it_falls_silent() {
        let start = Instant::now();
        let mut pace = Pace::new(start);
        pace.note(&lines(0..10_000));
        assert_eq!(pace.rest(start + LONGEST_ROUND / 5), LONGEST_ROUND * 4 / 5);
        assert_eq!(pace.rest(start + LONGEST_ROUND * 3), Duration::ZERO);
        let later = start + 2 * PERIOD;
        assert_eq!([pace.rest(later), pace.rest(later)], [Duration::ZERO; 2]);
    }
}
