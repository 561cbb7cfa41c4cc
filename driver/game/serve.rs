//! Connects a game to the real clock, the store, the file watcher and whatever has the network.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use crossbeam_channel::{Receiver, Sender};

use super::adviser::{AdviserThread, NewAdviser};
use super::backups::Schedule;
use super::memory::MemoryWatch;
use super::{Event, Game, Handover};
use crate::access::{Hasher, Secret};
use crate::control::Channel;
use crate::files::{self, Files, Watcher};
use crate::net::{self, Health, LinkId, Output, Requester};
use crate::settings::Settings;
use crate::store::{Contents, Store, StoreError, Writer};
use crate::world::Moment;

/// Under load, output gathers this long, so that a link gets one write for many messages.
const GATHER: Duration = Duration::from_millis(5);
/// Timed work may be this late, so that much of it, and events, share one waking.
const SHORTEST_SLEEP: Duration = Duration::from_millis(3);
const WAIT_FOR_THE_STORE: Duration = Duration::from_secs(1);
/// A command of the shell may have found it free between two games, and to give up would end every link.
const WAIT_IN_A_REBOOT: Duration = Duration::from_secs(20);

pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(&self) -> Moment {
        let since_1970 = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Moment { wall: since_1970.as_secs().cast_signed(), steady: self.0.elapsed() }
    }
}

pub fn random_seed() -> u64 {
    RandomState::new().hash_one(())
}

pub type Failure = Box<dyn Error + Send + Sync>;

/// What a game has around it that outlasts it.
pub trait Surroundings {
    /// Never blocks. It is called often, even with no output.
    fn send(&mut self, output: Vec<(LinkId, Output)>, health: Health);

    /// Never blocks.
    fn try_new_driver(&self, handover: Handover, done: impl FnOnce(Result<(), String>) + Send + 'static);

    /// Gives the network's events that the game has not taken. Later ones are for the next game.
    fn leave(&mut self, events: Receiver<Event>) -> Vec<net::Event>;
}

pub struct Server {
    game: Game,
    clock: Clock,
    sender: Sender<Event>,
    events: Receiver<Event>,
    /// Before the store, so that it is closed first.
    channel: Channel,
    store: Writer,
    file_writer: files::Writer,
    watcher: Watcher,
    hasher: Hasher,
    requester: Requester,
    adviser: AdviserThread,
    backups: Option<Schedule>,
    memory: MemoryWatch,
}

/// Waits a moment for a store that is in use, since a game's process may outlive the one that was killed.
pub fn open_store(data: &Path, is_reboot: bool) -> Result<(Store, Contents), StoreError> {
    let deadline = Instant::now() + if is_reboot { WAIT_IN_A_REBOOT } else { WAIT_FOR_THE_STORE };
    loop {
        match Store::open(data) {
            Err(StoreError::InUse(_)) if Instant::now() < deadline => {
                std::thread::sleep(WAIT_FOR_THE_STORE / 100)
            }
            outcome => return outcome,
        }
    }
}

impl Server {
    /// Commits nothing. The network's events are to come through the channel.
    pub fn boot(
        settings: Settings,
        files: Files,
        data: &Path,
        (store, contents): (Store, Contents),
        handover: Option<Handover>,
        (sender, events): (Sender<Event>, Receiver<Event>),
        new_adviser: NewAdviser,
    ) -> Result<Self, Failure> {
        // A send fails only once the game is over, when no event matters.
        let to_game = sender.clone();
        let post = move |event| drop(to_game.send(event));
        let (to_control, to_files, to_store, to_hasher) =
            (post.clone(), post.clone(), post.clone(), post.clone());
        let channel = Channel::open(data, move |request, caller| to_control(Event::Control(request, caller)));
        let (to_backups, backup, folder) = (post.clone(), settings.backup.clone(), files.game_folder());
        let (to_requester, to_adviser) = (post.clone(), post.clone());
        let adviser = AdviserThread::new(new_adviser, move |advice| to_adviser(Event::Advised(advice)));
        let requester = Requester::new(&settings.http, move |ticket, fetched| {
            to_requester(Event::Fetched(ticket, fetched))
        })?;
        let files = files.editing_the_disk();
        let file_writer = files.spawn_writer(move |report| to_files(Event::FilesWritten(report)))?;
        let watcher = files.watch(move |paths| post(Event::FilesChanged(paths)))?;
        let (clock, memory) = (Clock::start(), MemoryWatch::new(&settings.limits));
        let nobody = Handover::default();
        let mut game = Game::after(
            handover.as_ref().unwrap_or(&nobody),
            settings,
            files,
            contents,
            clock.now(),
            random_seed(),
        )?;
        game.boot()?;
        if let Some(handover) = handover {
            game.take_over(handover, || clock.now());
        }
        let tell = move |report| to_backups(Event::Backups(report));
        let backups = folder.map(|folder| Schedule::start(&backup, &folder, data, tell)).transpose()?;
        game.services.backups.replace(backups.as_ref().map(|_| Default::default()));
        let store = store.spawn(move |report| to_store(Event::Store(report)));
        let hasher = Hasher::spawn(move |ticket, outcome| to_hasher(Event::Password(ticket, outcome)));
        Ok(Self {
            game,
            clock,
            sender,
            events,
            channel,
            store,
            file_writer,
            watcher,
            hasher,
            requester,
            adviser,
            backups,
            memory,
        })
    }

