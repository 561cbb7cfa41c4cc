//! Edits on their way to the disk, which must reach it in order.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::io;
use std::sync::{Arc, PoisonError};

use super::disk::Disk;
use super::held::HasMoved;
use super::path::folder_of;
use super::{Edit, Promise};

pub(super) type Step = (Edit, HasMoved);

pub struct Batch {
    pub(super) tickets: Vec<u64>,
    pub(super) promise: Promise,
    paths: Paths,
    steps: VecDeque<Step>,
    /// The folders that have been changed, until they are synced.
    unsynced: BTreeSet<String>,
}

#[derive(Default)]
pub(super) struct Paths(BTreeSet<String>);

impl Paths {
    pub fn add(&mut self, edit: &Edit) {
        self.0.extend(edit.paths().map(String::from));
    }

    /// Whether one of them is the path, holds it or lies below it.
    pub fn touches(&self, path: &str) -> bool {
        let inside = format!("{path}/");
        inside.match_indices('/').any(|(end, _)| self.0.contains(&path[..end]))
            || self.0.range(inside.clone()..).next().is_some_and(|next| next.starts_with(&inside))
    }
}

impl Batch {
    pub(super) fn new(ticket: u64, promise: Promise) -> Self {
        Self {
            tickets: vec![ticket],
            promise,
            paths: Paths::default(),
            steps: VecDeque::new(),
            unsynced: BTreeSet::new(),
        }
    }

    pub(super) fn push(&mut self, step: Step) {
        self.paths.add(&step.0);
        self.steps.push_back(step);
    }

    pub(super) fn must_follow(&self, earlier: &Batch) -> bool {
        self.paths.0.iter().any(|path| earlier.paths.touches(path))
    }

    pub(super) fn followed_by(mut self, later: Batch) -> Self {
        self.tickets.extend(later.tickets);
        self.unsynced.extend(later.unsynced);
        later.steps.into_iter().for_each(|step| self.push(step));
        if later.promise == Promise::Acknowledged {
            self.promise = later.promise;
        }
        self
    }

    /// The lines that have yet to be appended, each with its file.
    pub(super) fn unwritten_lines(&self) -> impl Iterator<Item = (&str, &str)> {
        self.steps.iter().filter_map(|(edit, _)| match edit {
            Edit::Append(path, text) => Some((path.as_str(), text.trim_end())),
            _ => None,
        })
    }

    /// After a failure, it goes on where it stopped.
    pub(super) fn write(&mut self, disk: &Disk) -> Result<(), (String, io::Error)> {
        self.fold();
        loop {
            // Nothing is taken away before what may be its copy is safe.
            let only_adds = |(edit, _): &Step| {
                matches!(edit, Edit::Append(..) | Edit::MakeFolder(_))
                    || matches!(edit, Edit::Replace(path, _) if disk.kind(path).is_none())
            };
            if !self.steps.front().is_some_and(only_adds) {
                for folder in &self.unsynced {
                    disk.sync_folder(folder).map_err(|error| (folder.clone(), error))?;
                }
                self.unsynced.clear();
            }
            let Some((edit, has_moved)) = self.steps.front() else { return Ok(()) };
            let mut has_moved = has_moved.lock().unwrap_or_else(PoisonError::into_inner);
            disk.apply(edit).map_err(|error| (edit.path().to_owned(), error))?;
            *has_moved = true;
            drop(has_moved);
            self.unsynced.extend(edit.paths().map(|path| folder_of(path).to_owned()));
            self.steps.pop_front();
        }
    }

    /// Makes one write of those to each file. So a busy script costs few syncs, and a write that
    /// cannot succeed gives way to a later one, or to `rm`.
    fn fold(&mut self) {
        let mut folded: Vec<Option<Step>> = Vec::new();
        let mut writes: HashMap<String, usize> = HashMap::new();
        for (edit, has_moved) in self.steps.drain(..) {
            let slot = writes.get(edit.path()).map(|at| &mut folded[*at]);
            match (slot, edit) {
                (Some(Some((earlier, _))), edit @ Edit::Replace(..)) => *earlier = edit,
                (Some(Some((Edit::Append(_, earlier), _))), Edit::Append(_, text)) => earlier.push_str(&text),
                (Some(Some((Edit::Replace(_, earlier), _))), Edit::Append(_, text)) => {
                    Arc::make_mut(earlier).extend(text.as_bytes());
                }
                (slot, edit) => {
                    match &edit {
                        Edit::Replace(path, _) | Edit::Append(path, _) => {
                            writes.insert(path.clone(), folded.len());
                        }
                        Edit::Remove(path) => {
                            slot.map(Option::take);
                            writes.remove(path);
                        }
                        Edit::Rename(..) => writes.clear(),
                        Edit::MakeFolder(_) | Edit::RemoveFolder(_) => {}
                    }
                    folded.push(Some((edit, has_moved)));
                }
            }
        }
        self.steps.extend(folded.into_iter().flatten());
    }
}
