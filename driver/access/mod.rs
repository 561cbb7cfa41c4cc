//! Who may play, and as what: names, passwords, tokens and ranks.

mod credentials;
mod hasher;
mod rank;
mod secret;

pub use credentials::{check_name, check_password};
pub use hasher::{Effort, Hasher, Job, Outcome};
pub use rank::Rank;
pub use secret::{Digest, Secret, digest, session_note};
