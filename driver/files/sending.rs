//! Handing a turn's edits to the writer, and letting go of those that it has written.

use super::batch::{Batch, Paths};
use super::held::Held;
use super::path::SCRIPT_SUFFIX;
use super::unsynced::Footprint;
use super::{Edit, Files, Promise};

impl Files {
    /// Ends a turn's edits, and gives them for the writer, with the ticket of any that are acknowledged.
    pub fn take_edits(&self) -> (Vec<Batch>, Option<u64>) {
        let staged = std::mem::take(&mut self.unsynced().staged);
        if staged.is_empty() {
            return (Vec::new(), None);
        }
        // Log lines go apart where they can, so that a full disk does not stop the `rm` that they record.
        let mut acknowledged = Paths::default();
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
            let is_gone = self.layer().get(&path).is_some_and(Held::is_gone);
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
