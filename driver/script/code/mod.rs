//! Register code: what a function's tree becomes, and the runtime carries out. It is plain data.

mod assembly;
mod builtin;
mod flow;
mod generate;
mod instruction;
mod places;

pub use builtin::{Builtin, Callback};
pub use generate::generate;
pub use instruction::*;
