//! What an editor is told about a script that is being typed. The language server and the web
//! page's workshop are two wires to it.

mod completion;
mod contents;
mod cursor;
mod drafts;
mod findings;
mod fixes;
mod locals;
mod meaning;
mod places;
mod project;
mod references;
mod rename;
mod signature;
mod symbols;

pub use completion::completions;
pub use contents::{contents, search};
pub use cursor::{Cursor, Subject};
pub use drafts::new_adviser;
pub use findings::{Finding, findings};
pub use places::{Place, Range};
pub use project::Project;
pub use references::references;
pub use rename::rename;
pub use signature::signature;
pub use symbols::{Sort, definitions, hover};
