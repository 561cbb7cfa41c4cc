//! A connection's bytes, with any TLS taken off.

use std::io;

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_rustls::TlsAcceptor;

pub trait Duplex: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Duplex for T {}

pub type Stream = Box<dyn Duplex>;

pub async fn open(socket: TcpStream, tls: Option<TlsAcceptor>) -> io::Result<Stream> {
    Ok(match tls {
        None => Box::new(socket),
        Some(tls) => Box::new(tls.accept(socket).await?),
    })
}
