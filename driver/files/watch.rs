//! Notices changed scripts: by the system's reports, or where those fail, by polling.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use notify::event::{AccessKind, AccessMode, ModifyKind};
use notify::{
    Config, Event, EventKind, EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode, WatcherKind,
};

use super::disk::Disk;
use super::mounts::{self, MOUNTS};
use super::path::is_meant_as_script;
use super::versions::{QUIET, Sign, Versions};
use crate::threads;

/// Changes that never pause are still looked at this often.
const LONGEST_DELAY: Duration = Duration::from_secs(1);
const POLL_INTERVAL: Duration = Duration::from_millis(500);
/// No mount says whether it reports what other machines write, so the reports are checked against the files.
const PROBE_INTERVAL: Duration = Duration::from_secs(2);
/// In a large game, probes are this many times further apart than they take.
const REST_AFTER_PROBE: u32 = 100;

/// Watches until it is dropped. The default one watches nothing.
#[derive(Default)]
#[must_use = "watching stops when this is dropped"]
pub struct Watcher {
    running: Option<(Sender<Message>, JoinHandle<()>)>,
}

enum Message {
    /// The location of a file or folder where something happened.
    Touched(PathBuf, Sign),
    Failed(notify::Error),
    Stop,
}

impl Watcher {
    /// `changed` is given the scripts that have come to rest, if any, and those that have not.
    pub(super) fn start(
        disk: Arc<Disk>,
        changed: impl Fn(Vec<String>, BTreeSet<String>) + Send + 'static,
    ) -> notify::Result<Watcher> {
        let (messages, inbox) = crossbeam_channel::unbounded();
        let source = Source::start::<RecommendedWatcher>(&disk, &messages)
            .or_else(|error| Source::start_polling(&disk, &messages, &error.to_string()))?;
        let versions = Versions::new(Arc::clone(&disk));
        let watching = Watching { disk, messages: messages.clone(), source, versions };
        let thread = threads::start("watcher", move || watching.run(&inbox, changed))?;
        Ok(Watcher { running: Some((messages, thread)) })
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        if let Some((messages, thread)) = self.running.take()
            && (messages.send(Message::Stop).is_err() || thread.join().is_err())
        {
            log::error!("the file watcher had stopped early");
        }
    }
}

struct Source {
    system: Box<dyn notify::Watcher + Send>,
    is_polling: bool,
}

impl Source {
    fn start<W>(disk: &Arc<Disk>, messages: &Sender<Message>) -> notify::Result<Source>
    where
        W: notify::Watcher + Send + 'static,
    {
        let config = Config::default()
            .with_follow_symlinks(false)
            .with_poll_interval(POLL_INTERVAL)
            .with_event_kinds(EventKindMask::CORE | EventKindMask::ACCESS_CLOSE);
        let system = Box::new(W::new(forwarder(Arc::clone(disk), messages.clone(), W::kind()), config)?);
        let mut source = Source { system, is_polling: W::kind() == WatcherKind::PollWatcher };
        // Only to see mounted folders come and go: `target/` and `data/` lie here too.
        source.system.watch(&disk.root, RecursiveMode::NonRecursive)?;
        MOUNTS.iter().try_for_each(|mount| source.watch_mount(&disk.root.join(mount.on_disk)))?;
        Ok(source)
    }

    fn start_polling(disk: &Arc<Disk>, messages: &Sender<Message>, cause: &str) -> notify::Result<Source> {
        log::warn!(
            "the system does not report changes to scripts ({cause}), so the driver is polling for them"
        );
        Source::start::<PollWatcher>(disk, messages)
    }

    fn watch_mount(&mut self, folder: &Path) -> notify::Result<()> {
        // A watch may have followed the folder that had this name.
        self.system.unwatch(folder).ok();
        if folder.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
            self.system.watch(folder, RecursiveMode::Recursive)?;
        }
        Ok(())
    }
}

