//! What a request's headers say of who sent it.

use std::net::{IpAddr, SocketAddr};

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use url::{Host, Url};

/// No host's name is longer, and a refusal quotes both headers.
const LONGEST_ORIGIN: usize = 300;

/// Requires that the request comes from the game's own page, or from no page at all. The error says why it does not.
///
/// Any site can point a name of its own at loopback, so `only_local` also refuses such names.
pub fn check_origin(request: &HeaderMap, is_tls: bool, only_local: bool) -> Result<(), String> {
    if !request.contains_key(ORIGIN) {
        return Ok(());
    }
    let text_of = |name| request.get(name)?.to_str().ok().filter(|text| text.len() <= LONGEST_ORIGIN);
    let page = text_of(ORIGIN).and_then(|text| Url::parse(text).ok()).filter(|page| page.origin().is_tuple());
    let page = page.ok_or("its Origin header names no site")?;
    // A proxy may have taken the TLS off.
    let scheme = if is_tls { "https" } else { page.scheme() };
    let own = text_of(HOST).and_then(|host| Url::parse(&format!("{scheme}://{host}")).ok());
    let own = own.ok_or("it has no Host header that can be read")?;
    let (site, host) = (page.origin().ascii_serialization(), own.authority());
    if page.scheme() != scheme {
        return Err(format!("its page is at {site}, and the game's is served over HTTPS"));
    }
    if page.origin() != own.origin() {
        let cure = if page.host() == own.host() && own.port().is_none() {
            "with no port; a proxy must pass it on whole, in nginx with `proxy_set_header Host $http_host`"
        } else {
            "so it is another site's page, or a proxy has not passed Host on"
        };
        return Err(format!("its page is at {site}, but its Host header is {host}, {cure}"));
    }
    if only_local
        && matches!(own.host(), Some(Host::Domain(name)) if name.rsplit('.').next() != Some("localhost"))
    {
        return Err(format!(
            "its page is at {site}, but net.web is on loopback, and no proxy in net.proxies sent it"
        ));
    }
    Ok(())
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
            assert_eq!(check_origin(&request, is_tls, only_local).is_ok(), is_own, "{origin} at {host}");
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
