//! The thread that puts commits on disk, in order.

use std::path::PathBuf;
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::backlog::Backlog;
use super::marks::Standing;
use super::{Store, StoreError, Write};
use crate::threads;

/// An idle store is also looked at this often, to see that it is still there.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// Writes that land together or not at all.
#[derive(Clone, Debug, PartialEq)]
pub struct Commit {
    pub number: u64,
    pub writes: Vec<Write>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// This commit and all earlier ones are on disk.
    Landed(u64),
    /// The newest commit that waits, and why. It will be tried again, with all earlier ones.
    Failed(u64, String),
    /// The store is no longer where it was. Nothing lands until a commit brings [`Write::Everything`].
    Lost(String),
    /// This commit has not landed, since another store has taken the place, but it is safe beside that.
    SetAside(u64),
}

pub struct Writer {
    commits: Sender<Commit>,
    thread: JoinHandle<()>,
}

impl Store {
    /// `report` is called on the writer's thread.
    pub fn spawn(self, report: impl Fn(Report) + Send + 'static) -> Writer {
        let (commits, inbox) = crossbeam_channel::unbounded();
        let thread = threads::start("store", move || write_until_closed(self, &inbox, report))
            .expect("the system should allow a thread at boot");
        Writer { commits, thread }
    }
}

impl Writer {
    /// Never blocks.
    pub fn send(&self, commit: Commit) {
        if let Err(unsent) = self.commits.send(commit) {
            log::error!("commit {} is lost: the store has stopped", unsent.0.number);
        }
    }

    /// Gives what waits one last try, then checkpoints and releases the data folder.
    /// To outlast a failing disk, wait for [`Report::Landed`] first.
    pub fn finish(self) {
        drop(self.commits);
        if self.thread.join().is_err() {
            log::error!("the store stopped before it had finished");
        }
    }
}

fn write_until_closed(store: Store, inbox: &Receiver<Commit>, report: impl Fn(Report)) {
    let mut writing = Writing { store, backlog: Backlog::default(), is_lost: false, refuge: None, report };
    let mut newest_waiting = None;
    let mut closed = false;
    while !closed {
        let received = inbox.recv_timeout(RETRY_INTERVAL);
        closed = matches!(received, Err(RecvTimeoutError::Disconnected));
        let is_new = received.is_ok();
        // Counted beforehand, so that a busy game cannot put off the write for ever.
        for commit in received.into_iter().chain(inbox.try_iter().take(inbox.len())) {
            newest_waiting = Some(commit.number);
            commit.writes.into_iter().for_each(|write| writing.backlog.add(write));
        }
        let Some(number) = newest_waiting else {
            writing.check();
            continue;
        };
        match writing.write(number) {
            Ok(true) => newest_waiting = None,
            Err(cause) if is_new => (writing.report)(Report::Failed(number, cause)),
            Err(cause) if closed => log::error!("commit {number} was never saved: {cause}"),
            Ok(false) | Err(_) => {}
        }
    }
    if writing.store.standing() == Standing::Intact
        && let Err(error) = writing.store.checkpoint()
    {
        log::warn!("the store's -wal file must stay beside it: {error}");
    }
}

struct Writing<R> {
    store: Store,
    backlog: Backlog,
    /// The game has been asked for the whole store.
    is_lost: bool,
    /// Where the store was set aside, and after which commit.
    refuge: Option<(PathBuf, u64)>,
    report: R,
}

impl<R: Fn(Report)> Writing<R> {
    fn check(&mut self) -> Standing {
        let standing = self.store.standing();
        if standing != Standing::Intact && !std::mem::replace(&mut self.is_lost, true) {
            let folder = self.store.folder.display();
            (self.report)(Report::Lost(format!("the store in {folder} has been deleted, moved or replaced")));
        }
        standing
    }

    /// Says whether the commit has landed. If not, it awaits the whole store.
    fn write(&mut self, number: u64) -> Result<bool, String> {
        let standing = self.check();
        if self.is_lost && !self.backlog.is_whole {
            return Ok(false);
        }
        match standing {
            Standing::Intact => self.store.write(&self.backlog).map_err(|error| error.to_string())?,
            Standing::Missing => match self.store.write_again(&self.backlog) {
                Err(StoreError::InUse(_)) => return Err(self.set_aside(number)),
                outcome => outcome.map_err(|error| error.to_string())?,
            },
            Standing::Displaced => return Err(self.set_aside(number)),
        }
        // It may have gone while it was being written.
        if self.check() != Standing::Intact {
            return Ok(false);
        }
        if std::mem::take(&mut self.is_lost) {
            log::info!("the store in {} is whole again", self.store.folder.display());
        }
        (self.backlog, self.refuge) = Default::default();
        (self.report)(Report::Landed(number));
        Ok(true)
    }

    /// Gives the cause of the failure to land.
    fn set_aside(&mut self, number: u64) -> String {
        let folder = self.store.folder.clone();
        let (refuge, last) = self.refuge.get_or_insert_with(|| {
            (
                folder.join(format!(
                    "displaced-{}",
                    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
                )),
                0,
            )
        });
        let mut outcome = Ok(());
        if *last != number {
            outcome = self.store.set_aside(&self.backlog, refuge).map(|()| *last = number);
            outcome.iter().for_each(|()| (self.report)(Report::SetAside(number)));
        }
        let own = match outcome {
            Ok(()) => format!("is kept in {}", refuge.display()),
            Err(error) => format!("could not be kept beside it ({error})"),
        };
        format!(
            "another store is in {}, and is left untouched; this game's own {own}. \
             Restart to play the other, or move it away to go on",
            folder.display()
        )
    }
}
