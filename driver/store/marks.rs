//! Tells whether the files in the data folder are still those that the driver has open.
//!
//! A file that is deleted or moved goes on taking writes, which nobody will ever read.

use std::fs::{self, File, Metadata};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::folder::{DATABASE_NAME, identity};

/// A larger database is known by its size and date alone.
const LARGEST_CHECKSUMMED: u64 = 64 << 20;

#[derive(PartialEq, Eq)]
pub(super) enum Standing {
    Intact,
    /// Some of it has gone, and nothing has come in its place.
    Missing,
    /// What lies there is someone else's.
    Displaced,
}

/// The store's files as the driver last left them.
pub(super) struct Marks {
    /// As it was given, so that a relative one follows a game folder that is moved.
    path: PathBuf,
    /// Kept open, since closing it would give up SQLite's locks on the file.
    database: File,
    stamp: Stamp,
    checksum: Option<u32>,
    log: Option<Stamp>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stamp {
    identity: (u64, u64),
    size: u64,
    date: Option<SystemTime>,
}

impl Stamp {
    fn new(metadata: &Metadata) -> Self {
        Self { identity: identity(metadata), size: metadata.len(), date: metadata.modified().ok() }
    }

    pub fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().as_ref().map(Self::new)
    }
}

impl Marks {
    pub fn new(folder: &Path) -> io::Result<Self> {
        let path = folder.join(DATABASE_NAME);
        let database = File::open(&path)?;
        let (stamp, log) = (Stamp::new(&database.metadata()?), Stamp::of(&log_of(&path)));
        Ok(Self { checksum: checksum(&database, stamp), path, database, stamp, log })
    }

    /// Takes what has changed inside the files for the driver's own writing.
    pub fn renew(&mut self) {
        if let Some(stamp) = self.database.metadata().ok().as_ref().map(Stamp::new)
            && stamp != self.stamp
        {
            (self.stamp, self.checksum) = (stamp, checksum(&self.database, stamp));
        }
        // SQLite only ever lengthens its log while the game runs.
        let longest = self.log.map_or(0, |log| log.size);
        self.log = self.own_log().filter(|log| log.size >= longest).or(self.log);
    }

    pub fn standing(&mut self) -> Standing {
        // Windows lets nobody delete or move a file that SQLite has open.
        if cfg!(not(unix)) {
            return Standing::Intact;
        }
        let own_log = self.own_log();
        if own_log.is_none() && Stamp::of(&log_of(&self.path)).is_some_and(|log| log.size > 0) {
            return Standing::Displaced;
        }
        match Stamp::of(&self.path) {
            None => Standing::Missing,
            Some(found) if found.identity != self.stamp.identity => Standing::Displaced,
            Some(found) if found.size == 0 => Standing::Missing,
            Some(found) if !self.is_unchanged(found) => Standing::Displaced,
            _ if own_log.map(|log| log.size) < self.log.map(|log| log.size) => Standing::Missing,
            _ if has_lost_its_start(&log_of(&self.path)) => Standing::Missing,
            _ => Standing::Intact,
        }
    }

    /// SQLite would play the driver's log into whatever database lay beside it.
    pub fn remove_stray_log(&mut self) {
        let is_beside_its_own = Stamp::of(&self.path).is_some_and(|found| self.is_unchanged(found));
        if !is_beside_its_own && self.log.is_some() && self.own_log() == self.log {
            remove_log(&self.path);
        }
    }

    fn own_log(&self) -> Option<Stamp> {
        Stamp::of(&log_of(&self.path))
            .filter(|found| self.log.is_some_and(|log| log.identity == found.identity))
    }

    /// `cp` writes into the file that is there. A new date alone may be `touch`, or a network mount's doing.
    fn is_unchanged(&mut self, found: Stamp) -> bool {
        if (found.identity, found.size) == (self.stamp.identity, self.stamp.size)
            && found != self.stamp
            && self.checksum.is_some_and(|known| checksum(&self.database, found) == Some(known))
        {
            self.stamp = found;
        }
        found == self.stamp
    }
}

pub(super) fn log_of(database: &Path) -> PathBuf {
    database.with_extension("db-wal")
}

/// A log that was emptied just before a write has its old length again, with a hole for a header.
fn has_lost_its_start(log: &Path) -> bool {
    let mut magic = [0; 4];
    File::open(log).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && magic == [0; 4]
}

/// With its index.
pub(super) fn remove_log(database: &Path) {
    for file in [log_of(database), database.with_extension("db-shm")] {
        fs::remove_file(file).ok();
    }
}

fn checksum(mut file: &File, stamp: Stamp) -> Option<u32> {
    if stamp.size > LARGEST_CHECKSUMMED {
        return None;
    }
    let mut sink = flate2::CrcWriter::new(io::sink());
    file.rewind().and_then(|()| io::copy(&mut file, &mut sink)).ok()?;
    Some(sink.crc().sum())
}
