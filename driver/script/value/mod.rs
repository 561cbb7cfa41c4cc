//! The values that rhaimud adds to Rhai's, and what can be asked of any value.
//!
//! One rule holds for all of them: a destructed object is `()`.

mod compare;
mod inspect;
mod map;
mod mapping;
pub mod nesting;
mod plain;
mod register;
pub mod room;
mod within;

pub use compare::{equal, equal_values, identical, order_of_floats};
pub use inspect::{inspect, kinds_of, text_of, type_name};
pub use map::map_of;
pub use mapping::{Key, Mapping};
pub use plain::{export, import};
pub use register::{
    Bound, Closure, Shared, Target, Value, alarm_id, is_alarm_id, is_destructed, live, object_in, objects,
};
pub use within::{any_within, weight};
