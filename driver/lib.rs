//! An LPC-style gamedriver whose objects are Rhai scripts.

mod net;
mod settings;
mod text;
