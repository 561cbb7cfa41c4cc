//! An LPC-style gamedriver whose objects are Rhai scripts.

mod settings;
mod text;
