//! Where the network's events wait. Each game has a channel of its own, so that nothing which the
//! threads of one game have still to say can reach the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossbeam_channel::{Receiver, Sender, select};

use super::of_the_network;
use crate::game::Event;
use crate::net;

pub struct Mailbox {
    sender: Arc<Mutex<Sender<Event>>>,
    events: Receiver<Event>,
}

impl Mailbox {
    pub fn new() -> Self {
        let (sender, events) = crossbeam_channel::unbounded();
        Self { sender: Arc::new(sender.into()), events }
    }

    /// What the network calls with each round's events.
    pub fn slot(&self) -> impl Fn(Vec<net::Event>) + Send + Sync + use<> {
        let sender = self.sender.clone();
        move |events| {
            let sender = locked(&sender);
            // A send fails only once the last game is over, when no event matters.
            events.into_iter().for_each(|event| drop(sender.send(Event::Net(event))));
        }
    }

    pub fn ends(&self) -> (Sender<Event>, Receiver<Event>) {
        (locked(&self.sender).clone(), self.events.clone())
    }

    /// All that has arrived, once something has, unless `has_left` is closed first.
    pub fn next_batch(&self, has_left: &Receiver<()>) -> Option<Vec<net::Event>> {
        let first = select! {
            recv(has_left) -> _ => return None,
            recv(self.events) -> first => first,
        };
        // Waits for the rest of the first one's round.
        drop(locked(&self.sender));
        Some(of_the_network(first.into_iter().chain(self.events.try_iter())))
    }

    /// Starts a new channel, and gives the network's events that were left in the old.
    pub fn renew(&mut self) -> Vec<net::Event> {
        let (sender, events) = crossbeam_channel::unbounded();
        *locked(&self.sender) = sender;
        of_the_network(std::mem::replace(&mut self.events, events).try_iter())
    }
}

fn locked(sender: &Mutex<Sender<Event>>) -> MutexGuard<'_, Sender<Event>> {
    sender.lock().unwrap_or_else(PoisonError::into_inner)
}
