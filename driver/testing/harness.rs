//! The real core, with the clock, the store and the connections in the test's hands.

use std::collections::{BTreeMap, VecDeque};
use std::net::Ipv4Addr;
use std::path::Path;
use std::time::Duration;

use super::Setup;
use super::outside::Outside;
use crate::access::Effort;
use crate::advice::new_adviser;
use crate::control::{Caller, Request};
use crate::files::Files;
use crate::game::{Adviser, Event, Game, Handover, Outbox};
use crate::net::http::{Request as HttpRequest, Response};
use crate::net::{self, Client, Gmcp, LinkId, Output, Transport};
use crate::script::Compiled;
use crate::settings::Settings;
use crate::store::{Commit, Contents, Report};
use crate::world::Moment;

/// 2030-01-01, so that every run sees the same dates.
const FIRST_DATE: Duration = Duration::from_secs(1_893_456_000);
/// An alarm that keeps setting another with no delay would never let the clock move.
const MOST_STEPS_AT_ONE_INSTANT: usize = 100_000;

/// A game under test. It checks the books after every task, and panics if they are wrong.
pub struct Harness {
    files: Files,
    compiled: Option<Compiled>,
    first_settings: Settings,
    settings: Settings,
    seed: u64,
    game: Option<Game>,
    date: Duration,
    uptime: Duration,
    disk: Disk,
    stored: Contents,
    unwritten: VecDeque<Commit>,
    terminals: BTreeMap<LinkId, Terminal>,
    log: Vec<String>,
    outside: Outside,
    adviser: Box<dyn Adviser>,
}

/// One client of a [`Harness`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection(LinkId);

/// What becomes of commits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Disk {
    /// They land at once.
    Working,
    /// They neither land nor fail, and a crash loses them.
    Stalled,
    /// They fail, and land when the disk works again.
    Failing,
}

#[derive(Default)]
struct Terminal {
    unread: String,
    prompt: Option<String>,
    sent_ahead: VecDeque<net::Event>,
    speaks_gmcp: bool,
    is_answered: bool,
    is_open: bool,
}

impl Harness {
    /// Lends `test` a game that has not booted yet, on a thread with the stack that scripts need.
    /// It has the folder's scripts and settings, or with no folder is the starter game.
    pub fn run<T: Send>(
        game_folder: Option<&Path>,
        test: impl FnOnce(&mut Self) -> T + Send,
    ) -> Result<T, String> {
        Ok(Setup::open(game_folder)?.lend(test))
    }

    pub(super) fn new(files: Files, first_settings: Settings, compiled: Option<Compiled>) -> Self {
        let mut settings = first_settings.clone();
        // A public address would keep the first character from being the keeper.
        settings.net = Settings::default().net;
        // Steps end a runaway the same way on every machine, and time does not.
        settings.limits.time = Duration::from_secs(600);
        Self {
            files,
            compiled,
            first_settings,
            settings,
            seed: 1,
            game: None,
            date: FIRST_DATE,
            uptime: Duration::ZERO,
            disk: Disk::Working,
            stored: Contents::default(),
            unwritten: VecDeque::new(),
            terminals: BTreeMap::new(),
            log: Vec::new(),
            outside: Outside::default(),
            adviser: new_adviser(),
        }
    }

    /// Forgets the game with its store, settings and edits. To make many short games affordable,
    /// boots from now on keep the compiled code, and so the constants, of each text that they compile.
    pub fn start_over(&mut self) {
        let compiled = self.compiled.take().unwrap_or_default();
        *self = Self::new(self.files.unedited(), self.first_settings.clone(), Some(compiled));
    }

