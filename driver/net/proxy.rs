//! The PROXY protocol, versions 1 and 2, by which a TCP proxy names its client.

use std::io;
use std::net::IpAddr;

use tokio::io::{AsyncRead, AsyncReadExt};

const BINARY_SIGNATURE: &[u8; 12] = b"\r\n\r\n\0\r\nQUIT\n";
const LONGEST_TEXT: usize = 107;

/// Reads the header and not a byte more. `None` is a connection of the proxy's own.
pub async fn read_header(stream: &mut (impl AsyncRead + Unpin)) -> io::Result<Option<IpAddr>> {
    let mut start = [0; BINARY_SIGNATURE.len()];
    stream.read_exact(&mut start).await?;
    let client = if start == *BINARY_SIGNATURE {
        let (command, family) = (stream.read_u8().await?, stream.read_u8().await?);
        let mut body = vec![0; stream.read_u16().await?.into()];
        stream.read_exact(&mut body).await?;
        binary_client(command, family, &body)
    } else {
        let mut line = start.to_vec();
        while line.starts_with(b"PROXY ") && !line.ends_with(b"\r\n") && line.len() < LONGEST_TEXT {
            line.push(stream.read_u8().await?);
        }
        text_client(&line)
    };
    client.ok_or_else(|| io::Error::new(io::ErrorKind::InvalidData, "it sent no valid PROXY header"))
}

fn binary_client(command: u8, family: u8, body: &[u8]) -> Option<Option<IpAddr>> {
    match (command, family >> 4) {
        (0x21, 1) => body.first_chunk::<4>().map(|source| Some((*source).into())),
        (0x21, 2) => body.first_chunk::<16>().map(|source| Some((*source).into())),
        (0x20 | 0x21, _) => Some(None),
        _ => None,
    }
}

fn text_client(line: &[u8]) -> Option<Option<IpAddr>> {
    let mut words = str::from_utf8(line).ok()?.strip_prefix("PROXY ")?.strip_suffix("\r\n")?.split(' ');
    match words.next()? {
        "TCP4" | "TCP6" => words.next()?.parse().ok().map(Some),
        "UNKNOWN" => Some(None),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_header_is_read_and_what_follows_is_left() {
        let binary = |rest: &[u8]| [BINARY_SIGNATURE, rest].concat();
        let cases = [
            (b"PROXY TCP4 192.0.2.1 192.0.2.2 5 4000\r\n".to_vec(), Some("192.0.2.1")),
            (b"PROXY TCP6 2001:db8::1 ::1 5 4000\r\n".to_vec(), Some("2001:db8::1")),
            (b"PROXY UNKNOWN\r\n".to_vec(), None),
            (binary(b"\x21\x11\0\x0f\xc0\0\x02\x01\xc0\0\x02\x02\0\x05\x0f\xa0\x04\0\0"), Some("192.0.2.1")),
            (binary(b"\x20\0\0\0"), None),
        ];
        for (header, client) in cases {
            let bytes = [&header[..], b"ann\n"].concat();
            let mut stream = &bytes[..];
            assert_eq!(read_header(&mut stream).await.unwrap(), client.map(|it| it.parse().unwrap()));
            assert_eq!(stream, b"ann\n");
        }
        let endless = format!("PROXY {}\r\n", "x".repeat(200)).into_bytes();
        for bad in [b"ann\r\nopen sesame\r\n".to_vec(), endless, binary(b"\x21\x11\0\x01x")] {
            assert_eq!(read_header(&mut &bad[..]).await.unwrap_err().kind(), io::ErrorKind::InvalidData);
        }
    }
}
