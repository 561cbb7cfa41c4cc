//! What one game tells the next about its links, and how the next takes them up.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::Duration;

use rhai::ImmutableString;
use serde::{Deserialize, Serialize};

use super::connections::{embody, new_login};
use super::logins::Spent;
use super::timers::Timer;
use super::{BootError, Game};
use crate::efuns::Peer;
use crate::files::Files;
use crate::net::{self, LinkId, Output};
use crate::recover::Vault;
use crate::script::{Actor, Answer, Fallible, Host, Name};
use crate::settings::Settings;
use crate::store::Contents;
use crate::world::{Link, Moment};

/// A function that the first edition's master and login already share, so it is not among the hooks of a later one.
const NOTE_LOGIN: &str = "note_login";
/// How long a link whose question has changed must be silent before it is asked the new one.
const SILENCE: Duration = Duration::from_millis(500);

/// Drivers of other versions read it, as JSON, so a field that is added needs a default.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Handover {
    passengers: Vec<Passenger>,
    logins: Spent,
    /// What the network has said since the old game stopped listening.
    pub waiting: Vec<net::Event>,
    /// Why the new driver did not boot, when the old one has to take over again.
    pub failure: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Passenger {
    link: LinkId,
    peer: Peer,
    character: Option<Character>,
    question: Option<Question>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Character {
    name: String,
    body: String,
}

/// One that the next game will not ask again.
#[derive(Clone, Serialize, Deserialize)]
struct Question {
    is_hidden: bool,
}

/// The links whose lines were typed for a question that is gone.
pub(super) type Hushed = BTreeMap<LinkId, Hush>;

pub(super) struct Hush {
    until: Duration,
    /// The new question, if it is not the usual prompt.
    prompt: String,
    has_dropped: bool,
}

impl Handover {
    pub fn links(&self) -> impl Iterator<Item = LinkId> {
        let opened = self.waiting.iter().filter_map(|event| match event {
            net::Event::Opened { link, .. } => Some(*link),
            _ => None,
        });
        self.passengers.iter().map(|passenger| passenger.link).chain(opened)
    }

    fn names(&self) -> Vec<&str> {
        self.passengers
            .iter()
            .filter_map(|passenger| Some(passenger.character.as_ref()?.name.as_str()))
            .collect()
    }
}

impl Game {
    /// As `new`, but time and the robber take nothing from those who are carried over.
    pub fn after(
        handover: &Handover,
        settings: Settings,
        files: Files,
        stored: Contents,
        now: Moment,
        seed: u64,
    ) -> Result<Self, BootError> {
        let open = |stored, settings: &_| Vault::open(stored, settings, now, &handover.names());
        Self::opening(open, settings, files, stored, now, seed)
    }

    /// Boots a game that will be thrown away, and says why if it could not take everyone in.
    pub fn rehearse(mut self, handover: &Handover) -> Result<(), String> {
        self.boot().map_err(|error| error.to_string())?;
        for Passenger { link, character, .. } in &handover.passengers {
            // One who has just been made may not be in the copy of the store.
            if let Some(character) = character.as_ref().filter(|it| self.services.rank(&it.name).is_some()) {
                self.carry_in(*link, character)
                    .map_err(|report| format!("{} could not enter the game\n{report}", character.name))?;
            }
        }
        self.rehearse_login(LinkId::MAX).map_err(|report| format!("nobody could log in\n{report}"))
    }

    /// Follows `boot`. The players enter at the moment of the boot, so that no rent or deadline comes between.
    pub fn take_over(&mut self, handover: Handover, clock: impl Fn() -> Moment) {
        let Handover { passengers, logins, waiting, failure } = handover;
        self.logins.restore(logins, self.world.now.get().steady);
        let news = match &failure {
            None => "The game has rebooted.\n",
            Some(_) => "The new driver did not boot, so the game goes on with the old one.\n",
        };
        let hushed: Vec<_> =
            passengers.into_iter().filter_map(|passenger| self.take_up(passenger, news, &failure)).collect();
        let count = self.world.players().len();
        let done =
            format!("rebooted as rhaimud {}; players carried over: {count}", env!("CARGO_PKG_VERSION"));
        self.reboot.outcome = Some(match failure {
            None => {
                self.outbox.visits.push(done.clone());
                Ok(done)
            }
            Some(why) => {
                let text =
                    format!("the new driver did not boot, so the first one runs the game again: {why}");
                self.record_fault(&text.clone().into(), None);
                self.outbox.log.push((log::Level::Error, text.clone()));
                Err(text)
            }
        });
        self.end_turn();
        let until = clock().steady + SILENCE;
        let hush = |(link, prompt)| (link, Hush { until, prompt, has_dropped: false });
        self.reboot.hushed.extend(hushed.into_iter().map(hush));
        waiting.into_iter().for_each(|event| self.handle(super::Event::Net(event), clock()));
    }

    /// The links as they stand now.
    pub(super) fn handover(&self) -> Handover {
        let clients = self.services.clients.borrow();
        let checked = self.passwords.links();
        let passenger = |link: LinkId| {
            let (Link { object, input_to, .. }, peer) = (self.world.link(link)?, clients.get(&link)?.clone());
            let character =
                object.account().map(|name| Character { name: name.into(), body: object.path.to_string() });
            // A login's first question is the one that it will be asked again.
            let question = input_to
                .filter(|_| character.is_some() || peer.has_answered)
                .map(|input_to| input_to.hidden)
                .or((checked.contains(&link) || self.reboot.hushed.contains_key(&link)).then_some(true))
                .map(|is_hidden| Question { is_hidden });
            Some(Passenger { link, peer, character, question })
        };
        Handover {
            passengers: self.world.link_ids().into_iter().filter_map(passenger).collect(),
            logins: self.logins.spent(self.world.now.get().steady),
            ..Handover::default()
        }
    }

    /// Gives the link and its new question, if what it has typed meanwhile must not be the answer.
    fn take_up(
        &mut self,
        passenger: Passenger,
        news: &str,
        failure: &Option<String>,
    ) -> Option<(LinkId, String)> {
        let Passenger { link, mut peer, character, question } = passenger;
        if peer.client.gmcp {
            self.watchers.watch(link);
        }
        let address = peer.address;
        peer.has_answered = false;
        self.services.clients.borrow_mut().insert(link, peer);
        self.turn.send(link, news);
        if question.is_some() {
            self.turn.send(link, "The question that you were answering is gone.\n");
        }
        let entered = character.as_ref().map(|character| self.carry_in(link, character));
        if let Some(Err(text)) = &entered {
            self.outbox.log.push((log::Level::Error, text.clone()));
            self.turn.send(link, "Your character could not be brought back. Please log in again.\n");
        }
        if entered != Some(Ok(())) && !self.greet(link, address) {
            return None;
        }
        let Link { object, input_to, .. } = self.world.link(link)?;
        if let Some(why) = failure.as_ref().filter(|_| self.services.is_wizard(&object)) {
            self.turn.send(link, &format!("{why}\n"));
        }
        if question.is_none() && (character.is_none() || input_to.is_none() && entered == Some(Ok(()))) {
            self.send_prompt(link);
            return None;
        }
        let prompt = self.take_unfinished_line(link);
        let hidden = question.is_some_and(|question| question.is_hidden);
        self.turn.output.push((link, Output::Prompt { text: String::new(), hidden }));
        Some((link, prompt))
    }

    fn carry_in(&mut self, id: LinkId, Character { name, body }: &Character) -> Result<(), String> {
        let name = ImmutableString::from(name);
        if self.services.rank(&name).is_none() {
            return Err(format!("there is no longer a character called {name}"));
        }
        let services = self.services.clone();
        let (player, report) = self.attempt(Actor::default(), |host| {
            embody(host, &services.recovery, &name, body, |player| {
                let link = Link { object: player.clone(), input_to: None, proven: Some(name.clone()) };
                host.world.set_link(id, Some(link));
                Ok(())
            })
        })?;
        let address = self.services.clients.borrow().get(&id).map(|peer| peer.address);
        if let Some(address) = address {
            self.run(Actor::default(), |host| note_login(host, &name, address));
        }
        self.services.reboot.arriving.replace(Some(player.clone()));
        self.arrive(&player, report.into_dynamic());
        self.services.reboot.arriving.take();
        self.update_client(id, "start");
        self.set_timer(&name, Timer::Autosave);
        Ok(())
    }

    /// Drops a line if it was typed for a question of the last game, and says whether it was.
    pub(super) fn drop_stale_line(&mut self, link: LinkId) -> bool {
        let Some(hush) = self.reboot.hushed.get_mut(&link) else { return false };
        (hush.until, hush.has_dropped) = (self.world.now.get().steady + SILENCE, true);
        self.turn.output.push((link, Output::Taken));
        true
    }

    pub(super) fn next_end_of_hush(&self) -> Option<Duration> {
        self.reboot.hushed.values().map(|hush| hush.until).min()
    }

    pub(super) fn end_hushes(&mut self) {
        let now = self.world.now.get().steady;
        let ended: Vec<_> = self.reboot.hushed.extract_if(.., |_, hush| hush.until <= now).collect();
        for (link, Hush { prompt, has_dropped, .. }) in ended {
            if has_dropped {
                self.turn.send(link, "What you typed during the reboot was dropped.\n");
            }
            self.turn.send(link, &prompt);
            self.send_prompt(link);
        }
    }
}

/// The standard master learns each player's address for its bans, and only from a login.
fn note_login(host: &Host, name: &ImmutableString, address: IpAddr) -> Fallible<()> {
    let (master, function) = (host.rights.master()?, Name::of(NOTE_LOGIN));
    if !host.programs.has_hook(&master, function) {
        return Ok(());
    }
    let login = new_login(host, address)?;
    host.calls
        .call_for(&login, &master, function, &mut [name.clone().into(), address.to_string().into()])
        .map(drop)?;
    host.life.destruct(&login)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_form_of_a_handover_is_still_read() {
        let written = r#"{
            "passengers": [{
                "link": 7,
                "peer": {
                    "address": "192.0.2.1", "transport": "Tls", "choice": "Auto", "has_answered": true, "packages": ["char"],
                    "client": { "name": "", "width": 80, "height": 24, "display": "Plain", "gmcp": true }
                },
                "character": { "name": "ann", "body": "/std/player" },
                "question": { "is_hidden": false }
            }],
            "logins": { "wrong": [[["192.0.2.1", "ann"], { "secs": 5, "nanos": 0 }]] },
            "waiting": [{ "Opened": { "link": 8, "address": "::1", "transport": "Web" } }]
        }"#;
        let handover: Handover = serde_json::from_str(written).unwrap();
        assert_eq!((handover.names(), Vec::from_iter(handover.links())), (vec!["ann"], vec![7, 8]));
    }
}
