//! Who may play, and as what: names, passwords and ranks.

mod credentials;
mod hasher;
mod rank;

pub use credentials::{check_name, check_password};
pub use hasher::{Effort, Hasher, Job, Outcome};
pub use rank::Rank;
