//! A game's settings: the defaults, then `rhaimud.toml`, then the command line.

mod error;
mod host;
mod in_force;
mod keys;
mod load;
mod mode;
mod rate;
mod sites;
mod template;
mod values;

pub use error::SettingsError;
pub use host::Caps;
pub use keys::{Backup, Economy, Http, KEYS, Key, Limits, Settings};
pub use mode::Mode;
pub use rate::{Allowance, Allowances, Rate};
pub use template::commented_defaults;
pub use values::duration;
