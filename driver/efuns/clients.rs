//! The program at the other end of a connection: its screen, and GMCP.

use std::collections::BTreeSet;
use std::net::IpAddr;

use rhai::{Array, Dynamic, ImmutableString, Map};
use serde::{Deserialize, Serialize};

use super::json::to_json;
use super::privileged::require_privilege;
use super::services;
use crate::net::{Client, Display, Gmcp, Output, Transport};
use crate::script::{Host, OrThis, fail};
use crate::text::and_list;
use crate::world::{Effect, Obj};

const MOST_PACKAGES: usize = 256;
/// These steer the client itself: `Client.GUI` has Mudlet download code and run it.
const PRIVILEGED_PACKAGES: [&str; 2] = ["client", "core"];

efuns! {
    /// The player's screen as `#{ width, height, display, client }`: its size, which is 80 by 24 if
    /// not known; `"colour"`, `"plain"` or `"reader"`; and what the client calls itself, or `""`.
    fn query_screen(host, ob: OrThis) -> Map {
        let known = with_peer(host, ob.0, |peer| Client { display: peer.choice.on(&peer.client), ..peer.client.clone() });
        let client = known.unwrap_or_default();
        Ok(Map::from([
            ("width".into(), (client.width as i64).into()),
            ("height".into(), (client.height as i64).into()),
            ("display".into(), client.display.name().into()),
            ("client".into(), client.name.into()),
        ]))
    }

    /// From the end of this task, shows text on this object's connection in `"colour"`, `"plain"`, for a
    /// screen `"reader"`, or with `"auto"` as suits the client.
    fn set_display(host, display: ImmutableString) -> () {
        let Some(choice) = Display::ALL.into_iter().find(|known| display == known.name()) else {
            let known = Display::ALL.map(Display::name);
            return fail(format!("`{display}` is not a display; there are {}", and_list(&known)));
        };
        host.this().link().inspect(|link| host.world.emit(Effect::Output(*link, Output::Display(choice))));
        Ok(())
    }

    /// Whether the object's client speaks GMCP and wants a package such as `"Char.Vitals"`: it has
    /// listed that or `"Char"` with `Core.Supports`, or has given no list.
    fn wants_gmcp(host, ob: Option<Obj>, package: ImmutableString) -> bool {
        Ok(with_peer(host, ob, |peer| peer.wants(&package)).unwrap_or(false))
    }

    /// Sends a GMCP message, with `data` as JSON, and tells whether the object's client speaks GMCP.
    /// Like text, it goes when the task ends and not if it is undone. `Client` and `Core` are privileged.
    fn send_gmcp(host, ob: Option<Obj>, package: ImmutableString, data: Option<Dynamic>) -> bool {
        if !Gmcp::is_name(&package) {
            return fail(format!("{package:?} is not the name of a GMCP package, such as \"Guild.Rank\""));
        }
        let family = package.split('.').next().unwrap_or_default();
        if PRIVILEGED_PACKAGES.iter().any(|privileged| family.eq_ignore_ascii_case(privileged)) {
            require_privilege(host, "send_gmcp")?;
        }
        let link = ob.as_ref().and_then(Obj::link);
        let Some(link) = link.filter(|_| with_peer(host, ob, |peer| peer.client.gmcp) == Some(true)) else {
            return Ok(false);
        };
        let json = data.map(|data| to_json(host, data)).transpose()?.unwrap_or_default();
        if let Some(message) = Gmcp::new(&package, &json) {
            host.world.emit(Effect::Output(link, Output::Gmcp(message)));
        }
        Ok(true)
    }
}

fn with_peer<T>(host: &Host, ob: Option<Obj>, read: impl FnOnce(&Peer) -> T) -> Option<T> {
    services(host).clients.borrow().get(&ob?.link()?).map(read)
}

/// All that the game knows of the other end of a link.
#[derive(Clone, Serialize, Deserialize)]
pub struct Peer {
    pub address: IpAddr,
    pub transport: Transport,
    pub client: Client,
    pub choice: Display,
    /// It has typed a line for an `input_to`.
    pub has_answered: bool,
    /// The GMCP packages that it has listed, in lower case.
    packages: Option<BTreeSet<String>>,
}

impl Peer {
    pub fn new(address: IpAddr, transport: Transport) -> Peer {
        Peer {
            address,
            transport,
            client: Client::default(),
            choice: Display::Auto,
            has_answered: false,
            packages: None,
        }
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

    fn wants(&self, package: &str) -> bool {
        self.client.gmcp
            && self.packages.as_ref().is_none_or(|listed| {
                let package = package.to_ascii_lowercase();
                let parents = package.match_indices('.').map(|(end, _)| &package[..end]);
                parents.chain([package.as_str()]).any(|name| listed.contains(name))
            })
    }
}
