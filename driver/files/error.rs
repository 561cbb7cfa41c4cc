//! Errors that scripts can meet name in-game paths only, never the host's.

use std::path::PathBuf;

use super::conventions::{LARGEST_FILE, LONGEST_PATH, MARKER_PATH};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FileError {
    #[error("the path is empty")]
    EmptyPath,
    #[error("the path is longer than {} bytes", LONGEST_PATH)]
    LongPath,
    #[error("the path {path:?} holds {what}")]
    BadCharacter { path: String, what: &'static str },
    #[error("the path {0:?} climbs above /")]
    AboveRoot(String),
    #[error("the path {0:?} has no file name")]
    NoName(String),
    #[error("{0}: no such file")]
    Missing(String),
    #[error("{0}: not a regular file")]
    NotRegular(String),
    #[error("{0}: larger than {mebibytes} MiB", mebibytes = LARGEST_FILE >> 20)]
    TooLarge(String),
    #[error("{path}: {cause}")]
    Unreadable { path: String, cause: String },
    #[error("{path}: {cause}")]
    Unwritable { path: String, cause: &'static str },
    #[error("cannot open the game folder {folder}: {cause}")]
    NoGameFolder { folder: PathBuf, cause: String },
    #[error(
        "there is no game in {0}, which has no mudlib/ folder of its own; make one with `rhaimud init DIR`, or name one with --game"
    )]
    NoMudlib(PathBuf),
    #[error("the data folder {0} holds the game's scripts; choose another with --data")]
    DataHoldsScripts(PathBuf),
    #[error("{marker}:{0}: a line is `hide /PATH`, or a comment that begins with #", marker = MARKER_PATH)]
    BadMarker(usize),
    #[error("cannot watch the game folder: {0}")]
    Watch(String),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Missing(_))
    }
}
