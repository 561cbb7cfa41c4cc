//! Where the network's events wait. Each game has a channel of its own, so that nothing which the
//! threads of one game have still to say can reach the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossbeam_channel::{Receiver, Sender};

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

    /// What the network calls with each event.
    pub fn slot(&self) -> impl Fn(net::Event) + Send + Sync + use<> {
        let sender = self.sender.clone();
        // A send fails only once the last game is over, when no event matters.
        move |event| drop(locked(&sender).send(Event::Net(event)))
    }

    pub fn ends(&self) -> (Sender<Event>, Receiver<Event>) {
        (locked(&self.sender).clone(), self.events.clone())
    }

    pub fn events(&self) -> &Receiver<Event> {
        &self.events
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
