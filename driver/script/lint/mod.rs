//! Warns of code that loads, and would then do the wrong thing in silence. Where a kind is unknown, it says nothing.

mod arguments;
mod changes;
mod comparisons;
mod hooks;
mod inference;
mod needs;
mod overrides;
mod refusals;
mod review;
mod rhais;
mod subject;
mod values;
mod walk;

pub use hooks::{Defined, Knowledge, OF_THE_GAMES_FILE, misnamed};
pub use needs::note_needs;
pub use review::review;
pub use subject::{Findings, Subject};
