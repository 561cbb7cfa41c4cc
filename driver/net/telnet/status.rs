//! What the telnet server adds to MSSP: its ports, and the form in plain text.

use std::net::SocketAddr;

/// A crawler's first line, if it does not negotiate.
pub const PLAIN_REQUEST: &str = "MSSP-REQUEST";

type Variables = Vec<(String, Vec<String>)>;

#[derive(Clone, Copy, Default)]
pub struct Ports {
    plain: Option<u16>,
    tls: Option<u16>,
}

impl Ports {
    /// Beside a public port, one that is kept on loopback is not on offer.
    pub fn offered(plain: SocketAddr, tls: Option<SocketAddr>) -> Ports {
        let is_public = |address: &SocketAddr| !address.ip().is_loopback();
        let is_local_game = !is_public(&plain) && !tls.as_ref().is_some_and(is_public);
        let port = |address: SocketAddr| (is_local_game || is_public(&address)).then_some(address.port());
        Ports { plain: port(plain), tls: tls.and_then(port) }
    }

    /// The master's own values stand, since a proxy may have other ports.
    pub fn add_to(self, variables: &mut Variables) {
        let has = |wanted: &[&str]| variables.iter().any(|(name, _)| wanted.contains(&name.as_str()));
        let (plain, tls) =
            (self.plain.filter(|_| !has(&["PORT"])), self.tls.filter(|_| !has(&["SSL", "TLS"])));
        for (name, port) in [("PORT", plain), ("SSL", tls), ("TLS", tls)] {
            variables.extend(port.map(|port| (name.to_owned(), vec![port.to_string()])));
        }
    }
}

pub fn in_plain_text(variables: &Variables) -> String {
    let mut text = String::from("\nMSSP-REPLY-START\n");
    for (name, values) in variables {
        let fields: Vec<_> =
            std::iter::once(name).chain(values).map(|field| field.replace(char::is_control, " ")).collect();
        text.extend([&fields.join("\t"), "\n"]);
    }
    text + "MSSP-REPLY-END\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_that_is_kept_on_loopback_or_that_the_master_names_is_not_added() {
        let told = |plain: &str, mut variables: Variables| {
            Ports::offered(plain.parse().unwrap(), "0.0.0.0:4443".parse().ok()).add_to(&mut variables);
            in_plain_text(&variables).replace("MSSP-REPLY-", "")
        };
        assert_eq!(told("127.0.0.1:4000", Vec::new()), "\nSTART\nSSL\t4443\nTLS\t4443\nEND\n");
        let own = vec![("SSL".to_owned(), vec!["99\n2".to_owned(), "993".to_owned()])];
        assert_eq!(told("0.0.0.0:4000", own), "\nSTART\nSSL\t99 2\t993\nPORT\t4000\nEND\n");
    }
}
