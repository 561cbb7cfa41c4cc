//! Loads, compiles, runs and reloads Rhai scripts as objects.
//!
//! A file's `source` is read by `syntax`, lowered to a `tree` and made into `code`, which the `runtime`
//! carries out. `host` puts the parts together; `doc/architecture.md` has their order.

mod base;
mod budget;
mod code;
mod contract;
mod counterparts;
mod diagnostic;
mod edition;
mod efun;
mod failure;
pub mod hooks;
mod host;
mod kinds;
mod life;
pub mod lint;
mod loading;
mod name;
mod program;
mod programs;
mod question;
mod reload;
mod report;
mod runtime;
mod signature;
mod slips;
mod source;
mod syntax;
mod tasks;
#[cfg(test)]
mod tests;
mod tree;
mod value;
mod variables;

pub use budget::{memory, on_game_stack, script_thread};
pub use contract::kinds_line;
#[cfg(test)]
pub use counterparts::Cure;
pub use counterparts::{Counterpart, Counterparts};
pub use diagnostic::Diagnostic;
pub use edition::Edition;
pub use efun::{Answer, Argument, Given, OrThis, Rest};
pub use failure::{Fallible, fail};
pub use host::{Driver, Host};
pub use life::{MASTER, Payer};
pub use loading::{Compiled, PRELUDE};
pub use name::Name;
pub use question::Question;
pub use report::Report;
pub use signature::{Efun, Parameter};
pub use slips::is_slip;
pub use source::{ALLOW, Excerpt, Source, is_library};
pub use syntax::hints::unknown;
pub use syntax::{Form, Item, ItemKind, Outline, Run, Visibility, Word, name_in};
pub use tasks::{Actor, Command, Faults, Notice};
pub use value::nesting::admit;
pub use value::{
    Closure, Mapping, Value, alarm_id, export, import, inspect, map_of, object_in, objects, text_of,
    type_name, weight,
};
pub use variables::Held;
