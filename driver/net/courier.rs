//! Takes the links' events to the game, all of one round together, and keeps the pace of the rounds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Notify;

use super::Event;
use super::pace::Pace;

pub struct Courier {
    round: Mutex<Round>,
    called: Notify,
    deliver: Box<dyn Fn(Vec<Event>) + Send + Sync>,
}

struct Round {
    events: Vec<Event>,
    pace: Pace,
}

impl Courier {
    pub fn new(deliver: impl Fn(Vec<Event>) + Send + Sync + 'static) -> Arc<Courier> {
        let round = Mutex::new(Round { events: Vec::new(), pace: Pace::new(Instant::now()) });
        Arc::new(Courier { round, called: Notify::new(), deliver: Box::new(deliver) })
    }

    pub fn post(&self, event: Event) {
        let events = &mut self.round().events;
        if events.is_empty() {
            self.called.notify_one();
        }
        events.push(event);
    }

    /// A task that is woken runs after those that are ready already, so it finds their events too.
    pub async fn run(self: Arc<Self>) {
        loop {
            self.called.notified().await;
            self.deliver();
        }
    }

    pub fn deliver(&self) {
        let events = std::mem::take(&mut self.round().events);
        if !events.is_empty() {
            self.round().pace.note(&events);
            (self.deliver)(events);
        }
    }

    /// Blocks the thread until the next round, so it is for when no task is ready.
    pub fn rest(&self) {
        let rest = self.round().pace.rest(Instant::now());
        std::thread::sleep(rest);
    }

    pub fn round_time(&self) -> Duration {
        self.round().pace.round_time()
    }

    fn round(&self) -> MutexGuard<'_, Round> {
        self.round.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
