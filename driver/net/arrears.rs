//! The output that a link has yet to send: handed out in pieces, and bounded over all links.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{Batch, Output};
use crate::settings::{Caps, Limits};
use crate::text::unbroken_start;

/// Laying text out takes many times its size, so no more than this is laid out at once.
pub const PIECE: usize = 32 << 10;
/// The part of the driver's memory that unsent output may fill.
const SHARE_OF_MEMORY: u64 = 5;
pub const IDLE_CAPACITY: usize = 8;
/// So much is worth a write of its own.
const WRITE_WORTH: usize = 4 << 10;

/// What all links have in common.
pub struct Pool {
    size: usize,
    taken: AtomicUsize,
    takers: AtomicUsize,
    /// Sent by the game, and not yet seen by the network thread.
    in_transit: AtomicUsize,
}

impl Pool {
    pub fn new(limits: &Limits) -> Arc<Pool> {
        let wanted = (limits.memory / SHARE_OF_MEMORY).max(limits.task_memory);
        let size = wanted.min(Caps::of_host().headroom() / SHARE_OF_MEMORY).try_into().unwrap_or(usize::MAX);
        Arc::new(Pool { size, taken: 0.into(), takers: 0.into(), in_transit: 0.into() })
    }

    /// Runs on the game thread, which could otherwise fill the memory before any link had its turn.
    /// Gives the bytes for `receive`.
    pub fn dispatch(&self, batch: &mut Batch) -> usize {
        if self.is_congested() {
            for (_, output) in batch.iter_mut().filter(|(_, output)| weight(output) > PIECE) {
                log::warn!("closing a link: its output comes faster than it can be sent");
                *output = Output::Close;
            }
        }
        let bytes = batch.iter().map(|(_, output)| weight(output)).sum();
        self.in_transit.fetch_add(bytes, Relaxed);
        bytes
    }

    /// Counts a batch that is still packed, unless `dispatch` would have to look inside.
    pub fn dispatch_unseen(&self, bytes: usize) -> bool {
        let may = !self.is_congested();
        self.in_transit.fetch_add(if may { bytes } else { 0 }, Relaxed);
        may
    }

    fn is_congested(&self) -> bool {
        self.in_transit.load(Relaxed) > self.size / 2
    }

    pub fn receive(&self, bytes: usize) {
        self.in_transit.fetch_sub(bytes, Relaxed);
    }
}

pub struct Arrears {
    waiting: VecDeque<Output>,
    bytes: usize,
    /// How much of the first one's text has been handed out.
    offset: usize,
    pool: Arc<Pool>,
    claimed: usize,
}

impl Arrears {
    pub fn new(pool: Arc<Pool>) -> Arrears {
        Arrears { waiting: VecDeque::new(), bytes: 0, offset: 0, pool, claimed: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Whether it is some text and nothing else, and too little to be worth a write.
    pub fn is_slight(&self) -> bool {
        (1..WRITE_WORTH).contains(&self.bytes)
            && self.waiting.iter().all(|output| matches!(output, Output::Text(_)))
    }

    pub fn push(&mut self, mut output: Output) {
        if let Output::Text(text) | Output::Prompt { text, .. } = &mut output
            && text.len() > PIECE
        {
            text.shrink_to_fit();
        }
        self.bytes += weight(&output);
        self.waiting.push_back(output);
    }

    /// A long text comes in pieces. So does a long prompt, of which only the last is the prompt.
    pub fn pop(&mut self) -> Option<Output> {
        if let Output::Text(text) | Output::Prompt { text, .. } = self.waiting.front()?
            && text.len() - self.offset > PIECE
        {
            let piece = unbroken_start(&text[self.offset..], PIECE);
            self.offset += piece.len();
            return Some(Output::Text(piece.to_owned()));
        }
        let mut output = self.waiting.pop_front()?;
        self.bytes -= weight(&output);
        if let (Output::Text(text) | Output::Prompt { text, .. }, 1..) = (&mut output, self.offset) {
            *text = text[std::mem::take(&mut self.offset)..].to_owned();
        }
        if self.waiting.is_empty() {
            self.waiting.shrink_to(IDLE_CAPACITY);
        }
        Some(output)
    }

    /// Claims room for what waits here and in the wire. Once the pool is full, it is refused to
    /// those who have more than an equal share.
    pub fn claim(&mut self, in_wire: usize) -> bool {
        self.set_claim(self.bytes + in_wire);
        let Pool { size, taken, takers, .. } = &*self.pool;
        self.claimed == 0 || taken.load(Relaxed) <= *size || self.claimed <= size / takers.load(Relaxed)
    }

    /// Forgets all that would have been shown.
    pub fn abandon(&mut self) {
        self.waiting.retain(|output| matches!(output, Output::Taken | Output::Close));
        (self.bytes, self.offset) = (self.waiting.iter().map(weight).sum(), 0);
        self.set_claim(0);
    }

    fn set_claim(&mut self, bytes: usize) {
        if self.claimed > 0 {
            self.pool.taken.fetch_sub(self.claimed, Relaxed);
            self.pool.takers.fetch_sub(1, Relaxed);
        }
        if bytes > 0 {
            self.pool.taken.fetch_add(bytes, Relaxed);
            self.pool.takers.fetch_add(1, Relaxed);
        }
        self.claimed = bytes;
    }
}

impl Drop for Arrears {
    fn drop(&mut self) {
        self.set_claim(0);
    }
}

/// About how many bytes it holds.
pub fn weight(output: &Output) -> usize {
    size_of::<Output>()
        + match output {
            Output::Text(text) | Output::Prompt { text, .. } => text.len(),
            Output::Gmcp(message) => message.as_str().len(),
            Output::Status(variables) => {
                variables.iter().flat_map(|(_, values)| values).map(String::len).sum()
            }
            Output::Response(response) => response.body.len(),
            Output::Display(_) | Output::Taken | Output::Close => 0,
        }
}
