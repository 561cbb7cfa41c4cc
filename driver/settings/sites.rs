//! The hosts to which scripts may send requests.

use url::{Host, Url};

/// An entry with no port stands for the usual port of HTTP and of HTTPS.
#[derive(Clone, Debug, Default)]
pub struct Sites(Vec<(Host, Option<u16>)>);

impl Sites {
    /// Takes a TOML array, or the same with only commas.
    pub(super) fn parse(text: &str) -> Result<Sites, String> {
        let list = if text.contains(['"', '\'']) || text == "[]" {
            text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(text)
        } else {
            text
        };
        let words = list.split([',', ' ', '"', '\'']).filter(|word| !word.is_empty());
        let sites = words.map(site).collect::<Option<_>>().map(Sites);
        sites.ok_or_else(|| {
            "expected hosts with no scheme, path or *, such as chat.example, 127.0.0.1:8065".into()
        })
    }

    /// The error says why no request may go there. It leaves out the path, which may be a secret.
    pub fn check(&self, url: &Url) -> Result<(), String> {
        let Some(host) = url.host().filter(|_| matches!(url.scheme(), "http" | "https")) else {
            return Err("an address must begin with http:// or https://".to_owned());
        };
        if !url.username().is_empty() || url.password().is_some() {
            return Err("an address may hold no name or password; send them in a header".to_owned());
        }
        let is_port = |port: Option<u16>| port == url.port() || port == url.port_or_known_default();
        if self.0.iter().any(|(listed, port)| *listed == host && is_port(*port)) {
            Ok(())
        } else {
            Err(format!("{} is not in the setting http.hosts", url.authority()))
        }
    }
}

fn site(word: &str) -> Option<(Host, Option<u16>)> {
    let (host, port) = match word.rsplit_once(':').filter(|_| !word.ends_with(']')) {
        Some((host, port)) => (host, Some(port.parse().ok()?)),
        None => (word, None),
    };
    Some((Host::parse(host).ok().filter(|_| !host.contains('*'))?, port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_listed_host_and_port_will_do() {
        let sites =
            Sites::parse(r#"["Chat.Example", "127.0.0.1:8065", "[::1]", "safe.example:443"]"#).unwrap();
        for (url, is_allowed) in [
            ("https://chat.example/hook", true),
            ("http://CHAT.example:80/", true),
            ("http://127.0.0.1:8065/", true),
            ("http://[::1]/", true),
            ("https://safe.example/", true),
            ("http://safe.example/", false),
            ("https://chat.example:8443/", false),
            ("http://127.0.0.1/", false),
            ("https://sub.chat.example/", false),
            ("https://chat.example.other.example/", false),
            ("https://chat.example@other.example/", false),
            ("https://ann:secret@chat.example/", false),
            ("ftp://chat.example/", false),
        ] {
            assert_eq!(sites.check(&url.parse().unwrap()).is_ok(), is_allowed, "{url}");
        }
        for text in ["https://chat.example", "chat.example/hook", "*.example", "chat.example:http", "::1"] {
            assert!(Sites::parse(text).is_err(), "{text}");
        }
    }
}
