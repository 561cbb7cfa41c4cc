//! The life of objects: making, moving and ending them, and who may do that at whose cost.

mod creation;
mod lifecycle;
mod movement;
mod quotas;
mod rights;

pub use creation::{Creation, share_with_siblings};
pub use lifecycle::{Life, Places};
pub use movement::Movement;
pub use quotas::{Payer, Quotas};
pub use rights::{MASTER, Rights};
