//! What a request's headers say of who sent it.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::{HOST, ORIGIN};
use url::{Host, Url};

/// Whether the request comes from the game's own page, or from no page at all.
///
/// Any site can point a name of its own at loopback, so `only_local` also refuses such names.
pub fn is_own_origin(request: &HeaderMap, is_tls: bool, only_local: bool) -> bool {
    let Some(origin) = request.get(ORIGIN) else { return true };
    let matches = || {
        let origin = Url::parse(origin.to_str().ok()?).ok()?;
        // A proxy may have taken the TLS off.
        let scheme = if is_tls { "https" } else { origin.scheme() };
        let own = Url::parse(&format!("{scheme}://{}", request.get(HOST)?.to_str().ok()?)).ok()?;
        let is_local =
            !matches!(own.host()?, Host::Domain(name) if name.rsplit('.').next() != Some("localhost"));
        Some(origin.origin() == own.origin() && (is_local || !only_local))
    };
    matches() == Some(true)
}

/// The last address in `X-Forwarded-For` that is not a proxy's. The client may have made up any before it.
pub fn forwarded_client(request: &HeaderMap, is_proxy: impl Fn(IpAddr) -> bool) -> Option<IpAddr> {
    let lines = request.get_all("x-forwarded-for").iter();
    let entries = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    entries.rev().map(address_in).find(|address| !address.is_some_and(&is_proxy))?
}

fn address_in(entry: &[u8]) -> Option<IpAddr> {
    let entry = str::from_utf8(entry).ok()?.trim();
    entry.parse().or_else(|_| entry.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(lines: &[(&'static str, &str)]) -> HeaderMap {
        lines.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_the_own_page_may_connect() {
        for (origin, host, is_tls, only_local, is_own) in [
            ("http://127.0.0.1:4001", "127.0.0.1:4001", false, true, true),
            ("http://[::1]:4001", "[::1]:4001", false, true, true),
            ("http://localhost:4001", "LOCALHOST:4001", false, true, true),
            ("https://mud.example", "mud.example:443", false, false, true),
            ("https://mud.example", "mud.example", true, false, true),
            ("http://mud.example", "mud.example", true, false, false),
            ("http://mud.example:4001", "mud.example:4001", false, true, false),
            ("http://localhost.example:4001", "localhost.example:4001", false, true, false),
            ("http://localhost:8080", "localhost:4001", false, false, false),
            ("https://other.example", "mud.example", false, false, false),
            ("null", "localhost", false, false, false),
            ("file://localhost", "localhost", false, false, false),
        ] {
            let request = request(&[("origin", origin), ("host", host)]);
            assert_eq!(is_own_origin(&request, is_tls, only_local), is_own, "{origin} at {host}");
        }
    }

    #[test]
    fn the_client_is_the_last_that_is_no_proxy() {
        for (lines, client) in [
            (&["192.0.2.9, 192.0.2.1, 10.0.0.1"][..], Some("192.0.2.1")),
            (&["192.0.2.9", "[2001:db8::1]:50"], Some("2001:db8::1")),
            (&["192.0.2.9, unknown"], None),
            (&[], None),
        ] {
            let request = request(&lines.iter().map(|line| ("x-forwarded-for", *line)).collect::<Vec<_>>());
            let found = forwarded_client(&request, |address| address == IpAddr::from([10, 0, 0, 1]));
            assert_eq!(found, client.map(|client| client.parse().unwrap()), "{lines:?}");
        }
    }
}
