//! The one loop: take an event, run a task, hand on its effects.
//!
//! [`Game`] does no I/O but reading scripts. It is given the time, and leaves what it wants sent,
//! stored or hashed in its [`Outbox`]; `serve` connects that to sockets and threads.

mod admin;
mod adviser;
mod alarms;
mod armageddon;
mod backing_up;
mod backups;
mod clients;
mod connections;
mod delivery;
mod drafts;
mod handover;
mod http;
mod invitation;
mod logins;
mod memory;
mod overhearing;
mod passwords;
mod prompts;
mod reboot;
mod sequels;
mod serve;
mod sessions;
mod stopped;
mod timers;
mod turn;
mod updates;

use std::cell::RefCell;
use std::collections::HashMap;
use std::mem::take;
use std::rc::Rc;
use std::time::Duration;

pub use adviser::{Advice, Adviser, Consultation};
pub use handover::Handover;
pub use serve::{Clock, Failure, Server, Surroundings, open_store, random_seed};
pub use stopped::answer_while_stopped;

use crate::access::{Job, Outcome};
use crate::control::{Caller, Request};
use crate::efuns::{self, Services};
use crate::files::{self, Files};
use crate::net::{self, LinkId, Output};
use crate::recover::{History, Opened, Recovery, Unfit};
use crate::script::{Actor, Compiled, Edition, Fallible, Host, Notice, Report, hooks, text_of};
use crate::settings::Settings;
use crate::store::{self, Commit, Contents};
use crate::world::{Moment, Obj, World};

pub enum Event {
    Net(net::Event),
    Store(store::Report),
    Password(u64, Outcome),
    /// What has come of the request with that ticket.
    Fetched(u64, net::Fetched),
    FilesChanged(Vec<String>),
    FilesWritten(files::Report),
    MemoryLow,
    /// Whether the new driver has passed the trial of that ticket.
    Tried(u64, Result<(), String>),
    Control(Request, Caller),
    Backups(backups::Report),
    /// What has come of the last consultation.
    Advised(Advice),
}

