//! The web server: the page, its WebSocket, the health route, and the route to the master.

mod api;
mod headers;
mod health;
mod messages;
mod routes;
mod spans;
mod wire;

use std::borrow::Cow;
use std::collections::HashMap;
use std::convert::Infallible;
use std::io::{self, Write};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::pin::pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

pub use health::{Health, Pulse};
pub use routes::own_page;

use super::admission::{Pass, Refusal};
use super::hub::Gate;
use super::stream;
use crate::settings::{Allowance, Rate, Settings};
use crate::threads;

/// For the TLS handshake, for each request's head, and for the last response.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long a connection may go on asking for files.
const LIFETIME: Duration = Duration::from_secs(60);
const LONGEST_HEAD: usize = 32 << 10;
/// So many refusals are logged at once, and then so many in that time.
const LOGGED_REFUSALS: (NonZeroU32, Duration) = (NonZeroU32::new(10).unwrap(), Duration::from_secs(100));

/// The files of the web page, by name.
pub type Page = HashMap<String, Cow<'static, [u8]>>;
pub type Served = Arc<Mutex<Page>>;

/// What the routes share.
struct Site {
    gate: Gate,
    pulse: Pulse,
    page: Served,
    is_loopback: bool,
    is_tls: bool,
    token: Option<String>,
    started: Instant,
    requests: Mutex<Allowance>,
    refusals: Mutex<Allowance>,
}

impl Site {
    fn allows(&self, allowance: &Mutex<Allowance>, rate: Rate) -> bool {
        allowance.lock().unwrap_or_else(PoisonError::into_inner).spend(rate, self.started.elapsed()).is_ok()
    }

    fn log_refusal(&self, what: &str, address: IpAddr, why: &str) {
        if self.allows(&self.refusals, Rate::new(LOGGED_REFUSALS.0, LOGGED_REFUSALS.1)) {
            log::warn!("refused {what} from {address}: {why}");
        }
    }
}

/// A connection's pass, until a WebSocket takes it over.
type Visit = Mutex<Option<Pass>>;

type Request = hyper::Request<Incoming>;
type Response = hyper::Response<Full<Bytes>>;

/// What the listener does with each connection.
pub fn greeter(
    gate: Gate,
    pulse: Pulse,
    page: Served,
    settings: &Settings,
    tls: Option<TlsAcceptor>,
) -> impl FnMut(TcpStream, IpAddr) + Send + use<> {
    let admission = gate.admission.clone();
    let is_loopback = settings.net.web.ip().is_loopback();
    let site = Arc::new(Site {
        gate,
        pulse,
        page,
        is_loopback,
        is_tls: tls.is_some(),
        token: settings.net.token.clone(),
        started: Instant::now(),
        requests: Mutex::default(),
        refusals: Mutex::default(),
    });
    move |stream, peer| match admission.admit(peer) {
        Err(refusal) => turn_away(stream, refusal, tls.is_some()),
        Ok(pass) => {
            let greeting = answer_requests(stream, tls.clone(), site.clone(), Some(pass).into());
            tokio::spawn(threads::task(async move {
                if let Err(error) = greeting.await {
                    log::debug!("dropped a web connection from {peer}: {error}");
                }
            }));
        }
    }
}

async fn answer_requests(
    socket: TcpStream,
    tls: Option<TlsAcceptor>,
    site: Arc<Site>,
    visit: Visit,
) -> io::Result<()> {
    let stream = timeout(PATIENCE, stream::open(socket, tls)).await??;
    let answer = |request| async { Ok::<_, Infallible>(routes::answer(&site, &visit, request).await) };
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LONGEST_HEAD)
        .serve_connection(TokioIo::new(stream), service_fn(answer));
    let mut connection = pin!(connection.with_upgrades());
    let ended = match timeout(LIFETIME, &mut connection).await {
        Ok(ended) => ended,
        Err(_) => {
            connection.as_mut().graceful_shutdown();
            timeout(PATIENCE, connection).await?
        }
    };
    ended.map_err(io::Error::other)
}

/// Refusing must cost nothing, so it neither waits nor shakes hands.
fn turn_away(stream: TcpStream, refusal: Refusal, expects_tls: bool) {
    if !expects_tls && let Ok(mut stream) = stream.into_std() {
        let (words, head) = (format!("{refusal}\n"), "HTTP/1.1 503 Service Unavailable\r\nConnection: close");
        stream.write_all(format!("{head}\r\nContent-Length: {}\r\n\r\n{words}", words.len()).as_bytes()).ok();
    }
}
