//! A change to the files, as it is checked, held in memory and written.

use std::sync::Arc;

/// One change, to resolved paths.
#[derive(Clone, Debug)]
pub enum Edit {
    Replace(String, Arc<Vec<u8>>),
    Append(String, String),
    Remove(String),
    MakeFolder(String),
    RemoveFolder(String),
    Rename(String, String),
}

/// Whether anyone is told that an edit is on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Promise {
    Acknowledged,
    /// It is tried once, and nothing waits for it.
    LogLine,
}

impl Edit {
    pub fn path(&self) -> &str {
        let (Self::Replace(path, _)
        | Self::Append(path, _)
        | Self::Remove(path)
        | Self::MakeFolder(path)
        | Self::RemoveFolder(path)
        | Self::Rename(_, path)) = self;
        path
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        let from = if let Self::Rename(from, _) = self { Some(from.as_str()) } else { None };
        from.into_iter().chain([self.path()])
    }
}
