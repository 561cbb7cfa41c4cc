//! The edits that have been made in memory and are not yet on disk.

use std::collections::{BTreeMap, HashMap};

use super::batch::{Batch, Step};
use super::path::SCRIPT_SUFFIX;
use super::{Edit, Files, Promise};

/// With this much waiting for the disk, edits are refused.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Unsynced {
    last_serial: u64,
    /// This turn's edits, by serial.
    staged: BTreeMap<u64, (Step, Promise, Footprint)>,
    /// What the writer has, by ticket.
    sent: HashMap<u64, Vec<(u64, Footprint)>>,
    bytes: usize,
    /// The checksum of each script as the game last left it, or `None` if it removed it.
    own_scripts: HashMap<String, Option<u32>>,
}

/// What an edit holds in memory.
struct Footprint {
    paths: Vec<String>,
    bytes: usize,
}

impl Unsynced {
    pub fn next_serial(&mut self) -> u64 {
        self.last_serial += 1;
        self.last_serial
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= MOST_BYTES
    }

    /// Whether the watcher has yet to see the game's own last change to a script.
    pub fn has_written(&self, script: &str) -> bool {
        self.own_scripts.contains_key(script)
    }

    pub fn stage(&mut self, serial: u64, step: Step, promise: Promise, paths: Vec<String>, bytes: usize) {
        self.bytes += bytes;
        self.staged.insert(serial, (step, promise, Footprint { paths, bytes }));
    }

    pub fn unstage(&mut self, serial: u64) {
        self.bytes -= self.staged.remove(&serial).map_or(0, |(_, _, footprint)| footprint.bytes);
    }
}

impl Files {
    /// Ends a turn's edits, and gives them for the writer, with the ticket of any that are acknowledged.
    pub fn take_edits(&self) -> (Vec<Batch>, Option<u64>) {
        let staged = std::mem::take(&mut self.unsynced().staged);
        if staged.is_empty() {
            return (Vec::new(), None);
        }
        // Log lines go apart where they can, so that a full disk does not stop the `rm` that they record.
        let mut acknowledged = super::batch::Paths::default();
        let edits = |wanted| staged.values().filter(move |(_, promise, _)| *promise == wanted);
        edits(Promise::Acknowledged).for_each(|((edit, _), ..)| acknowledged.add(edit));
        let is_apart = |edit: &Edit| !edit.paths().any(|path| acknowledged.touches(path));
        let logs_are_apart = edits(Promise::LogLine).all(|((edit, _), ..)| is_apart(edit));
        let (logs, others): (Vec<_>, Vec<_>) = staged
            .into_iter()
            .partition(|(_, (_, promise, _))| logs_are_apart && *promise == Promise::LogLine);

        let ticket = others.first().map(|(serial, _)| *serial);
        let mut batches = Vec::new();
        for (edits, promise) in [(others, Promise::Acknowledged), (logs, Promise::LogLine)] {
            let Some(&(ticket, _)) = edits.first() else { continue };
            let (mut batch, mut footprints) = (Batch::new(ticket, promise), Vec::new());
            for (serial, (step, _, footprint)) in edits {
                batch.push(step);
                footprints.push((serial, footprint));
            }
            self.note_own(scripts_in(&footprints));
            self.unsynced().sent.insert(ticket, footprints);
            batches.push(batch);
        }
        (batches, ticket)
    }

    /// Stops holding the edits of a ticket that the writer is done with, and gives the scripts among them.
    pub fn release(&self, ticket: u64) -> Vec<String> {
        let footprints = self.unsynced().sent.remove(&ticket).unwrap_or_default();
        for (serial, Footprint { paths, bytes }) in &footprints {
            paths.iter().for_each(|path| self.layer().release(path, *serial));
            self.unsynced().bytes -= bytes;
        }
        scripts_in(&footprints)
    }

    /// Keeps the watcher from reporting a script that the game has itself written and reloaded.
    fn note_own(&self, scripts: Vec<String>) {
        for script in scripts {
            let path = format!("{script}{SCRIPT_SUFFIX}");
            let is_gone = self.layer().get(&path).is_some_and(super::held::Held::is_gone);
            let bytes = self.bytes(&path).ok().filter(|_| !is_gone);
            self.unsynced().own_scripts.insert(script, bytes.map(|bytes| crc32fast::hash(&bytes)));
        }
    }

    pub(super) fn is_own_edit(&self, script: &str) -> bool {
        let Some(noted) = self.unsynced().own_scripts.remove(script) else { return false };
        let on_disk =
            self.writable_disk().and_then(|disk| disk.read(&format!("{script}{SCRIPT_SUFFIX}")).ok());
        on_disk.map(|bytes| crc32fast::hash(&bytes)) == noted
    }
}

fn scripts_in(footprints: &[(u64, Footprint)]) -> Vec<String> {
    let paths = footprints.iter().flat_map(|(_, footprint)| &footprint.paths);
    let mut scripts: Vec<_> =
        paths.filter_map(|path| path.strip_suffix(SCRIPT_SUFFIX)).map(String::from).collect();
    scripts.sort_unstable();
    scripts.dedup();
    scripts
}
