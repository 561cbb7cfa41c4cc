//! What is known of the other end of a link.

use std::collections::BTreeSet;
use std::net::IpAddr;

use rhai::{Array, Dynamic};
use serde::{Deserialize, Serialize};

use crate::net::{Client, Display, Gmcp, Transport};
use crate::text::Recent;

const MOST_PACKAGES: usize = 256;
/// The history is cut back to this when it has twice as much, but always keeps its last two lines.
const HISTORY_BYTES: usize = 512;

/// All that the game knows of the other end of a link.
#[derive(Clone, Serialize, Deserialize)]
pub struct Peer {
    pub address: IpAddr,
    pub transport: Transport,
    pub client: Client,
    pub choice: Display,
    /// It has typed a line for an `input_to`.
    pub has_answered: bool,
    /// The last text that it was sent.
    #[serde(skip)]
    pub recent: Recent,
    /// The GMCP packages that it has listed, in lower case.
    packages: Option<BTreeSet<String>>,
    /// Its latest commands, each with a newline.
    #[serde(skip)]
    history: String,
}

impl Peer {
    pub fn new(address: IpAddr, transport: Transport) -> Peer {
        Peer {
            address,
            transport,
            client: Client::default(),
            choice: Display::Auto,
            has_answered: false,
            recent: Recent::default(),
            packages: None,
            history: String::new(),
        }
    }

    /// Adds a line to the history, unless it is blank or the same as the last.
    pub fn note_command(&mut self, line: &str) {
        let (line, last) = (line.trim(), self.history().next_back().unwrap_or_default());
        if line.is_empty() || line == last {
            return;
        }
        if self.history.len() > 2 * HISTORY_BYTES {
            let cut = self.history.len() - HISTORY_BYTES;
            let end = self.history.as_bytes()[..cut].iter().rposition(|byte| *byte == b'\n');
            self.history.drain(..end.map_or(0, |end| end + 1));
        }
        self.history.extend([line, "\n"]);
    }

    pub(super) fn history(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.history.lines()
    }

    /// Takes a GMCP message, and says whether it was about the packages that are wanted.
    pub fn hear(&mut self, package: &str, data: &Dynamic) -> bool {
        let (Some(change), Some(list)) = (package.strip_prefix("core.supports."), data.read_lock::<Array>())
        else {
            return false;
        };
        // An entry is a name and a version: "Char.Items 1".
        let names = list.iter().filter_map(|entry| {
            let entry = entry.as_immutable_string_ref().ok()?;
            entry.split(' ').next().filter(|name| Gmcp::is_name(name)).map(str::to_ascii_lowercase)
        });
        match (change, &mut self.packages) {
            ("set", packages) => *packages = Some(names.take(MOST_PACKAGES).collect()),
            ("add", packages) => {
                let packages = packages.get_or_insert_default();
                packages.extend(names.take(MOST_PACKAGES - packages.len()));
            }
            ("remove", Some(packages)) => names.for_each(|name| _ = packages.remove(&name)),
            _ => return false,
        }
        true
    }

    pub(super) fn wants(&self, package: &str) -> bool {
        self.client.gmcp
            && self.packages.as_ref().is_none_or(|listed| {
                let package = package.to_ascii_lowercase();
                let parents = package.match_indices('.').map(|(end, _)| &package[..end]);
                parents.chain([package.as_str()]).any(|name| listed.contains(name))
            })
    }
}
