//! Tasks, the parts of one that can be undone alone, and the reports of those that failed.

mod faults;
mod task;

pub use faults::Faults;
pub use task::{Actor, Command, Notice, Tasks};
