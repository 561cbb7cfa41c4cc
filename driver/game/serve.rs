//! Connects a game to the real clock, the network, the store and the file watcher.

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use crossbeam_channel::Receiver;

use super::memory::MemoryWatch;
use super::{Event, Game};
use crate::access::Hasher;
use crate::control::Channel;
use crate::files::{self, Files};
use crate::net::Net;
use crate::settings::Settings;
use crate::store::{Store, Writer};
use crate::world::Moment;

/// Under load, output gathers this long, so that a link gets one write for many messages.
const GATHER: Duration = Duration::from_millis(2);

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

struct Server {
    game: Game,
    clock: Clock,
    events: Receiver<Event>,
    net: Net,
    store: Writer,
    file_writer: files::Writer,
    hasher: Hasher,
    memory: MemoryWatch,
}

/// Runs a game until armageddon has ended. `announce` gets the lines that say where it listens.
pub fn serve(
    settings: Settings,
    files: Files,
    data: &Path,
    announce: impl FnOnce(String),
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let (sender, events) = crossbeam_channel::unbounded();
    // A send fails only once the game is over, when no event matters.
    let post = move |event| drop(sender.send(event));
    let (to_net, to_store, to_hasher) = (post.clone(), post.clone(), post.clone());
    let (store, contents) = Store::open(data)?;
    let to_control = post.clone();
    let _channel = Channel::open(data, move |request, caller| to_control(Event::Control(request, caller)));
    let files = files.editing_the_disk();
    let to_files = post.clone();
    let file_writer = files.spawn_writer(move |report| to_files(Event::FilesWritten(report)))?;
    let net = Net::start(&settings, move |event| to_net(Event::Net(event)))?;
    let _watcher = files.watch(move |paths| post(Event::FilesChanged(paths)))?;
    let (clock, memory) = (Clock::start(), MemoryWatch::new(&settings.limits));
    let mut game = Game::new(settings, files, contents, clock.now(), random_seed())?;
    game.boot()?;
    let store = store.spawn(move |report| to_store(Event::Store(report)));
    let hasher = Hasher::spawn(move |ticket, outcome| to_hasher(Event::Password(ticket, outcome)));
    net.report(game.health());
    let tls = net.tls_address().map(|address| format!("tls {address}\n")).unwrap_or_default();
    announce(format!("telnet {}\n{tls}web {}\n", net.telnet_address(), net.web_url()));
    Server { game, clock, events, net, store, file_writer, hasher, memory }.run();
    Ok(())
}

impl Server {
    fn run(mut self) {
        while !self.game.is_finished() {
            self.work();
            self.flush();
            if !self.game.is_finished() {
                self.wait();
            }
        }
        self.flush();
        self.store.finish();
        self.file_writer.finish();
        self.net.finish();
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
        if let Ok(event) = self.events.recv_deadline(self.clock.0 + due) {
            self.game.handle(event, self.clock.now());
        }
    }

    fn flush(&mut self) {
        self.net.report(self.game.health());
        let outbox = std::mem::take(&mut self.game.outbox);
        outbox.commits.into_iter().for_each(|commit| self.store.send(commit));
        outbox.edits.into_iter().for_each(|batch| self.file_writer.send(batch));
        outbox.jobs.into_iter().for_each(|(ticket, job)| self.hasher.send(ticket, job));
        for (level, text) in outbox.log {
            log::log!(level, "{}", crate::text::printable(&text));
        }
        outbox.visits.iter().for_each(|visit| log::info!("{visit}"));
        if !outbox.output.is_empty() {
            self.net.send(outbox.output);
        }
    }
}
