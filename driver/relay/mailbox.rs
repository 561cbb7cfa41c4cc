//! Where the network's events go. Each game has a channel of its own, so that nothing which the
//! threads of one game have still to say can reach the next.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crossbeam_channel::{Receiver, Sender};

use super::of_the_network;
use super::outlet::Outlet;
use super::protocol::ToGame;
use crate::game::Event;
use crate::net;

pub struct Mailbox {
    address: Arc<Mutex<Address>>,
    events: Receiver<Event>,
}

struct Address {
    channel: Sender<Event>,
    /// It gets the events in place of the channel.
    child: Option<Outlet>,
}

impl Mailbox {
    pub fn new() -> Self {
        let (channel, events) = crossbeam_channel::unbounded();
        Self { address: Arc::new(Address { channel, child: None }.into()), events }
    }

    /// What the network calls with each round's events.
    pub fn slot(&self) -> impl Fn(Vec<net::Event>) + Send + Sync + use<> {
        let address = self.address.clone();
        move |events| match &mut *locked(&address) {
            Address { child: Some(child), .. } => child.send(&ToGame::Events(events)),
            // A send fails only once the last game is over, when no event matters.
            Address { channel, .. } => {
                events.into_iter().for_each(|event| drop(channel.send(Event::Net(event))))
            }
        }
    }

    pub fn ends(&self) -> (Sender<Event>, Receiver<Event>) {
        (locked(&self.address).channel.clone(), self.events.clone())
    }

    /// Sends a child the events that wait, and all later ones.
    pub fn forward_to(&self, mut child: Outlet) {
        let mut address = locked(&self.address);
        child.send(&ToGame::Events(of_the_network(self.events.try_iter())));
        address.child = Some(child);
    }

    /// Later events wait for the next game.
    pub fn stop_forwarding(&self) {
        if let Some(mut child) = locked(&self.address).child.take() {
            child.send(&ToGame::NoMore);
        }
    }

    /// Starts a new channel, and gives the network's events that were left in the old.
    pub fn renew(&mut self) -> Vec<net::Event> {
        let (channel, events) = crossbeam_channel::unbounded();
        locked(&self.address).channel = channel;
        of_the_network(std::mem::replace(&mut self.events, events).try_iter())
    }
}

fn locked(address: &Mutex<Address>) -> MutexGuard<'_, Address> {
    address.lock().unwrap_or_else(PoisonError::into_inner)
}
