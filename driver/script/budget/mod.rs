//! What a task may use, and how that is measured.

mod account;
pub mod memory;
mod stack;

pub use account::Budget;
pub use stack::{on_game_stack, script_thread};
