//! What outlives the process: one SQLite database, read at boot and then only written.
//!
//! The game keeps its own [`Contents`] up to date, so it never waits for the disk.

mod audit;
mod backlog;
mod contents;
mod database;
mod error;
mod folder;
mod formats;
mod layouts;
mod marks;
mod packed;
mod record;
mod snapshot;
mod tables;
#[cfg(test)]
mod tests;
mod value;
mod writer;

pub use contents::{Account, Calendar, Contents, Sample, Shelf, Write};
pub use database::Store;
pub use error::StoreError;
pub use folder::claim;
pub use folder::is_in;
pub use layouts::Layout;
pub use packed::{Note, Packed};
pub use record::{Entry, Header, Kind, Loss, Lot, RECOVER_BYTES, Record, State, is_place};
pub use snapshot::Snapshot;
pub use value::{Value, Variable};
pub use writer::{Commit, Report, Writer};