fn forwarder(
    disk: Arc<Disk>,
    messages: Sender<Message>,
    kind: WatcherKind,
) -> impl FnMut(notify::Result<Event>) {
    // A send fails only when the watcher is being dropped.
    move |event| match event {
        Ok(event) => {
            let sign = match event.kind {
                // Only inotify will say when the file is closed.
                EventKind::Modify(ModifyKind::Data(_)) if kind == WatcherKind::Inotify => Sign::Writing,
                EventKind::Access(AccessKind::Close(AccessMode::Write)) => Sign::Closed,
                EventKind::Modify(ModifyKind::Name(_)) => Sign::Renamed,
                _ => Sign::Touched,
            };
            for location in touched_locations(&disk, &event) {
                messages.send(Message::Touched(location, sign)).ok();
            }
        }
        Err(error) if matches!(error.kind, notify::ErrorKind::MaxFilesWatch) => {
            messages.send(Message::Failed(error)).ok();
        }
        // If it makes a change go unreported, the probe will find that.
        Err(error) => log::debug!("the file watcher: {error}"),
    }
}

fn touched_locations(disk: &Disk, event: &Event) -> Vec<PathBuf> {
    if event.need_rescan() {
        return MOUNTS.iter().map(|mount| mount.on_disk.into()).collect();
    }
    let may_be_a_folder = matches!(
        event.kind,
        EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_))
    );
    event
        .paths
        .iter()
        .filter_map(|path| path.strip_prefix(&disk.root).ok())
        .filter(|location| may_be_a_folder || is_meant_as_script(&location.to_string_lossy()))
        .filter(|location| disk.shows(location))
        .filter(|location| !location.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
        .map(PathBuf::from)
        .collect()
}

struct Watching {
    disk: Arc<Disk>,
    messages: Sender<Message>,
    source: Source,
    versions: Versions,
}

impl Watching {
    fn run(mut self, inbox: &Receiver<Message>, changed: impl Fn(Vec<String>, BTreeSet<String>)) {
        let mut probe_at = Instant::now() + PROBE_INTERVAL;
        loop {
            let due = self.versions.next_due().map_or(probe_at, |due| due.min(probe_at));
            let Some(touched) = self.next_burst(inbox, due) else { return };
            for (location, (sign, at)) in touched {
                if mounts::is_mount(&location)
                    && let Err(error) = self.source.watch_mount(&self.disk.root.join(&location))
                {
                    self.fall_back(&error.to_string());
                }
                mounts::to_game(&location).inspect(|path| self.versions.hear(path, sign, at));
            }
            let (scripts, unreported) = self.versions.take_finished();
            unreported.inspect(|path| self.fall_back(&format!("it missed one to {path}")));
            changed(scripts, self.versions.unfinished());
            let began = Instant::now();
            if began >= probe_at {
                self.versions.probe();
                probe_at = Instant::now() + PROBE_INTERVAL.max(began.elapsed() * REST_AFTER_PROBE);
            }
        }
    }

    /// Waits until `due` for a change, and after one for quiet, so that files which are saved
    /// together are reloaded together. `None` means stop.
    fn next_burst(&mut self, inbox: &Receiver<Message>, mut due: Instant) -> Option<Burst> {
        let (mut touched, mut began) = (Burst::new(), None);
        while began.is_none_or(|began: Instant| began.elapsed() < LONGEST_DELAY) {
            match inbox.recv_deadline(due) {
                Ok(Message::Touched(location, sign)) => {
                    let now = Instant::now();
                    let last = touched.entry(location).or_insert((sign, now));
                    *last = (last.0.then(sign), now);
                    began.get_or_insert(now);
                    due = now + QUIET;
                }
                Ok(Message::Failed(error)) => self.fall_back(&error.to_string()),
                Err(RecvTimeoutError::Timeout) => break,
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
            }
        }
        Some(touched)
    }

    fn fall_back(&mut self, cause: &str) {
        if !self.source.is_polling {
            match Source::start_polling(&self.disk, &self.messages, cause) {
                Ok(source) => self.source = source,
                Err(error) => log::warn!("cannot poll the game folder: {error}"),
            }
            self.versions.probe();
        }
    }
}

/// The last sign of each location, and when it came.
type Burst = BTreeMap<PathBuf, (Sign, Instant)>;
