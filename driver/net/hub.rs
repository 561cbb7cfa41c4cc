//! Runs the listeners and a task for each link, and routes the game's output to it.

use std::future::poll_fn;
use std::io;
use std::net::{IpAddr, SocketAddr};
use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use rustc_hash::FxHashMap;
use tokio::net::TcpStream;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::sync::oneshot;
use tokio::task::JoinSet;

use super::admission::{Admission, Pass};
use super::arrears::{Arrears, Pool};
use super::courier::Courier;
use super::http::{Request, Response};
use super::inbox::Inbox;
use super::link::{self, Wire};
use super::{Event, LinkId, NetError, Output, Parcel, Transport, listener, outputs};
use crate::settings::{Limits, Settings};
use crate::threads;

const FINISH_TIME: Duration = Duration::from_secs(2);

/// Makes a link's task, which ends by giving its id.
type Arrival = Box<dyn FnOnce(LinkId, outputs::Receiver) -> Serving + Send>;
type Serving = Pin<Box<dyn Future<Output = LinkId> + Send>>;

pub struct Hub {
    listeners: JoinSet<()>,
    arrivals: UnboundedReceiver<Arrival>,
    pub pool: Arc<Pool>,
}

/// The way into the game, for a server of any protocol.
#[derive(Clone)]
pub struct Gate {
    pub admission: Arc<Admission>,
    pub limits: Arc<Limits>,
    courier: Arc<Courier>,
    pool: Arc<Pool>,
    arrived: UnboundedSender<Arrival>,
}

impl Gate {
    /// Makes the connection a link of the game. It keeps its pass for as long as it lasts.
    pub fn serve(&self, wire: impl Wire, pass: Pass, transport: Transport) {
        let (courier, limits) = (self.courier.clone(), self.limits.clone());
        let arrears = Arrears::new(self.pool.clone());
        // Boxed, or the task would hold room for it several times over.
        let wire = Box::new(wire);
        let arrival: Arrival = Box::new(move |id, outputs| {
            Box::pin(async move {
                let inbox = Inbox::open(id, pass.address(), transport, limits.commands, courier);
                link::serve(wire, inbox, outputs, arrears, limits.unsent).await;
                drop(pass);
                id
            })
        });
        // This fails only once the game is over, and then dropping the connection is right.
        self.arrived.send(arrival).ok();
    }

    /// Puts a request to the game. It has a link's id for as long as its answer is awaited.
    pub fn ask(&self, address: IpAddr, request: Request) -> oneshot::Receiver<Response> {
        let (courier, (mut asker, answer)) = (self.courier.clone(), oneshot::channel());
        let arrival: Arrival = Box::new(move |link, mut outputs| {
            Box::pin(async move {
                courier.post(Event::Request { link, address, request: request.into() });
                let output = poll_fn(|context| match asker.poll_closed(context).is_ready() {
                    true => None.into(),
                    false => outputs.poll_recv(context),
                });
                // Anything else is word that the disk has failed.
                if let Some(Output::Response(response)) = output.await {
                    asker.send(*response).ok();
                }
                link
            })
        });
        self.arrived.send(arrival).ok();
        answer
    }
}

impl Hub {
    pub fn new(settings: &Settings, courier: Arc<Courier>) -> io::Result<(Hub, Gate)> {
        let (arrived, arrivals) = mpsc::unbounded_channel();
        let (admission, limits) = (Admission::new(settings)?, Arc::new(settings.limits.clone()));
        let pool = Pool::new(&limits);
        Ok((
            Hub { listeners: JoinSet::new(), arrivals, pool: pool.clone() },
            Gate { admission, limits, courier, pool, arrived },
        ))
    }

    /// Hands each connection to `greet`, which must not block. Gives the address with its real port.
    pub fn listen(
        &mut self,
        setting: &'static str,
        address: SocketAddr,
        greet: impl FnMut(TcpStream, IpAddr) + Send + 'static,
    ) -> Result<SocketAddr, NetError> {
        let listener =
            listener::bind(address).map_err(|cause| NetError::Listen { setting, address, cause })?;
        let address = listener.local_addr()?;
        self.listeners.spawn(threads::task(listener::accept(listener, greet)));
        Ok(address)
    }

    /// Runs until the game drops its end of `batches`.
    pub async fn run(mut self, mut batches: UnboundedReceiver<(Parcel, usize)>) {
        let mut links: FxHashMap<LinkId, outputs::Sender> = FxHashMap::default();
        let mut tasks = JoinSet::new();
        let mut last_id = 0;
        loop {
            tokio::select! {
                batch = batches.recv() => {
                    let Some((parcel, bytes)) = batch else { break };
                    self.pool.receive(bytes);
                    // No link runs during this loop, so each finds its whole share when it wakes.
                    for (id, output) in parcel() {
                        if let Some(link) = links.get(&id) {
                            link.send(output);
                        }
                    }
                }
                Some(arrival) = self.arrivals.recv() => {
                    last_id += 1;
                    let (sender, outputs) = outputs::channel();
                    links.insert(last_id, sender);
                    tasks.spawn(arrival(last_id, outputs));
                }
                Some(ended) = tasks.join_next() => match ended {
                    Ok(id) => drop(links.remove(&id)),
                    Err(error) => log::error!("a link failed: {error}"),
                },
            }
        }
        self.listeners.abort_all();
        drop(links);
        let flushing = async { while tasks.join_next().await.is_some() {} };
        if tokio::time::timeout(FINISH_TIME, flushing).await.is_err() {
            tasks.shutdown().await;
        }
    }
}
