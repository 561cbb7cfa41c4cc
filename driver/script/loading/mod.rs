//! From a path to a program: reading the file, compiling it, and doing so for all that it builds on.

mod compile;
mod examination;
mod examine;
mod foundations;
mod loader;
mod names;
mod reuse;
mod review;

pub use loader::{Gatekeeper, Loader, PRELUDE};
pub use reuse::Compiled;
