//! The files that scripts see, by their in-game paths.
//!
//! Nothing here reaches outside the game folder or shows the data folder.

mod batch;
mod conventions;
mod copies;
mod disk;
mod edit;
mod editing;
mod embedded;
mod error;
mod held;
mod marker;
mod mounts;
mod overlay;
mod path;
mod sending;
#[cfg(test)]
mod tests;
mod text;
mod unsynced;
mod versions;
mod watch;
mod writer;
mod writing;

pub use batch::Batch;
pub use copies::{Origin, base_of, first_release};
pub use disk::game_above;
pub use edit::{Edit, Promise};
pub use editing::Undo;
pub use embedded::{GAME_FILE, is_built_in, is_standard, starter_mudlib};
pub use error::FileError;
pub use marker::Marker;
pub use overlay::Files;
pub use path::{area_of, below, folder_of, misnaming, resolve, script_path};
pub use watch::Watcher;
pub use writer::{Fate, Report, Writer};
