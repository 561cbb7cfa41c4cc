//! A game, or the trial of one, in a child process. Its standard input and output lead to its parent.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};

use super::outlet::Outlet;
use super::protocol::{self, FromGame, GREETING, Launcher, Role, ToGame, VERSION};
use super::{Open, of_the_network};
use crate::advice::new_adviser;
use crate::game::{Clock, Event, Failure, Game, Handover, Server, Surroundings, open_store, random_seed};
use crate::net::{self, Health, LinkId, Output};
use crate::store::{Snapshot, Store};
use crate::threads;

/// A game with nothing to say still shows that it has not stalled.
const BETWEEN_BEATS: Duration = Duration::from_secs(1);

struct Parent {
    launcher: Launcher,
    outlet: Outlet,
    has_sent_all: Receiver<()>,
    last_beat: Option<(Health, Instant)>,
}

/// `version` is that of the protocol which the parent speaks.
pub fn run_as_child(version: &str, open: Open, data: &Path) -> Result<(), Failure> {
    if version != VERSION {
        return Err(format!(
            "the running driver speaks version {version} of the relay, and this one {VERSION}; stop the game and start it again"
        )
        .into());
    }
    // It ends a line, so it is flushed.
    io::stdout().write_all(GREETING)?;
    let mut outlet = Outlet::open(&io::stdout())?;
    let ToGame::Begin { role, launcher, handover } = protocol::read(&mut io::stdin())? else {
        return Err("the relay did not begin as it should".into());
    };
    let (sender, events) = crossbeam_channel::unbounded();
    let has_sent_all = listen(sender.clone())?;
    let boot = || -> Result<_, Failure> {
        let handover = serde_json::from_str(&handover)?;
        if role == Role::Trial {
            return rehearse(open, data, &handover).map(|()| None);
        }
        // SAFETY: it sets a flag of this thread. A stopped process could not notice its parent's death by itself.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong)
        };
        // A terminal or systemd signals the whole group.
        let signals = sender.clone();
        net::watch_signals(move |event| drop(signals.send(Event::Net(event))))?;
        let (settings, files) = open(None)?;
        Server::boot(
            settings,
            files,
            data,
            open_store(data, true)?,
            Some(handover),
            (sender, events),
            new_adviser,
        )
        .map(Some)
    };
    let server = match boot() {
        Ok(Some(server)) => server,
        Ok(None) => return end_with(outlet, &FromGame::Ready { page: Default::default() }),
        Err(error) => return end_with(outlet, &FromGame::Failed(error.to_string())),
    };
    outlet.send(&FromGame::Ready { page: net::own_page() });
    let mut parent = Parent { launcher, outlet, has_sent_all, last_beat: None };
    let mut game = server.run(&mut parent);
    let handover = game.take_handover().map(|handover| serde_json::to_string(&handover)).transpose()?;
    // The process is about to end, which frees it sooner.
    std::mem::forget(game);
    end_with(parent.outlet, &FromGame::Ended { handover })
}

fn end_with(mut outlet: Outlet, last_words: &FromGame) -> Result<(), Failure> {
    outlet.send(last_words);
    outlet.finish();
    Ok(())
}

/// Boots on a copy of the store. Edits to files stay in memory.
fn rehearse(open: Open, data: &Path, handover: &Handover) -> Result<(), Failure> {
    let (settings, files) = open(None)?;
    let mut folder = tempfile::Builder::new();
    #[cfg(unix)]
    folder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    let copy =
        folder.prefix("rhaimud-").tempdir().map_err(|error| format!("cannot copy the store: {error}"))?;
    Snapshot::take(data)?.copy_to(copy.path())?;
    let (_, stored) = Store::open(copy.path())?;
    drop(copy);
    Ok(Game::after(handover, settings, files, stored, Clock::start().now(), random_seed())?
        .rehearse(handover)?)
}

/// Passes on the parent's events, and gives word when it has sent its last.
fn listen(events: Sender<Event>) -> io::Result<Receiver<()>> {
    let (tell, has_sent_all) = crossbeam_channel::unbounded();
    threads::start("relay", move || {
        let mut input = io::stdin().lock();
        loop {
            match protocol::read(&mut input) {
                Ok(ToGame::Events(batch)) => {
                    batch.into_iter().for_each(|event| drop(events.send(Event::Net(event))))
                }
                Ok(ToGame::NoMore) => _ = tell.send(()),
                Ok(ToGame::Begin { .. }) | Err(_) => crash(),
            }
        }
    })?;
    Ok(has_sent_all)
}

/// The parent has been killed, and that must be a crash: nothing more is committed.
fn crash() -> ! {
    // SAFETY: it ends the process, and runs none of its code.
    unsafe { libc::_exit(1) }
}

impl Surroundings for Parent {
    fn send(&mut self, output: Vec<(LinkId, Output)>, health: Health) {
        let is_known = |(last, then): (Health, Instant)| last == health && then.elapsed() < BETWEEN_BEATS;
        if !output.is_empty() || !self.last_beat.is_some_and(is_known) {
            self.last_beat = Some((health, Instant::now()));
            self.outlet.send(&FromGame::Output(output, health));
        }
    }

    fn try_new_driver(&self, handover: Handover, done: impl FnOnce(Result<(), String>) + Send + 'static) {
        self.launcher.try_out(handover, done);
    }

    fn leave(&mut self, events: Receiver<Event>) -> Vec<net::Event> {
        self.outlet.send(&FromGame::Leaving);
        self.has_sent_all.recv().ok();
        of_the_network(events.try_iter())
    }
}