    /// The secret of the keeper's link, if the game has no keeper. A reboot keeps the one that was printed.
    pub fn invite_keeper(&mut self) -> Option<Secret> {
        self.game.invite_keeper()
    }

    pub fn health(&self) -> Health {
        self.game.health()
    }

    /// Runs the game until armageddon has ended, frees the store, and gives what is left of the game.
    pub fn run(mut self, around: &mut impl Surroundings) -> Game {
        while !self.game.is_finished() {
            self.work();
            self.flush(around);
            if !self.game.is_finished() {
                self.wait();
            }
        }
        self.flush(around);
        self.game.pass_on(around.leave(self.events));
        drop((self.channel, self.watcher, self.backups));
        self.store.finish();
        self.file_writer.finish();
        self.requester.finish();
        self.game
    }

    /// Takes events and timed work by turns, so that neither can starve the other.
    fn work(&mut self) {
        let until = self.clock.now().steady + GATHER;
        loop {
            let now = self.clock.now();
            let event = self.events.try_recv().ok().map(|event| self.game.handle(event, now));
            self.memory.check(&mut self.game, now);
            let has_stepped = self.game.step(now);
            self.memory.check(&mut self.game, now);
            if !has_stepped && event.is_none() || now.steady >= until {
                return;
            }
        }
    }

    fn wait(&mut self) {
        let next_check = self.memory.next_due();
        let due = self.game.next_due().map_or(next_check, |due| due.min(next_check));
        let left = due.saturating_sub(self.clock.0.elapsed());
        if !left.is_zero()
            && let Ok(event) = self.events.recv_timeout(left.max(SHORTEST_SLEEP))
        {
            self.game.handle(event, self.clock.now());
        }
    }

    fn flush(&mut self, around: &mut impl Surroundings) {
        let outbox = std::mem::take(&mut self.game.outbox);
        outbox.commits.into_iter().for_each(|commit| self.store.send(commit));
        outbox.edits.into_iter().for_each(|batch| self.file_writer.send(batch));
        outbox.jobs.into_iter().for_each(|(ticket, job)| self.hasher.send(ticket, job));
        outbox.requests.into_iter().for_each(|(ticket, request)| self.requester.send(ticket, request));
        self.backups.iter().filter(|_| outbox.wants_backup).for_each(Schedule::ask);
        outbox.consultation.into_iter().for_each(|consultation| self.adviser.send(*consultation));
        for (level, text) in outbox.log {
            log::log!(level, "{}", crate::text::printable(&text));
        }
        outbox.visits.iter().for_each(|visit| log::info!("{visit}"));
        for (ticket, handover) in outbox.trials {
            let sender = self.sender.clone();
            around.try_new_driver(handover, move |verdict| drop(sender.send(Event::Tried(ticket, verdict))));
        }
        around.send(net::join_texts(outbox.output), self.game.health());
    }
}
