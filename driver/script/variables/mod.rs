//! An object's variables beyond its code: saved, restored, and carried from one version to the next.

mod leftovers;
mod merge;
mod moves;
mod persist;
mod state;

pub use leftovers::{Migration, claim};
pub use merge::{holds_reference, merge};
pub use moves::Moves;
pub use persist::{Held, Variables};
