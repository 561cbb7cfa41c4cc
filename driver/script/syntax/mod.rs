//! The one reader of source text. An [`Outline`] has a file's words and top-level items even if the file
//! is broken, for the compiler, `check`, the language server and the manual. Rhai parses each item.

mod height;
pub mod hints;
mod outline;
mod parser;
mod pasted;
mod skeleton;
mod tokens;

pub use outline::{Form, Item, ItemKind, Outline, Visibility};
pub use parser::{Parsed, Parser};
pub use skeleton::skeleton;
pub use tokens::{Run, Word, name_in};
