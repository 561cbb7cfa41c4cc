//! The telnet server: lines in and text out, on a thread of its own.
//!
//! The game has at most one line of each link at a time and gets the next only after
//! [`Output::Taken`]. So lines sent ahead run in order and a flooder delays nobody.

mod hub;
mod inbox;
mod line_editor;
mod link;
mod listener;
mod screen;
mod signals;
mod telnet;
#[cfg(test)]
mod tests;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::thread::JoinHandle;

use tokio::sync::mpsc;

use crate::settings::Settings;

/// Never used twice while the driver runs.
pub type LinkId = u64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Client {
    pub width: usize,
    pub height: usize,
}

impl Default for Client {
    fn default() -> Self {
        Self { width: 80, height: 24 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// More has been learnt about the client.
    Described {
        link: LinkId,
        client: Client,
    },
    Opened {
        link: LinkId,
        address: IpAddr,
    },
    /// Must be answered with [`Output::Taken`].
    Line {
        link: LinkId,
        text: String,
    },
    /// The last event of every link, whichever side ended it.
    Closed {
        link: LinkId,
    },
    /// SIGTERM or Ctrl-C.
    Signal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    /// No newline is added.
    Text(String),
    /// The answer to a hidden prompt is not echoed.
    Prompt { text: String, hidden: bool },
    /// The game is ready for the link's next line.
    Taken,
    /// Sends the output so far, drops the waiting lines and hangs up.
    Close,
}

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("cannot listen on {address}: {cause}; set net.telnet to another address")]
    Listen { address: SocketAddr, cause: io::Error },
    #[error("cannot start the network thread: {0}")]
    Start(#[from] io::Error),
}

type Batch = Vec<(LinkId, Output)>;
type Deliver = Arc<dyn Fn(Event) + Send + Sync>;

pub struct Net {
    telnet_address: SocketAddr,
    batches: mpsc::UnboundedSender<Batch>,
    thread: JoinHandle<()>,
}

impl Net {
    /// Listens before it returns. `deliver` runs on the network thread and must not block.
    pub fn start(
        settings: &Settings,
        deliver: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Net, NetError> {
        let deliver: Deliver = Arc::new(deliver);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let _context = runtime.enter();
        let address = settings.net.telnet;
        let listener = listener::bind(address).map_err(|cause| NetError::Listen { address, cause })?;
        let telnet_address = listener.local_addr()?;
        signals::watch(&deliver)?;
        let (batches, from_game) = mpsc::unbounded_channel();
        let hub = hub::run(listener, from_game, settings.limits.clone(), deliver);
        let thread = std::thread::Builder::new().name("net".into()).spawn(move || runtime.block_on(hub))?;
        Ok(Net { telnet_address, batches, thread })
    }

    pub fn telnet_address(&self) -> SocketAddr {
        self.telnet_address
    }

    /// Never blocks. Output for a link that is gone is dropped.
    pub fn send(&self, batch: Vec<(LinkId, Output)>) {
        if !batch.is_empty() && self.batches.send(batch).is_err() {
            log::error!("output was lost: the network thread has stopped");
        }
    }

    /// Flushes every link's output for up to two seconds, then closes them all.
    pub fn finish(self) {
        drop(self.batches);
        if self.thread.join().is_err() {
            log::error!("the network thread panicked");
        }
    }
}
