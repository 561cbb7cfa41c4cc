//! The layer of files in memory, where every edit is made first.

use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::{Arc, Mutex};

/// By path, which for a folder ends in `/`.
#[derive(Clone, Default)]
pub(super) struct Layer(BTreeMap<String, Held>);

#[derive(Clone)]
pub(super) struct Held {
    pub content: Content,
    pub date: i64,
    /// The edit that made it so. Once that is on disk, it need not be held.
    pub serial: u64,
}

#[derive(Clone)]
pub(super) enum Content {
    /// Hides what lies below.
    Gone,
    Folder,
    Bytes(Arc<Vec<u8>>),
    /// A file of the layers below, with each name that it has left, oldest first.
    Moved {
        size: u64,
        trail: Vec<(String, HasMoved)>,
    },
}

/// Whether a rename has been made on disk. It is locked while it is being made.
pub(super) type HasMoved = Arc<Mutex<bool>>;

/// How to put one path back as it was.
pub(super) enum Earlier {
    Whole(Option<Held>),
    /// Before an append, so that many of them do not each keep a copy.
    Shorter {
        size: usize,
        date: i64,
        serial: u64,
    },
}

impl Held {
    pub fn size(&self) -> Option<u64> {
        match &self.content {
            Content::Gone | Content::Folder => None,
            Content::Bytes(bytes) => Some(bytes.len() as u64),
            Content::Moved { size, .. } => Some(*size),
        }
    }

    pub fn is_gone(&self) -> bool {
        matches!(self.content, Content::Gone)
    }
}

impl Layer {
    pub fn get(&self, path: &str) -> Option<&Held> {
        self.0.get(path)
    }

    /// The paths at any depth below a folder, but for those that are gone.
    pub fn below<'a>(&'a self, folder: &str) -> impl Iterator<Item = &'a String> + use<'a> {
        let start = format!("{}/", folder.trim_end_matches('/'));
        let after = self.0.range((Bound::Excluded(start.clone()), Bound::Unbounded));
        let inside = after.take_while(move |(path, _)| path.starts_with(&start));
        inside.filter(|(_, held)| !held.is_gone()).map(|(path, _)| path)
    }

    pub fn put(&mut self, path: String, held: Held) -> Earlier {
        Earlier::Whole(self.0.insert(path, held))
    }

    /// Does nothing unless the file's bytes are held.
    pub fn append(&mut self, path: &str, text: &str, date: i64, serial: u64) -> Option<Earlier> {
        let held = self.0.get_mut(path)?;
        let Content::Bytes(bytes) = &mut held.content else { return None };
        let earlier = Earlier::Shorter { size: bytes.len(), date: held.date, serial: held.serial };
        Arc::make_mut(bytes).extend(text.as_bytes());
        (held.date, held.serial) = (date, serial);
        Some(earlier)
    }

    pub fn restore(&mut self, path: String, earlier: Earlier) {
        match earlier {
            Earlier::Whole(Some(held)) => drop(self.0.insert(path, held)),
            Earlier::Whole(None) => drop(self.0.remove(&path)),
            Earlier::Shorter { size, date, serial } => {
                if let Some(held) = self.0.get_mut(&path) {
                    (held.date, held.serial) = (date, serial);
                    if let Content::Bytes(bytes) = &mut held.content {
                        Arc::make_mut(bytes).truncate(size);
                    }
                }
            }
        }
    }

    /// Lets the disk show again, unless a later edit has changed the path.
    pub fn release(&mut self, path: &str, serial: u64) {
        if self.0.get(path).is_some_and(|held| held.serial == serial) {
            self.0.remove(path);
        }
    }
}
