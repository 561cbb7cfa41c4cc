//! A game's settings: the defaults, then `rhaimud.toml`, then the command line.

mod error;
mod keys;
mod load;
mod values;

pub use error::SettingsError;
pub use keys::{Economy, Limits, Settings};