#[derive(Default)]
pub struct Outbox {
    pub output: Vec<(LinkId, Output)>,
    pub commits: Vec<Commit>,
    pub edits: Vec<files::Batch>,
    pub jobs: Vec<(u64, Job)>,
    pub requests: Vec<(u64, net::http::Request)>,
    /// The new driver is to be tried with these links, on a copy of the store.
    pub trials: Vec<(u64, Handover)>,
    pub wants_backup: bool,
    /// There is no other until this one has been answered.
    pub consultation: Option<Box<Consultation>>,
    pub log: Vec<(log::Level, String)>,
    /// The log's lines that a transcript does not show: who logs in or fails to, and jumps of the clock.
    pub visits: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum BootError {
    #[error(transparent)]
    Unfit(#[from] Unfit),
    #[error("{0}")]
    Edition(String),
    #[error("the master does not start\n{0}")]
    Master(String),
}

pub struct Game {
    pub outbox: Outbox,
    host: Rc<Host>,
    world: Rc<World>,
    services: Rc<Services>,
    turn: turn::Turn,
    delivery: delivery::Delivery,
    passwords: passwords::Passwords,
    logins: logins::Logins,
    watchers: clients::Watchers,
    prompts: prompts::Prompts,
    sequels: sequels::Sequels,
    drafts: drafts::Drafts,
    booted_at: i64,
    timers: timers::Timers,
    armageddon: armageddon::Armageddon,
    reboot: reboot::Reboot,
    runaways: alarms::Runaways,
    /// When each player without a link lost it, on the steady clock.
    link_lost: HashMap<rhai::ImmutableString, Duration>,
    /// Those who wait to hear of a backup.
    backup_askers: Vec<Obj>,
    /// The files whose last reload failed.
    refused: Vec<rhai::ImmutableString>,
}

impl Game {
    /// A game in which no script has run yet.
    pub fn new(
        settings: Settings,
        files: Files,
        stored: Contents,
        now: Moment,
        seed: u64,
    ) -> Result<Self, BootError> {
        Self::after(&Handover::default(), settings, files, stored, now, seed)
    }

    fn opening(
        open: impl FnOnce(Contents, &Settings) -> Result<Opened, Unfit>,
        settings: Settings,
        files: Files,
        mut stored: Contents,
        now: Moment,
        seed: u64,
    ) -> Result<Self, BootError> {
        let settings = settings.in_force();
        let edition = Edition::of(&files).map_err(BootError::Edition)?;
        let (accounts, history) = (take(&mut stored.accounts), take(&mut stored.history));
        let Opened { vault, srp, losses } = open(stored, &settings)?;
        let world = Rc::new(World::new(settings.economy.constant, srp, seed));
        world.now.set(now);
        let limits = settings.limits.clone();
        let logins = logins::Logins::new(&limits);
        let requests = Rc::new(efuns::Requests::new(settings.http.rate).into());
        let services = Rc::new(Services {
            recovery: Recovery::new(vault, History::new(history), settings),
            accounts: Rc::new(RefCell::new(accounts)),
            clients: RefCell::default(),
            plurals: RefCell::default(),
            restored_scripts: Rc::default(),
            editors: Rc::default(),
            reboot: Default::default(),
            backups: RefCell::default(),
            requests,
        });
        let host =
            Host::new(world.clone(), files, limits, edition, Rc::new(efuns::Table::new(services.clone())));
        host.faults.borrow_mut().restore(services.recovery.vault.notes(crate::script::Faults::NOTES));
        Ok(Self {
            outbox: Outbox {
                log: losses.into_iter().map(|loss| (log::Level::Warn, loss)).collect(),
                ..Outbox::default()
            },
            host,
            world,
            services,
            turn: Default::default(),
            delivery: Default::default(),
            passwords: Default::default(),
            logins,
            watchers: Default::default(),
            prompts: Default::default(),
            sequels: Default::default(),
            drafts: Default::default(),
            booted_at: now.wall,
            timers: Default::default(),
            armageddon: Default::default(),
            reboot: Default::default(),
            runaways: Default::default(),
            link_lost: HashMap::new(),
            backup_askers: Vec::new(),
            refused: Vec::new(),
        })
    }

    /// Loads the master and calls its `boot`.
    pub fn boot(&mut self) -> Result<(), BootError> {
        let host = self.host.clone();
        host.task(Actor::default(), || host.rights.master())
            .map_err(|report| BootError::Master(report.into()))?;
        self.tell_master(hooks::BOOT, []);
        self.turn.commits = true;
        self.end_turn();
        Ok(())
    }

    pub fn handle(&mut self, event: Event, now: Moment) {
        let Some(event) = self.keep_for_next_game(event) else { return };
        self.begin_turn(now);
        match event {
            Event::Net(net::Event::Opened { link, address, transport }) => {
                self.connect(link, address, transport)
            }
            Event::Net(net::Event::Line { link, text }) => self.take_line(link, &text),
            Event::Net(net::Event::Described { link, client }) => self.describe_client(link, client),
            Event::Net(net::Event::Gmcp { link, message }) => self.take_gmcp(link, &message),
            Event::Net(net::Event::StatusWanted { link }) => self.send_status(link),
            Event::Net(net::Event::Closed { link }) => self.disconnect(link),
            Event::Net(net::Event::Signal) => {
                self.start_armageddon(Default::default(), "The driver was told to stop.".into())
            }
            Event::Net(net::Event::Request { link, address, request }) => {
                self.take_web_request(link, address, &request)
            }
            Event::Fetched(ticket, fetched) => self.take_answer(ticket, fetched),
            Event::Store(report) => self.take_store_report(report),
            Event::Password(ticket, outcome) => self.finish_password(ticket, outcome),
            Event::FilesWritten(report) => self.take_files_report(report),
            Event::FilesChanged(paths) => self.files_changed(paths, None),
            Event::Advised(advice) => self.take_advice(advice),
            Event::MemoryLow => self.memory_is_low(),
            Event::Tried(ticket, verdict) => self.finish_trial(ticket, verdict),
            Event::Backups(report) => self.take_backups_report(report),
            Event::Control(request, caller) => self.take_request(request, caller),
        }
        self.end_turn();
    }

    /// Runs statements as one task, and gives their value as text, or the report of their failure.
    pub fn evaluate(&mut self, code: &str, now: Moment) -> Result<String, String> {
        self.begin_turn(now);
        let host = self.host.clone();
        let result = host
            .task(Actor::default(), || host.life.evaluate(code, "/eval".into()).map(|value| text_of(&value)));
        self.settle();
        self.end_turn();
        result.map_err(String::from)
    }

    /// Runs a task for a tool that looks for faults. What it asks of the driver is never done.
    pub fn try_out<T>(&mut self, actor: Actor, work: impl FnOnce(&Host) -> Fallible<T>) -> Option<T> {
        let result = self.attempt(actor, work);
        (self.outbox, self.turn) = Default::default();
        result.ok()
    }

    pub fn host(&self) -> &Rc<Host> {
        &self.host
    }

    /// The whole store, as the game has it in memory.
    pub fn contents(&self) -> Contents {
        Contents {
            accounts: self.services.accounts.borrow().clone(),
            constant: Some(self.world.constant()),
            history: self.recovery().history.borrow().samples.clone(),
            ..self.recovery().vault.contents()
        }
    }

    pub fn check_books(&self) -> Result<(), String> {
        let recorded: i64 = self
            .recovery()
            .vault
            .headers()
            .iter()
            .map(|(_, held)| held.recoverable + held.auto_loading)
            .sum();
        if recorded != self.world.srp() {
            return Err(format!("SRP is {}, but the records hold {recorded}", self.world.srp()));
        }
        self.world.check_books()
    }

    /// Has `check_books` run after every task, and panics at the first that breaks them.
    pub fn audit_every_task(&mut self) {
        self.turn.audits = true;
    }

    pub fn reuse(&self, compiled: Compiled) {
        self.host.loader.reuse(compiled);
    }

    pub fn context(&self) -> efuns::Context<'_> {
        efuns::Context { host: &self.host, services: &self.services }
    }

    fn recovery(&self) -> &Recovery {
        &self.services.recovery
    }

    fn settings(&self) -> &Settings {
        &self.recovery().settings
    }

    /// Keeps the report for `errors`, and gives its text. No password that is being typed is in either.
    fn record_fault(&self, report: &Report, player: Option<&Obj>) -> String {
        let (text, name) = (self.redacted(report), player.and_then(Obj::account));
        self.host.faults.borrow_mut().record(&text, report.files(), name, self.world.now.get().wall);
        text
    }

    fn redacted(&self, report: &Report) -> String {
        self.turn.typing.into_iter().fold(report.to_string(), |text, link| self.logins.redact(link, text))
    }

    fn post(&mut self, Notice { level, report, player }: Notice) {
        let text = if level <= log::Level::Warn {
            self.record_fault(&report, player.as_ref())
        } else {
            self.redacted(&report)
        };
        if let Some(link) =
            player.filter(|player| self.services.is_wizard(player)).and_then(|wizard| wizard.link())
        {
            self.turn.send(link, &format!("{text}\n"));
        }
        self.outbox.log.push((level, text));
    }
}
