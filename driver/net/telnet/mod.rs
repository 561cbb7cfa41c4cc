//! The telnet server, plain or over TLS.

mod charset;
mod codes;
mod framing;
#[cfg(fuzzing)]
pub mod fuzzing;
mod negotiation;
mod outgoing;
mod protocol;
mod screen;
mod status;
mod terminal;
#[cfg(test)]
mod tests;
mod wire;

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use super::admission::{Pass, Refusal};
use super::hub::Gate;
use super::{Transport, proxy};
use crate::settings::Settings;
use crate::threads;
use status::Ports;
use wire::TelnetWire;

/// For a proxy's header and the TLS handshake together.
const HANDSHAKE_TIME: Duration = Duration::from_secs(20);

pub struct Server {
    gate: Gate,
    proxy_protocol: bool,
    compressors: Arc<Semaphore>,
    ports: OnceLock<Ports>,
}

impl Server {
    pub fn new(gate: Gate, settings: &Settings) -> Arc<Server> {
        let compressors = Arc::new(Semaphore::new(settings.limits.compressed));
        Arc::new(Server {
            gate,
            proxy_protocol: settings.net.proxy_protocol,
            compressors,
            ports: OnceLock::new(),
        })
    }

    /// Says where it has come to listen, for MSSP.
    pub fn offer(&self, plain: SocketAddr, tls: Option<SocketAddr>) {
        self.ports.get_or_init(|| Ports::offered(plain, tls));
    }

    /// What a listener does with each connection.
    pub fn greeter(self: Arc<Self>, tls: Option<TlsAcceptor>) -> impl FnMut(TcpStream, IpAddr) + Send {
        move |stream, peer| match self.gate.admission.admit(peer) {
            Err(refusal) => turn_away(stream, refusal, tls.is_some()),
            Ok(pass) => {
                let greeting = timeout(HANDSHAKE_TIME, self.clone().greet(stream, pass, tls.clone()));
                tokio::spawn(threads::task(async move {
                    if let Err(error) = greeting.await.unwrap_or_else(|late| Err(late.into())) {
                        log::debug!("dropped a connection from {peer}: {error}");
                    }
                }));
            }
        }
    }

    async fn greet(
        self: Arc<Self>,
        mut stream: TcpStream,
        mut pass: Pass,
        tls: Option<TlsAcceptor>,
    ) -> io::Result<()> {
        if self.proxy_protocol
            && self.gate.admission.is_proxy(pass.address())
            && let Some(client) = proxy::read_header(&mut stream).await?
            && let Err(refusal) = pass.forwarded_for(client)
        {
            turn_away(stream, refusal, tls.is_some());
            return Ok(());
        }
        let (gate, compressors) = (&self.gate, self.compressors.clone());
        let ports = self.ports.get().copied().unwrap_or_default();
        let transport = if tls.is_some() { Transport::Tls } else { Transport::Telnet };
        let stream = super::stream::open(stream, tls).await?;
        gate.serve(TelnetWire::new(stream, &gate.limits, compressors, ports), pass, transport);
        Ok(())
    }
}

/// Refusing must cost nothing, so it neither waits nor shakes hands.
fn turn_away(stream: TcpStream, refusal: Refusal, expects_tls: bool) {
    if !expects_tls && let Ok(mut stream) = stream.into_std() {
        stream.write_all(format!("{refusal}\r\n").as_bytes()).ok();
    }
}
