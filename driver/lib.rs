//! An LPC-style gamedriver whose objects are Rhai scripts.

mod access;
mod files;
mod net;
mod settings;
mod store;
mod text;