    /// Changes a setting from the next boot on.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.settings.set(key, value).map_err(|error| error.to_string())
    }

    /// Seeds `random` from the next boot on.
    pub fn seed(&mut self, seed: u64) {
        self.seed = seed;
    }

    /// Saves a file as an editor would, or with `None` deletes it. The disk is not touched.
    pub fn write_file(&mut self, path: &str, text: Option<&str>) {
        self.files.put(path, text);
        let misnamed = text.and(crate::files::misnaming(path)).map(|_| path);
        if let Some(script) = path.strip_suffix(".rhai").or(misnamed) {
            self.handle(Event::FilesChanged(vec![script.to_owned()]));
        }
    }

    /// Starts the driver on what the store holds. One that is running crashes first.
    pub fn boot(&mut self) -> Result<(), String> {
        self.crash();
        self.uptime = Duration::ZERO;
        self.start(None)?;
        self.pump();
        Ok(())
    }

    /// Does what `rhaimud reboot` does: everyone stays connected. The error says why the game was not rebooted.
    /// With a stalled disk, the new game starts once that works again.
    pub fn reboot(&mut self) -> Result<(), String> {
        let (caller, mut answer) = Caller::new();
        self.handle(Event::Control(
            Request::Reboot { notice: Duration::ZERO, reason: String::new() },
            caller,
        ));
        match answer.try_recv() {
            Ok(Err(refusal)) => Err(refusal),
            Ok(Ok(_)) if self.is_running() => Ok(()),
            _ => Err("the game is not running".to_owned()),
        }
    }

    fn start(&mut self, handover: Option<Handover>) -> Result<(), String> {
        self.seed = self.seed.wrapping_add(1);
        self.outside.unanswered.clear();
        self.adviser = new_adviser();
        let mut game =
            self.new_game(self.files.clone(), handover.as_ref().unwrap_or(&Handover::default()))?;
        game.boot().map_err(|error| error.to_string())?;
        if let Some(handover) = handover {
            game.take_over(handover, || self.now());
        }
        self.game = Some(game);
        Ok(())
    }

    fn new_game(&self, files: Files, handover: &Handover) -> Result<Game, String> {
        let game =
            Game::after(handover, self.settings.clone(), files, self.stored.clone(), self.now(), self.seed);
        let mut game = game.map_err(|error| error.to_string())?;
        game.audit_every_task();
        game.suit_time_to_tests();
        game.host().loader.examination.spares_slips.set(game.host().edition.number == 1);
        if let Some(compiled) = &self.compiled {
            game.reuse(compiled.clone());
        }
        Ok(game)
    }

    /// Ends the driver as `kill -9` does.
    pub fn crash(&mut self) {
        self.game = None;
        self.unwritten.clear();
        self.terminals.values_mut().for_each(|terminal| terminal.is_open = false);
    }

    /// Sends the driver SIGTERM. It stops once its last commit has landed.
    pub fn terminate(&mut self) {
        self.handle(Event::Net(net::Event::Signal));
    }

    /// Tells the driver that it has passed `limits.memory`.
    pub fn run_short_of_memory(&mut self) {
        self.handle(Event::MemoryLow);
    }

    pub fn is_running(&self) -> bool {
        self.game.is_some()
    }

    pub fn set_disk(&mut self, disk: Disk) {
        self.disk = disk;
        self.write_commits();
        self.pump();
    }

    /// Lets time pass, with each alarm ringing at its own moment.
    pub fn wait(&mut self, time: Duration) {
        let end = self.uptime + time;
        while let Some(due) = self.game.as_ref().and_then(Game::next_due).filter(|due| *due <= end) {
            self.advance_to(due.max(self.uptime + Duration::from_millis(1)).min(end));
            if self.uptime == end {
                return;
            }
        }
        self.advance_to(end);
    }

    /// Sets the date forwards or back, as an operator might. The steady clock stays.
    pub fn shift_date(&mut self, seconds: i64) {
        let shift = Duration::from_secs(seconds.unsigned_abs());
        self.date = if seconds < 0 { self.date.saturating_sub(shift) } else { self.date + shift };
        self.pump();
    }

    pub fn connect(&mut self) -> Connection {
        let link = self.terminals.len() as LinkId + 1;
        self.terminals
            .insert(link, Terminal { is_answered: true, is_open: self.is_running(), ..Terminal::default() });
        let (address, transport) = (Ipv4Addr::LOCALHOST.into(), Transport::Telnet);
        self.handle(Event::Net(net::Event::Opened { link, address, transport }));
        Connection(link)
    }

    /// Types a line. As over telnet, it waits while the last one is unanswered.
    pub fn send(&mut self, Connection(link): Connection, line: &str) {
        self.terminal(link).sent_ahead.push_back(net::Event::Line { link, text: line.to_owned() });
        self.pump();
    }

    /// Sends a GMCP message, such as `Core.Supports.Set ["Char 1"]`. From then on the client speaks
    /// GMCP, and reads each message from the game as a line that begins with `(gmcp)`.
    pub fn send_gmcp(&mut self, Connection(link): Connection, message: &str) -> Result<(), String> {
        let message = Gmcp::parse(message).ok_or("a GMCP message begins with the name of a package")?;
        let client = Client { gmcp: true, ..Client::default() };
        let terminal = self.terminal(link);
        // In this order, a first message that lists packages is not answered with all the others.
        terminal.sent_ahead.push_back(net::Event::Gmcp { link, message });
        if !std::mem::replace(&mut terminal.speaks_gmcp, true) {
            terminal.sent_ahead.push_back(net::Event::Described { link, client });
        }
        self.pump();
        Ok(())
    }

    /// Drops the link without a word.
    pub fn disconnect(&mut self, Connection(link): Connection) {
        if std::mem::take(&mut self.terminal(link).is_open) {
            self.handle(Event::Net(net::Event::Closed { link }));
        }
    }

    /// The text that has arrived since the last call, unwrapped and without colour or prompts.
    pub fn read(&mut self, connection: Connection) -> String {
        std::mem::take(&mut self.terminal(connection.0).unread)
    }

    /// The prompt that awaits an answer.
    pub fn prompt(&mut self, connection: Connection) -> Option<String> {
        self.terminal(connection.0).prompt.clone()
    }

    /// Whether its next line would answer a question, and not be a command.
    pub(super) fn is_asked(&self, Connection(link): Connection) -> bool {
        let link = self.game.as_ref().and_then(|game| game.host().world.link(link));
        link.is_some_and(|link| link.input_to.is_some())
    }

    pub fn is_open(&mut self, connection: Connection) -> bool {
        self.terminal(connection.0).is_open
    }

    /// Runs Rhai as one task, as `rhaimud eval` does, and gives its value or its error as text.
    pub fn eval(&mut self, code: &str) -> Result<String, String> {
        let now = self.now();
        let result = self.game.as_mut().ok_or("the game is not running")?.evaluate(code, now);
        self.pump();
        result
    }

    /// The log's entries since the last call.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.log)
    }

    /// The HTTP messages that the game has sent since the last call, a line each.
    pub(super) fn take_http(&mut self) -> Vec<String> {
        std::mem::take(&mut self.outside.seen)
    }

    /// Answers the oldest request that has had no answer.
    pub(super) fn answer_request(&mut self, fetched: Result<Response, String>) -> Result<(), String> {
        let ticket = self.outside.unanswered.pop_front().ok_or("no request awaits an answer")?;
        self.handle(Event::Fetched(ticket, fetched));
        Ok(())
    }

    /// Sends one as a program that has the token would.
    pub(super) fn send_request(&mut self, request: HttpRequest) {
        let link = self.terminals.len() as LinkId + 1;
        self.terminals.insert(link, Terminal::default());
        self.handle(Event::Net(net::Event::Request {
            link,
            address: Ipv4Addr::LOCALHOST.into(),
            request: request.into(),
        }));
    }

    fn now(&self) -> Moment {
        Moment { wall: self.date.as_secs().cast_signed(), steady: self.uptime }
    }

    fn terminal(&mut self, link: LinkId) -> &mut Terminal {
        self.terminals.entry(link).or_default()
    }

    fn advance_to(&mut self, uptime: Duration) {
        self.date += uptime - self.uptime;
        self.uptime = uptime;
        self.pump();
    }

    fn handle(&mut self, event: Event) {
        self.post(event);
        self.pump();
    }

    fn post(&mut self, event: Event) {
        let now = self.now();
        if let Some(game) = &mut self.game {
            game.handle(event, now);
        }
    }

    /// Runs the game until it has nothing left to do at this instant.
    fn pump(&mut self) {
        for _ in 0..MOST_STEPS_AT_ONE_INSTANT {
            let now = self.now();
            let Some(game) = &mut self.game else { return };
            let stepped = game.step(now);
            let outbox = std::mem::take(&mut game.outbox);
            let is_finished = game.is_finished();
            let handover = is_finished.then(|| game.take_handover()).flatten();
            let is_busy = self.carry_out(outbox);
            if let Some(handover) = handover {
                if let Err(why) = self.start(Some(handover)) {
                    self.log.push(why);
                    return self.crash();
                }
            } else if is_finished {
                return self.crash();
            } else if !stepped && !is_busy && !self.type_next_line() {
                return;
            }
        }
    }

    /// Says whether that gave the game anything new.
    fn carry_out(&mut self, outbox: Outbox) -> bool {
        let Outbox { output, commits, jobs, requests, trials, consultation, log, .. } = outbox;
        self.log.extend(log.into_iter().map(|(_, text)| text));
        requests.into_iter().for_each(|(ticket, request)| self.outside.see_request(ticket, &request));
        for (link, output) in output {
            let terminal = self.terminal(link);
            match output {
                Output::Response(response) => self.outside.see_response(&response),
                _ if !terminal.is_open => {}
                Output::Text(text) => terminal.unread.push_str(&crate::text::printable(&text)),
                Output::Prompt { text, .. } => terminal.prompt = Some(text),
                Output::Gmcp(message) => {
                    let line_start = terminal.unread.rfind('\n').map_or(0, |end| end + 1);
                    terminal.unread.insert_str(line_start, &format!("(gmcp) {}\n", message.as_str()));
                }
                Output::Status(_) | Output::Display(_) => {}
                Output::Taken => terminal.is_answered = true,
                Output::Close => terminal.is_open = false,
            }
        }
        let is_busy = !commits.is_empty() || !jobs.is_empty() || !trials.is_empty() || consultation.is_some();
        if !commits.is_empty() {
            self.unwritten.extend(commits);
            self.write_commits();
        }
        for (ticket, job) in jobs {
            self.post(Event::Password(ticket, job.run(Effort::Trivial)));
        }
        for (ticket, handover) in trials {
            let verdict =
                self.new_game(self.files.scratch_copy(), &handover).and_then(|game| game.rehearse(&handover));
            self.post(Event::Tried(ticket, verdict));
        }
        if let Some(consultation) = consultation {
            let advice = self.adviser.advise(*consultation);
            self.post(Event::Advised(advice));
        }
        is_busy
    }

    fn write_commits(&mut self) {
        let Some(newest) = self.unwritten.back().map(|commit| commit.number) else { return };
        match self.disk {
            Disk::Stalled => {}
            Disk::Failing => self.post(Event::Store(Report::Failed(newest, "the disk is full".to_owned()))),
            Disk::Working => {
                self.unwritten
                    .drain(..)
                    .flat_map(|commit| commit.writes)
                    .for_each(|write| self.stored.apply(write));
                self.post(Event::Store(Report::Landed(newest)));
            }
        }
    }

    fn type_next_line(&mut self) -> bool {
        let mut ready =
            self.terminals.iter_mut().filter(|(_, terminal)| terminal.is_open && terminal.is_answered);
        let next = ready.find_map(|(_, terminal)| {
            let event = terminal.sent_ahead.pop_front()?;
            terminal.is_answered = false;
            terminal.prompt.take_if(|_| matches!(event, net::Event::Line { .. }));
            Some(event)
        });
        next.map(|line| self.post(Event::Net(line))).is_some()
    }
}
