//! The servers: lines in and text out, on a thread of their own.
//!
//! The game has at most one event of each link at a time and gets the next only after
//! [`Output::Taken`]. So lines sent ahead run in order and a flooder delays nobody.

mod admission;
mod arrears;
mod client;
mod courier;
mod gmcp;
pub mod http;
mod hub;
mod inbox;
mod joining;
mod line_editor;
mod link;
mod listener;
mod outputs;
mod pace;
mod proxy;
mod requester;
mod signals;
mod stream;
mod telnet;
#[cfg(test)]
mod tests;
mod tls;
mod web;

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, PoisonError};
use std::thread::JoinHandle;

use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;

pub use admission::neighbourhood;
pub use client::{Client, Display};
pub use gmcp::Gmcp;
pub use joining::join_texts;
pub use requester::{Fetched, Requester};
pub use signals::watch_signals;
#[cfg(fuzzing)]
pub use telnet::fuzzing;
pub use web::{Health, Page, own_page};

use crate::settings::Settings;
use crate::threads;

/// The sockets and the game's output are looked at after this many tasks, even if more are ready.
const TASKS_IN_A_ROUND: u32 = 1024;

/// Never used twice while the driver runs.
pub type LinkId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Transport {
    Telnet,
    Tls,
    Web,
}

/// `Described`, `Line`, `Gmcp` and `StatusWanted` must each be answered with [`Output::Taken`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    Opened {
        link: LinkId,
        address: IpAddr,
        transport: Transport,
    },
    /// More has been learnt about the client.
    Described {
        link: LinkId,
        client: Client,
    },
    Line {
        link: LinkId,
        text: String,
    },
    Gmcp {
        link: LinkId,
        message: Gmcp,
    },
    /// A list of games asks for [`Output::Status`].
    StatusWanted {
        link: LinkId,
    },
    /// The last event of every link, whichever side ended it.
    Closed {
        link: LinkId,
    },
    /// SIGTERM, SIGHUP or Ctrl-C.
    Signal,
    /// It has the token, and awaits [`Output::Response`]. Its link has no other event.
    Request {
        link: LinkId,
        address: IpAddr,
        request: Box<http::Request>,
    },
}

impl Event {
    fn link(&self) -> Option<LinkId> {
        match *self {
            Event::Opened { link, .. }
            | Event::Described { link, .. }
            | Event::Line { link, .. }
            | Event::Gmcp { link, .. }
            | Event::StatusWanted { link }
            | Event::Closed { link } => Some(link),
            Event::Signal | Event::Request { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Output {
    /// No newline is added.
    Text(String),
    /// The answer to a hidden prompt is not echoed.
    Prompt {
        text: String,
        hidden: bool,
    },
    Gmcp(Gmcp),
    /// MSSP's variables, each with its values.
    Status(Vec<(String, Vec<String>)>),
    /// How the player wants text shown from now on.
    Display(Display),
    /// The game is ready for the link's next event.
    Taken,
    /// Sends the output so far, drops the waiting lines and hangs up.
    Close,
    Response(Box<http::Response>),
}

#[derive(Debug, thiserror::Error)]
pub enum NetError {
    #[error("cannot listen on {address}: {cause}; set {setting} to another address")]
    Listen { setting: &'static str, address: SocketAddr, cause: io::Error },
    #[error(transparent)]
    Tls(#[from] tls::TlsError),
    #[error("cannot start the network thread: {0}")]
    Start(#[from] io::Error),
}

type Batch = Vec<(LinkId, Output)>;
/// Gives a batch on the network thread.
type Parcel = Box<dyn FnOnce() -> Batch + Send>;

pub struct Net {
    telnet_address: SocketAddr,
    tls_address: Option<SocketAddr>,
    web_url: String,
    pulse: web::Pulse,
    page: web::Served,
    pool: Arc<arrears::Pool>,
    batches: mpsc::UnboundedSender<(Parcel, usize)>,
    thread: JoinHandle<()>,
}

impl Net {
    /// Listens before it returns. `deliver` runs on the network thread and must not block.
    pub fn start(
        settings: &Settings,
        deliver: impl Fn(Vec<Event>) + Send + Sync + 'static,
    ) -> Result<Net, NetError> {
        let courier = courier::Courier::new(deliver);
        let (resting, posting) = (courier.clone(), courier.clone());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .event_interval(TASKS_IN_A_ROUND)
            .on_thread_park(move || resting.rest())
            .build()?;
        let _context = runtime.enter();
        runtime.spawn(threads::task(courier.clone().run()));
        signals::watch(move |event| posting.post(event))?;
        let tls = tls::acceptor(settings)?;
        let (mut hub, gate) = hub::Hub::new(settings, courier.clone())?;
        let telnet = telnet::Server::new(gate.clone(), settings);
        let telnet_address = hub.listen("net.telnet", settings.net.telnet, telnet.clone().greeter(None))?;
        let tls_address = match settings.net.tls {
            Some(address) => {
                let tls = tls.clone().ok_or(tls::TlsError::Unset)?;
                Some(hub.listen("net.tls", address, telnet.clone().greeter(Some(tls)))?)
            }
            None => None,
        };
        telnet.offer(telnet_address, tls_address);
        let (pulse, scheme) =
            (web::Pulse::new(settings.limits.time), if tls.is_some() { "https" } else { "http" });
        let page = web::Served::new(own_page().into());
        let web_address = hub.listen(
            "net.web",
            settings.net.web,
            web::greeter(gate, pulse.clone(), page.clone(), settings, tls),
        )?;
        let web_url = format!("{scheme}://{web_address}/");
        let (batches, from_game) = mpsc::unbounded_channel();
        let pool = hub.pool.clone();
        let running = hub.run(from_game);
        let thread = threads::start("net", move || {
            runtime.block_on(threads::task(running));
            courier.deliver();
        })?;
        Ok(Net { telnet_address, tls_address, web_url, pulse, page, pool, batches, thread })
    }

    pub fn telnet_address(&self) -> SocketAddr {
        self.telnet_address
    }

    pub fn tls_address(&self) -> Option<SocketAddr> {
        self.tls_address
    }

    pub fn web_url(&self) -> &str {
        &self.web_url
    }

    /// Replaces the files of the web page.
    pub fn serve_page(&self, page: Page) {
        *self.page.lock().unwrap_or_else(PoisonError::into_inner) = page;
    }

    /// A game that stops calling this is reported as stalled.
    pub fn report(&self, health: Health) {
        self.pulse.beat(health);
    }

    /// Never blocks. Output for a link that is gone is dropped.
    pub fn send(&self, mut batch: Vec<(LinkId, Output)>) {
        let bytes = self.pool.dispatch(&mut batch);
        if !batch.is_empty() {
            self.post(Box::new(|| batch), bytes);
        }
    }

    /// Like `report` and `send`. The network thread unpacks the bytes, since text costs least
    /// when one thread makes and frees it.
    pub fn send_packed(&self, bytes: Vec<u8>, unpack: fn(&[u8]) -> Option<(Batch, Health)>) {
        let (pulse, size) = (self.pulse.clone(), bytes.len());
        let open = move || {
            let Some((batch, health)) = unpack(&bytes) else {
                log::error!("output was lost: it could not be unpacked");
                return Batch::new();
            };
            pulse.beat(health);
            batch
        };
        if self.pool.dispatch_unseen(size) { self.post(Box::new(open), size) } else { self.send(open()) }
    }

    fn post(&self, parcel: Parcel, bytes: usize) {
        if self.batches.send((parcel, bytes)).is_err() {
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
