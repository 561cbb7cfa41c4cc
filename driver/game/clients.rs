//! What a client says and is told besides text: its description, GMCP and MSSP.

use std::collections::VecDeque;
use std::time::Duration;

use rhai::{Array, Dynamic, Map};
use rustc_hash::FxHashMap;

use super::Game;
use super::connections::typist;
use crate::efuns::from_json;
use crate::net::{Client, Gmcp, LinkId, Output, Transport};
use crate::script::{hooks, map_of, text_of};

/// All the text that a player gets unasked in this time leads to one `update_client`.
const UPDATE_DELAY: Duration = Duration::from_millis(250);

/// The links that speak GMCP. No other link costs a call of `update_client`.
#[derive(Default)]
pub(super) struct Watchers {
    is_stale: FxHashMap<LinkId, bool>,
    /// In order of time.
    updates: VecDeque<(Duration, LinkId)>,
}

impl Watchers {
    pub fn note_text(&mut self, link: LinkId, now: Duration) {
        if let Some(is_stale @ false) = self.is_stale.get_mut(&link) {
            *is_stale = true;
            self.updates.push_back((now + UPDATE_DELAY, link));
        }
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.updates.front().map(|(due, _)| *due)
    }

    pub fn watch(&mut self, link: LinkId) {
        self.is_stale.insert(link, false);
    }

    pub fn forget(&mut self, link: LinkId) {
        self.is_stale.remove(&link);
    }
}

impl Game {
    pub(super) fn describe_client(&mut self, link: LinkId, client: Client) {
        let has_gmcp = client.gmcp;
        if let Some(peer) = self.services.clients.borrow_mut().get_mut(&link) {
            peer.client = client;
        }
        if !has_gmcp {
            self.watchers.forget(link);
        } else if self.watchers.is_stale.insert(link, false).is_none() {
            self.update_client(link, "start");
        }
        self.turn.output.push((link, Output::Taken));
    }

    pub(super) fn take_gmcp(&mut self, link: LinkId, message: &Gmcp) {
        let package = message.package().to_ascii_lowercase();
        // A client's slip is no fault of the game's, so what is not JSON is dropped in silence.
        if let Some(data) = from_json(message.json()) {
            match package.as_str() {
                // These carry secrets, which no script may hear.
                "core.resume" => return self.resume(link, &data),
                "core.keeper" => return self.check_invitation(link, &data),
                "core.ping" => self.answer_ping(link),
                _ => {}
            }
            let clients = &self.services.clients;
            if clients.borrow_mut().get_mut(&link).is_some_and(|peer| peer.hear(&package, &data)) {
                self.update_client(link, "start");
            }
            if let Some(object) = self.world.link(link).map(|link| link.object) {
                // Like a line, it is the player's own doing, and has their rights.
                self.run(typist(&object), |host| {
                    host.calls.hook(&object, hooks::CATCH_GMCP, &mut [package.into(), data])
                });
            }
        }
        self.turn.output.push((link, Output::Taken));
    }

    fn answer_ping(&mut self, link: LinkId) {
        self.turn.output.extend(Gmcp::new("Core.Ping", "").map(|pong| (link, Output::Gmcp(pong))));
        if let Some(name) = self.world.link(link).and_then(|link| link.object.account()) {
            self.renew_session(&name);
        }
    }

    pub(super) fn tell_page(&mut self, link: LinkId, package: &str, data: serde_json::Value) {
        self.turn.output.extend(Gmcp::new(package, &data.to_string()).map(|it| (link, Output::Gmcp(it))));
    }

    pub(super) fn is_page(&self, link: LinkId) -> bool {
        self.services.clients.borrow().get(&link).is_some_and(|peer| peer.transport == Transport::Web)
    }

    /// Has the link's object tell a GMCP client what has changed. `why` is the hook's argument.
    pub(super) fn update_client(&mut self, link: LinkId, why: &'static str) {
        let Some(is_stale) = self.watchers.is_stale.get_mut(&link) else { return };
        *is_stale = false;
        if let Some(object) = self.world.link(link).map(|link| link.object) {
            self.tell_player(&object, hooks::UPDATE_CLIENT, [why.into()]);
        }
    }

    pub(super) fn update_next_client(&mut self) {
        if let Some((_, link)) = self.watchers.updates.pop_front()
            && self.watchers.is_stale.get(&link) == Some(&true)
        {
            self.update_client(link, "text");
        }
    }

    pub(super) fn send_to_client(&mut self, link: LinkId, output: Output) {
        if let Output::Display(choice) = output
            && let Some(peer) = self.services.clients.borrow_mut().get_mut(&link)
        {
            peer.choice = choice;
        }
        self.turn.output.push((link, output));
    }

    pub(super) fn close(&mut self, link: LinkId) {
        if self.is_handing_over() {
            return;
        }
        if self.watchers.is_stale.contains_key(&link) {
            let goodbye = Gmcp::new("Core.Goodbye", "\"Goodbye.\"");
            self.turn.output.extend(goodbye.map(|goodbye| (link, Output::Gmcp(goodbye))));
        }
        self.turn.output.push((link, Output::Close));
    }

    pub(super) fn send_status(&mut self, link: LinkId) {
        let answer = self.tell_master(hooks::SERVER_STATUS, []);
        let mut status = map_of([
            ("NAME", "rhaimud".into()),
            ("PLAYERS", self.world.connected_players().to_string().into()),
            ("UPTIME", self.booted_at.into()),
            ("CODEBASE", concat!("rhaimud ", env!("CARGO_PKG_VERSION")).into()),
        ]);
        status.extend(answer.and_then(Dynamic::try_cast::<Map>).unwrap_or_default());
        let variables = status.into_iter().map(|(name, value)| {
            let values = value.try_cast_result::<Array>().unwrap_or_else(|single| vec![single]);
            (name.into(), values.iter().map(|value| crate::text::printable(&text_of(value)).into()).collect())
        });
        self.turn.output.extend([(link, Output::Status(variables.collect())), (link, Output::Taken)]);
    }
}
