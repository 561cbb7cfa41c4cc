//! Accepts TCP connections.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket, TcpStream};

/// Room for every player reconnecting at once after a reboot.
const BACKLOG: u32 = 1024;
const RETRY_PAUSE: Duration = Duration::from_millis(100);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // On Windows this option would let two drivers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Accepted sockets inherit this, so a player whose network vanished is noticed in the end.
    socket.set_keepalive(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

pub async fn accept(listener: TcpListener, mut greet: impl FnMut(TcpStream, IpAddr)) {
    let mut failing = false;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                failing = false;
                if let Err(error) = stream.set_nodelay(true) {
                    log::debug!("cannot set TCP_NODELAY for {peer}: {error}");
                }
                greet(stream, peer.ip().to_canonical());
            }
            Err(error) => {
                if !std::mem::replace(&mut failing, true) {
                    log::warn!("cannot accept a connection: {error}");
                }
                // Out of file descriptors, an immediate retry would spin.
                tokio::time::sleep(RETRY_PAUSE).await;
            }
        }
    }
}
