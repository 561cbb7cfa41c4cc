//! The thread that puts commits on disk, in order.

use std::thread::{self, JoinHandle};
use std::time::Duration;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::backlog::Backlog;
use super::{Store, Write};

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
}

pub struct Writer {
    commits: Sender<Commit>,
    thread: JoinHandle<()>,
}

impl Store {
    /// `report` is called on the writer's thread.
    pub fn spawn(self, report: impl Fn(Report) + Send + 'static) -> Writer {
        let (commits, inbox) = crossbeam_channel::unbounded();
        let thread = thread::Builder::new()
            .name("store".into())
            .spawn(move || write_until_closed(self, &inbox, report))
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

fn write_until_closed(mut store: Store, inbox: &Receiver<Commit>, report: impl Fn(Report)) {
    let mut backlog = Backlog::default();
    let mut newest_waiting = None;
    let mut closed = false;
    while !closed {
        let received = match newest_waiting {
            Some(_) => inbox.recv_timeout(RETRY_INTERVAL),
            None => inbox.recv().map_err(RecvTimeoutError::from),
        };
        closed = matches!(received, Err(RecvTimeoutError::Disconnected));
        let is_new = received.is_ok();
        if let Ok(first) = received {
            // Counted beforehand, so that a busy game cannot put off the write for ever.
            let queued = inbox.try_iter().take(inbox.len());
            for commit in std::iter::once(first).chain(queued) {
                newest_waiting = Some(commit.number);
                commit.writes.into_iter().for_each(|write| backlog.add(write));
            }
        }
        let Some(number) = newest_waiting else {
            continue;
        };
        match store.write(&backlog) {
            Ok(()) => {
                backlog = Backlog::default();
                newest_waiting = None;
                report(Report::Landed(number));
            }
            Err(error) if is_new => report(Report::Failed(number, error.to_string())),
            Err(error) if closed => log::error!("commit {number} was never saved: {error}"),
            Err(_) => {}
        }
    }
    if let Err(error) = store.checkpoint() {
        log::warn!("the store's -wal file must stay beside it: {error}");
    }
}
