//! Our own tree of a function, in which every name has been settled.

mod chains;
mod expressions;
mod lower;
mod nodes;
mod scope;

pub use lower::Lowering;
pub use nodes::*;
pub use scope::{Missing, Scope};
