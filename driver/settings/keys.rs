//! The table of settings. Adding one takes one entry.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use ipnet::IpNet;

use super::sites::Sites;
use super::values::{
    address, address_or_off, boolean, bytes, duration, file, folder, interval_or_off, mode, networks,
    percent, positive_duration, rate, token, whole,
};
use super::{Mode, Rate, SettingsError};
use crate::text;

/// A setting as it is shown to people.
#[derive(Clone, Copy, Debug)]
pub struct Key {
    pub name: &'static str,
    pub default: &'static str,
    pub doc: &'static str,
}

impl Key {
    /// The default as `rhaimud.toml` would have it.
    pub fn toml_default(&self) -> String {
        let is_bare = self.default.parse::<i64>().is_ok() || self.default.parse::<bool>().is_ok();
        if is_bare { self.default.to_owned() } else { toml::Value::from(self.default).to_string() }
    }
}

macro_rules! settings {
    ($($group:ident: $Group:ident {
        $(#[doc = $doc:literal] $field:ident: $Type:ty = $default:literal, $parse:expr;)*
    })*) => {
        #[derive(Clone, Debug, Default)]
        pub struct Settings {
            $(pub $group: $Group,)*
            /// The keys that have been set, with their values as they were given.
            pub given: BTreeMap<String, String>,
        }

        $(
            #[derive(Clone, Debug)]
            pub struct $Group {
                $(#[doc = $doc] pub $field: $Type,)*
            }

            impl Default for $Group {
                fn default() -> Self {
                    Self { $($field: $parse($default).expect("every default is valid"),)* }
                }
            }
        )*

        pub const KEYS: &[Key] = &[$($(Key {
            name: concat!(stringify!($group), ".", stringify!($field)),
            default: $default,
            doc: $doc.trim_ascii(),
        },)*)*];

        impl Settings {
            /// Changes one setting, or nothing if the key or value is refused.
            pub fn set(&mut self, key: &str, value: &str) -> Result<(), SettingsError> {
                match key.split_once('.') {
                    $($(Some((stringify!($group), stringify!($field))) => {
                        self.$group.$field = $parse(value.trim()).map_err(|reason| {
                            SettingsError::BadValue {
                                key: concat!(stringify!($group), ".", stringify!($field)),
                                value: value.to_owned(),
                                reason,
                            }
                        })?;
                    })*)*
                    _ => return Err(unknown_key(key)),
                }
                self.given.insert(key.to_owned(), value.trim().to_owned());
                Ok(())
            }
        }
    };
}

settings! {
    net: Net {
        /// The IP address and port where telnet clients connect; port 0 picks a free one.
        telnet: SocketAddr = "127.0.0.1:4000", address;
        /// The IP address and port for telnet over TLS, or "off".
        tls: Option<SocketAddr> = "off", address_or_off;
        /// The PEM file with the certificate and its chain, for TLS.
        certificate: Option<PathBuf> = "", file;
        /// The PEM file with the certificate's private key.
        key: Option<PathBuf> = "", file;
        /// The addresses or networks of the proxies that are believed about a client's address, as an array or with commas between.
        proxies: Vec<IpNet> = "", networks;
        /// Whether those proxies begin each telnet connection with a PROXY protocol header.
        proxy_protocol: bool = "false", boolean;
        /// Where the web page is served: over HTTPS if there is a certificate.
        web: SocketAddr = "127.0.0.1:4001", address;
        /// The secret with which other programs reach the master, at /api/ of the web server; with none, they cannot.
        token: Option<String> = "", token;
    }
    limits: Limits {
        /// The driver's memory use at which armageddon begins, unless the host allows less.
        memory: u64 = "2GiB", bytes;
        /// The memory that one task may allocate.
        task_memory: u64 = "64MiB", bytes;
        /// The script operations that one task may run.
        steps: u64 = "5000000", whole(1..=i64::MAX);
        /// How long one task may run.
        time: Duration = "500ms", positive_duration;
        /// How deeply script calls may nest.
        depth: usize = "200", whole(1..=i64::MAX);
        /// The alarms that one object may have waiting.
        alarms: usize = "512", whole(1..=i64::MAX);
        /// The longest line that a player may send.
        line: usize = "4KiB", bytes;
        /// The unsent output with which a link that has stopped reading is closed.
        unsent: usize = "1MiB", bytes;
        /// The longest GMCP message or WebSocket frame that a client may send.
        frame: usize = "64KiB", bytes;
        /// The connections that may be open at once.
        connections: usize = "16384", whole(1..=i64::MAX);
        /// The connections that one address may have open at once.
        address_connections: usize = "256", whole(1..=i64::MAX);
        /// The connections that may have their output compressed at once.
        compressed: usize = "512", whole(0..=1_000_000);
        /// How fast one address may open connections, or "off".
        arrivals: Rate = "1200/1m", rate;
        /// How fast one connection's commands are taken, or "off"; the rest wait.
        commands: Rate = "200/5s", rate;
        /// How long a connection may take to log in; 0 or "off" is for ever.
        login_time: Duration = "5m", interval_or_off;
        /// How long after losing its link a browser may take its character up again with no password; 0 or "off" is never.
        resume_time: Duration = "12h", interval_or_off;
        /// How fast one address may have passwords checked, right or wrong, or "off".
        password_attempts: Rate = "600/10m", rate;
        /// How fast one address may get one character's password wrong, or "off".
        wrong_passwords: Rate = "10/10m", rate;
        /// How fast one address may make characters, or "off".
        new_characters: Rate = "200/1h", rate;
    }
    economy: Economy {
        /// The resources in the whole game; in a permanent game the default is 1,000 times as much.
        constant: i64 = "1000000", whole(1..=1_000_000_000_000_000);
        /// The percentage of free resources below which they count as low.
        low: i64 = "10", percent;
        /// Whether the robber takes items back when resources are low.
        robber: bool = "true", boolean;
        /// The percentage of free resources at which the robber stops.
        robber_target: i64 = "30", percent;
        /// Whether items wear faster as free resources run out.
        deterioration: bool = "true", boolean;
        /// How many times faster items wear when no resources are free.
        wear: i64 = "4", whole(1..=1_000_000);
        /// How long an item lies about before it counts as abandoned.
        abandoned: Duration = "30m", positive_duration;
        /// Rent in the least coin for each 100 resources and hour.
        rent: i64 = "1", whole(0..=1_000_000);
    }
    recover: Recover {
        /// "classic", or "permanent" for a game that keeps every thing, wherever and however long its owner is away.
        mode: Mode = "classic", mode;
        /// Confirms that a game which was permanent may become classic, though that erases things.
        leave_permanent: bool = "false", boolean;
        /// The most that a permanent game stores of one thing's variables.
        state_bytes: usize = "4096", bytes;
        /// How long items stay recoverable.
        window: Duration = "2h", duration;
        /// Whether items are recovered everywhere, not only in start locations.
        anywhere: bool = "false", boolean;
        /// The longest that any stored item is kept.
        maximum: Duration = "90d", positive_duration;
        /// How often players are saved; 0 or "off" turns it off.
        autosave: Duration = "5m", interval_or_off;
        /// How long a player who lost the link stays in the game.
        link_dead: Duration = "2h", duration;
        /// The longest auto-load string of an item.
        auto_load_bytes: usize = "4096", bytes;
        /// The notice that players get when memory passes its limit.
        armageddon: Duration = "10m", duration;
    }
    http: Http {
        /// The hosts to which scripts may send requests, each with its port if that is not the usual one, as an array or with commas between.
        hosts: Sites = "", Sites::parse;
        /// How long a request may take, with its redirects and its wait behind others to the same host.
        time: Duration = "10s", positive_duration;
        /// The largest request that a script may send, and the largest answer that it may get or give.
        size: usize = "256KiB", bytes;
        /// How fast all scripts together may send requests, or "off".
        rate: Rate = "60/1m", rate;
        /// A PEM file with the certificates that HTTPS is to trust, in place of Mozilla's list.
        authorities: Option<PathBuf> = "", file;
    }
    backup: Backup {
        /// How often the running game writes a backup; 0 or "off" is never.
        every: Duration = "off", interval_or_off;
        /// How many of those backups are kept.
        keep: usize = "7", whole(1..=1_000_000);
        /// Where they are written, from the game folder.
        folder: PathBuf = "backups", folder;
    }
}

fn unknown_key(key: &str) -> SettingsError {
    let names = || KEYS.iter().map(|known| known.name);
    // The right name under a wrong or missing group is far by spelling.
    let field = key.rsplit('.').next();
    let misplaced = names().find(|name| name.rsplit('.').next() == field);
    SettingsError::UnknownKey {
        key: key.to_owned(),
        nearest: misplaced.or_else(|| text::nearest(key, names())),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refusal(key: &str, value: &str) -> String {
        Settings::default().set(key, value).unwrap_err().to_string()
    }

    #[test]
    fn every_listed_key_takes_its_default() {
        let mut settings = Settings::default();
        for key in KEYS {
            settings.set(key.name, key.default).unwrap();
            assert!(key.doc.ends_with('.'), "{key:?}");
        }
        assert_eq!(settings.limits.memory, 2 << 30);
        assert_eq!(settings.recover.maximum, Duration::from_secs(90 * 86_400));
    }

    #[test]
    fn an_unknown_key_names_the_nearest() {
        assert_eq!(
            refusal("recover.windw", "1h"),
            "unknown setting `recover.windw`; did you mean `recover.window`?"
        );
        assert!(refusal("telnet", "").ends_with("`net.telnet`?"));
        assert_eq!(refusal("a\nb", ""), "unknown setting `a\\nb`");
    }

    #[test]
    fn senseless_values_are_refused_in_one_line() {
        for (key, value) in [
            ("net.telnet", "4000"),
            ("net.proxies", "10.0.0.1, example.org"),
            ("net.token", "secret"),
            ("http.hosts", "https://chat.example/hook"),
            ("limits.commands", "20"),
            ("limits.commands", "0/1s"),
            ("limits.commands", "5/0s"),
            ("limits.steps", "0"),
            ("limits.steps", "1\n2"),
            ("limits.memory", "-1"),
            ("limits.memory", "99999999999999999999999EiB"),
            ("limits.line", "0KiB"),
            ("limits.time", "0s"),
            ("economy.constant", "1000000000000001"),
            ("economy.low", "101"),
            ("economy.rent", "-1"),
            ("economy.robber", "maybe"),
            ("recover.window", "101years"),
            ("recover.window", "5"),
            ("recover.window", "18446744073709551615s 1000ms"),
        ] {
            let message = refusal(key, value);
            assert!(message.starts_with(key), "{message}");
            assert!(!message.contains('\n'), "{message}");
        }
    }

    #[test]
    fn autosave_can_be_turned_off() {
        for value in ["0", "0s", "off", "false"] {
            let mut settings = Settings::default();
            settings.set("recover.autosave", value).unwrap();
            assert!(settings.recover.autosave.is_zero());
        }
    }
}
