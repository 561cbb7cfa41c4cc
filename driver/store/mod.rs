//! What outlives the process: one SQLite database, read at boot and then only written.
//!
//! The game keeps its own [`Contents`] up to date, so it never waits for the disk.

mod audit;
mod backlog;
mod character;
mod contents;
mod database;
mod entry;
mod error;
mod folder;
mod formats;
#[cfg(fuzzing)]
pub mod fuzzing;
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

pub use character::{Character, MINT, Possessions, balance_in, balance_unit_in, bank_account, is_owned_by};
pub use contents::{Account, Calendar, Contents, Sample, Shelf, Write};
pub use database::Store;
pub use entry::{Entry, Kind, Loss, RECOVER_BYTES, State};
pub use error::StoreError;
pub use folder::DATABASE_NAME;
pub use folder::claim;
pub use layouts::Layout;
pub use packed::{Note, Packed};
pub use record::{Header, Lot, Record, is_place};
pub use snapshot::Snapshot;
pub use value::{Value, Variable};
pub use writer::{Commit, Report, Writer};

/// What a backup holds of a game folder, beside the store.
pub const GAME_PARTS: [&str; 6] = ["mudlib", "std", "examples", "doc", "tests", "rhaimud.toml"];
/// How the folder in which a backup is being made is named.
pub const BACKUP_DRAFT: &str = ".rhaimud-backup";
