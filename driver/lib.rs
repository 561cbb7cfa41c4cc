//! An LPC-style gamedriver whose objects are Rhai scripts.
//!
//! The library offers two things: [`main`] is the `rhaimud` command, and [`testing`] runs a whole
//! game in process, with no socket and no sleep.

mod access;
mod advice;
mod carried;
mod check;
mod cli;
mod control;
mod efuns;
mod encoding;
mod files;
mod game;
mod lsp;
mod manual;
mod net;
mod recover;
mod relay;
mod script;
mod settings;
mod store;
pub mod testing;
mod text;
mod threads;
mod world;

pub use cli::main;

// Kept out of this file, whose public items are the ones that a release promises.
#[cfg(fuzzing)]
include!("fuzzing.rs");
