//! The thread that puts edits on disk. One that fails holds up only those that touch the same files.

use std::io::ErrorKind;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use super::disk::Disk;
use super::{Batch, Files, Promise};
use crate::threads;

const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// What became of the edits of some tickets.
pub struct Report {
    pub tickets: Vec<u64>,
    pub fate: Fate,
}

pub enum Fate {
    /// Nothing is left to do.
    Done,
    /// They will be tried again.
    Delayed(String),
    /// Something outside the game has made them impossible.
    Refused(String),
}

pub struct Writer {
    batches: Sender<Batch>,
    thread: JoinHandle<()>,
}

impl Files {
    /// `report` is called on the writer's thread.
    pub fn spawn_writer(&self, report: impl Fn(Report) + Send + 'static) -> std::io::Result<Writer> {
        let (files, (batches, inbox)) = (self.clone(), crossbeam_channel::unbounded());
        let thread = threads::start("files", move || {
            if let Some(disk) = files.writable_disk() {
                write_until_closed(disk, &inbox, &report);
            }
        })?;
        Ok(Writer { batches, thread })
    }
}

impl Writer {
    /// Never blocks.
    pub fn send(&self, batch: Batch) {
        if self.batches.send(batch).is_err() {
            log::error!("a change to a file is lost: the writer has stopped");
        }
    }

    /// Gives what waits one last try.
    pub fn finish(self) {
        drop(self.batches);
        if self.thread.join().is_err() {
            log::error!("the writer of files stopped before it had finished");
        }
    }
}

fn write_until_closed(disk: &Disk, inbox: &Receiver<Batch>, report: &impl Fn(Report)) {
    // No two of these touch the same file. Each says whether it has yet to be tried.
    let mut waiting: Vec<(Batch, bool)> = Vec::new();
    let mut retry_at = Instant::now();
    let mut closed = false;
    while !closed {
        let received = match waiting.is_empty() {
            true => inbox.recv().map_err(RecvTimeoutError::from),
            false => inbox.recv_deadline(retry_at),
        };
        closed = matches!(received, Err(RecvTimeoutError::Disconnected));
        // Counted beforehand, so that a busy game cannot put off the write for ever.
        for batch in received.into_iter().chain(inbox.try_iter().take(inbox.len())) {
            let earlier = waiting.extract_if(.., |(earlier, _)| batch.must_follow(earlier));
            let joined = match earlier.map(|(earlier, _)| earlier).reduce(Batch::followed_by) {
                Some(earlier) => earlier.followed_by(batch),
                None => batch,
            };
            waiting.push((joined, true));
        }
        let is_retry = closed || Instant::now() >= retry_at;
        waiting.retain_mut(|(batch, is_new)| {
            let is_new = std::mem::take(is_new);
            if !is_new && !is_retry {
                return true;
            }
            let fate = attempt(disk, batch);
            let is_delayed = matches!(fate, Fate::Delayed(_));
            if is_new || !is_delayed {
                report(Report { tickets: batch.tickets.clone(), fate });
            }
            is_delayed
        });
        if is_retry {
            retry_at = Instant::now() + RETRY_INTERVAL;
        }
    }
}

fn attempt(disk: &Disk, batch: &mut Batch) -> Fate {
    let Err((path, error)) = batch.write(disk) else { return Fate::Done };
    if batch.promise == Promise::LogLine {
        for (log, lines) in batch.unwritten_lines() {
            log::warn!("cannot add to {log} ({error}): {}", crate::text::printable(lines));
        }
        return Fate::Done;
    }
    let cause = format!("{path}: {error}");
    match error.kind() {
        ErrorKind::NotFound
        | ErrorKind::AlreadyExists
        | ErrorKind::NotADirectory
        | ErrorKind::IsADirectory
        | ErrorKind::DirectoryNotEmpty
        | ErrorKind::CrossesDevices
        | ErrorKind::ResourceBusy
        | ErrorKind::InvalidFilename
        | ErrorKind::InvalidInput => Fate::Refused(cause),
        _ => Fate::Delayed(cause),
    }
}
