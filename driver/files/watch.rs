//! Notices changed scripts. Its threads sleep until the system reports a change.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use notify::event::ModifyKind;
use notify::{Config, Event, EventKind, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::disk::Disk;
use super::mounts::{self, MOUNTS};
use super::path::{SCRIPT_SUFFIX, below};

/// An editor saves in several steps; this much quiet means that it has finished.
const QUIET: Duration = Duration::from_millis(100);
/// Changes that never pause are still reported this often.
const LONGEST_DELAY: Duration = Duration::from_secs(1);

/// Watches until it is dropped. The default one watches nothing.
#[derive(Default)]
#[must_use = "watching stops when this is dropped"]
pub struct Watcher {
    running: Option<(Sender<Message>, JoinHandle<()>)>,
}

enum Message {
    /// The location of a file or folder where something happened.
    Touched(PathBuf),
    Stop,
}

impl Watcher {
    pub(super) fn start(
        disk: Arc<Disk>,
        changed: impl Fn(Vec<String>) + Send + 'static,
    ) -> notify::Result<Watcher> {
        let (messages, inbox) = crossbeam_channel::unbounded();
        let config = Config::default().with_follow_symlinks(false).with_event_kinds(EventKindMask::CORE);
        let mut system = RecommendedWatcher::new(forwarder(Arc::clone(&disk), messages.clone()), config)?;
        // Only to see mounted folders come and go: `target/` and `data/` lie here too.
        system.watch(&disk.root, RecursiveMode::NonRecursive)?;

        let mut tree = Tree { disk, system, scripts: BTreeSet::new() };
        for mount in &MOUNTS {
            tree.watch_mount(Path::new(mount.on_disk))?;
            find_scripts(&tree.disk, mount.in_game, &mut tree.scripts);
        }
        let thread = thread::Builder::new().name("watcher".into()).spawn(move || {
            while let Some(touched) = next_burst(&inbox) {
                let scripts = tree.refresh(&touched);
                if !scripts.is_empty() {
                    changed(scripts);
                }
            }
        })?;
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

fn forwarder(disk: Arc<Disk>, messages: Sender<Message>) -> impl FnMut(notify::Result<Event>) {
    move |event| match event {
        Ok(event) => {
            for location in touched_locations(&disk, &event) {
                // Fails only when the watcher is being dropped.
                messages.send(Message::Touched(location)).ok();
            }
        }
        Err(error) => log::warn!("a change to a script may be missed: {error}"),
    }
}

fn touched_locations(disk: &Disk, event: &Event) -> Vec<PathBuf> {
    if event.need_rescan() {
        return MOUNTS.iter().map(|mount| mount.on_disk.into()).collect();
    }
    let may_be_a_folder = match event.kind {
        EventKind::Access(_) => return Vec::new(),
        EventKind::Create(_) | EventKind::Remove(_) | EventKind::Modify(ModifyKind::Name(_)) => true,
        _ => false,
    };
    event
        .paths
        .iter()
        .filter_map(|path| path.strip_prefix(&disk.root).ok())
        .filter(|location| may_be_a_folder || location.to_string_lossy().ends_with(SCRIPT_SUFFIX))
        .filter(|location| disk.shows(location))
        .filter(|location| !location.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
        .map(PathBuf::from)
        .collect()
}

/// Waits for a change and then for quiet. `None` means stop.
fn next_burst(inbox: &Receiver<Message>) -> Option<BTreeSet<PathBuf>> {
    let Ok(Message::Touched(first)) = inbox.recv() else {
        return None;
    };
    let mut touched = BTreeSet::from([first]);
    let began = Instant::now();
    while began.elapsed() < LONGEST_DELAY {
        match inbox.recv_timeout(QUIET) {
            Ok(Message::Touched(location)) => touched.insert(location),
            Err(RecvTimeoutError::Timeout) => break,
            Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
        };
    }
    Some(touched)
}

struct Tree {
    disk: Arc<Disk>,
    system: RecommendedWatcher,
    /// The scripts last seen, since a folder that moves away does not say what it held.
    scripts: BTreeSet<String>,
}

impl Tree {
    fn watch_mount(&mut self, location: &Path) -> notify::Result<()> {
        let folder = self.disk.root.join(location);
        if folder.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
            self.system.watch(&folder, RecursiveMode::Recursive)?;
        }
        Ok(())
    }

    /// The scripts that were, or now are, at or below the touched locations.
    fn refresh(&mut self, touched: &BTreeSet<PathBuf>) -> Vec<String> {
        let mut changed = BTreeSet::new();
        for location in touched {
            if mounts::is_mount(location)
                && let Err(error) = self.watch_mount(location)
            {
                log::warn!("cannot watch {}: {error}", location.display());
            }
            let Some(path) = mounts::to_game(location) else {
                continue;
            };
            let was_there = |script: &String| {
                below(script, &path).is_some()
                    && mounts::to_disk(script).is_some_and(|place| place.starts_with(location))
            };
            changed.extend(self.scripts.extract_if(.., was_there));
            let mut found = BTreeSet::new();
            find_scripts(&self.disk, &path, &mut found);
            changed.extend(found.iter().cloned());
            self.scripts.extend(found);
        }
        changed.iter().filter_map(|path| path.strip_suffix(SCRIPT_SUFFIX)).map(String::from).collect()
    }
}

/// Links to folders are not followed, as they may form a loop.
fn find_scripts(disk: &Disk, path: &str, found: &mut BTreeSet<String>) {
    if disk.is_real_folder(path) {
        for child in disk.children(path) {
            find_scripts(disk, &child, found);
        }
    } else if path.ends_with(SCRIPT_SUFFIX) && disk.metadata(path).is_some() {
        found.insert(path.into());
    }
}
