//! Carries out register code, and the calls between functions and objects.
//!
//! No script runs while a value is borrowed: keys and arguments are evaluated first, and a method that takes a
//! closure works on the value as it was. That is why objects can call back into each other at any depth.

mod callbacks;
mod calls;
mod context;
mod edit;
mod from_driver;
mod library;
mod machine;
mod methods;
mod operators;
mod place;
mod profile;
mod questions;
mod sequences;
mod tables;
mod text;
mod visits;
mod watch;

pub use calls::{Above, Calls};
pub use context::{Frame, Reach};
