//! The edits that have been made in memory and are not yet on disk.

use std::collections::{BTreeMap, HashMap};

use super::Promise;
use super::batch::Step;

/// With this much waiting for the disk, edits are refused.
const MOST_BYTES: usize = 64 << 20;

#[derive(Default)]
pub(super) struct Unsynced {
    last_serial: u64,
    /// This turn's edits, by serial.
    pub staged: BTreeMap<u64, (Step, Promise, Footprint)>,
    /// What the writer has, by ticket.
    pub sent: HashMap<u64, Vec<(u64, Footprint)>>,
    pub bytes: usize,
    /// The checksum of each script as the game last left it, or `None` if it removed it.
    pub own_scripts: HashMap<String, Option<u32>>,
}

/// What an edit holds in memory.
pub(super) struct Footprint {
    pub paths: Vec<String>,
    pub bytes: usize,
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
