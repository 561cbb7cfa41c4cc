//! The game's output on its way from the hub to one link.
//!
//! Tokio's channel would do, but takes over 2 KiB for each link and cycles through all of it.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use super::Output;
use super::arrears::IDLE_CAPACITY;

pub struct Sender(Arc<Mutex<Queue>>);
pub struct Receiver(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    outputs: VecDeque<Output>,
    waker: Option<Waker>,
    /// One of the ends has been dropped.
    is_closed: bool,
}

pub fn channel() -> (Sender, Receiver) {
    let queue = Arc::<Mutex<Queue>>::default();
    (Sender(queue.clone()), Receiver(queue))
}

impl Sender {
    pub fn send(&self, output: Output) {
        let mut queue = locked(&self.0);
        if !queue.is_closed {
            queue.outputs.push_back(output);
            queue.waker.take().into_iter().for_each(Waker::wake);
        }
    }
}

impl Receiver {
    /// Gives `None` once the sender is gone and nothing is left.
    pub fn poll_recv(&mut self, context: &mut Context) -> Poll<Option<Output>> {
        let mut queue = locked(&self.0);
        let next = queue.outputs.pop_front();
        if next.is_some() || queue.is_closed {
            return Poll::Ready(next);
        }
        queue.outputs.shrink_to(IDLE_CAPACITY);
        queue.waker.get_or_insert_with(|| context.waker().clone()).clone_from(context.waker());
        Poll::Pending
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        let mut queue = locked(&self.0);
        queue.is_closed = true;
        queue.waker.take().into_iter().for_each(Waker::wake);
    }
}

impl Drop for Receiver {
    fn drop(&mut self) {
        *locked(&self.0) = Queue { is_closed: true, ..Queue::default() };
    }
}

fn locked(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}
