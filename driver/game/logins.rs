//! The limits on logging in, and keeping what is typed there out of the log.

use std::collections::VecDeque;
use std::net::IpAddr;
use std::time::Duration;

use rhai::ImmutableString;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Game;
use crate::access;
use crate::net::{LinkId, neighbourhood};
use crate::script::{Actor, hooks};
use crate::settings::{Allowances, Limits};
use crate::world::Purpose;

/// Changing a password takes three answers, and a slip or two.
const SECRETS_KEPT: usize = 8;

pub(super) struct Logins {
    /// In order of time. Those who have logged in are passed over when their time comes.
    deadlines: VecDeque<(Duration, LinkId)>,
    attempts: Allowances<IpAddr>,
    wrong: Allowances<(IpAddr, ImmutableString)>,
    new_characters: Allowances<IpAddr>,
    /// Each link's hidden answers since its last open one.
    secrets: FxHashMap<LinkId, VecDeque<String>>,
    /// The links that have shown the secret of the keeper's link.
    pub invited: Vec<LinkId>,
    /// The last link to have shown a good token, and whose that is.
    pub resumed: Option<(LinkId, ImmutableString)>,
}

/// What has been used of the limits, each as the time from now until it is whole again or runs out.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Spent {
    deadlines: Vec<(Duration, LinkId)>,
    attempts: Vec<(IpAddr, Duration)>,
    wrong: Vec<((IpAddr, String), Duration)>,
    new_characters: Vec<(IpAddr, Duration)>,
    invited: Vec<LinkId>,
}

impl Logins {
    pub fn new(limits: &Limits) -> Self {
        Self {
            deadlines: VecDeque::new(),
            attempts: Allowances::new(limits.password_attempts),
            wrong: Allowances::new(limits.wrong_passwords),
            new_characters: Allowances::new(limits.new_characters),
            secrets: FxHashMap::default(),
            invited: Vec::new(),
            resumed: None,
        }
    }

    pub fn spent(&self, now: Duration) -> Spent {
        Spent {
            deadlines: self.deadlines.iter().map(|(due, link)| (due.saturating_sub(now), *link)).collect(),
            attempts: self.attempts.owed(now).collect(),
            wrong: self
                .wrong
                .owed(now)
                .map(|((address, name), owed)| ((address, name.into()), owed))
                .collect(),
            new_characters: self.new_characters.owed(now).collect(),
            invited: self.invited.clone(),
        }
    }

    pub fn restore(&mut self, spent: Spent, now: Duration) {
        self.deadlines.extend(spent.deadlines.into_iter().map(|(left, link)| (now + left, link)));
        self.attempts.owe(spent.attempts, now);
        self.wrong
            .owe(spent.wrong.into_iter().map(|((address, name), owed)| ((address, name.into()), owed)), now);
        self.new_characters.owe(spent.new_characters, now);
        self.invited = spent.invited;
    }

    pub fn next_due(&self) -> Option<Duration> {
        self.deadlines.front().map(|(due, _)| *due)
    }

    /// Counts a password as wrong until `forgive`, so that guesses made at once gain nothing.
    /// The error names the limit that was passed.
    pub fn charge(
        &mut self,
        address: IpAddr,
        name: &ImmutableString,
        purpose: &Purpose,
        now: Duration,
    ) -> Result<(), &'static str> {
        let address = neighbourhood(address);
        self.attempts.spend(address, now).or(Err("password_attempts"))?;
        match purpose {
            Purpose::Create => self.new_characters.spend(address, now).or(Err("new_characters")),
            _ => self.wrong.spend((address, name.clone()), now).or(Err("wrong_passwords")),
        }
    }

    pub fn forgive(&mut self, address: IpAddr, name: &ImmutableString) {
        self.wrong.refund(&(neighbourhood(address), name.clone()));
    }

    pub fn note_line(&mut self, link: LinkId, line: &str, is_hidden: bool) {
        if !is_hidden {
            self.forget(link);
        } else if access::check_password(line).is_ok() {
            let secrets = self.secrets.entry(link).or_default();
            secrets.push_front(line.to_owned());
            secrets.truncate(SECRETS_KEPT);
        }
    }

    pub fn forget(&mut self, link: LinkId) {
        self.secrets.remove(&link);
    }

    /// A script's error may quote the password that it was handling, bare or as a literal.
    pub fn redact(&self, link: LinkId, mut text: String) -> String {
        for secret in self.secrets.get(&link).into_iter().flatten() {
            text = text.replace(&format!("{secret:?}"), "\"(hidden)\"").replace(secret, "(hidden)");
        }
        text
    }
}

impl Game {
    pub(super) fn start_login_time(&mut self, link: LinkId) {
        let time = self.settings().limits.login_time;
        if !time.is_zero() {
            self.logins.deadlines.push_back((self.world.now.get().steady + time, link));
        }
    }

    pub(super) fn end_login_time(&mut self) {
        if let Some((_, id)) = self.logins.deadlines.pop_front()
            && self.world.link(id).is_some_and(|link| link.object.account().is_none())
        {
            self.turn_away(id, "login_time");
        }
    }

    /// Says which limit was passed, and hangs up on anyone who is not yet playing.
    pub(super) fn turn_away(&mut self, id: LinkId, limit: &'static str) {
        self.note_visit(id, format_args!("passed limits.{limit}"));
        self.send_masters_words(id, hooks::LIMIT_REACHED, [limit.into()], "Please try again later.\n");
        if let Some(login) = self.world.link(id).map(|link| link.object).filter(|ob| ob.account().is_none()) {
            self.world.close_link(id);
            self.settle();
            self.run(Actor::default(), |host| host.life.destruct(&login));
        }
    }

    /// Logs what the link's address did. `deed` must hold nothing as it was typed.
    pub(super) fn note_visit(&mut self, link: LinkId, deed: std::fmt::Arguments) {
        if let Some(peer) = self.services.clients.borrow().get(&link) {
            self.outbox.visits.push(format!("{} {deed}", peer.address));
        }
    }
}
