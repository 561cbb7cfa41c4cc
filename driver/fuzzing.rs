/// What the targets in `tests/fuzz` call. Each takes any input, and panics if a property does not hold.
pub mod fuzzing {
    pub use crate::net::fuzzing::telnet;
    pub use crate::store::fuzzing::stored;
    pub use crate::testing::fuzzing::transcripts;
    pub use crate::text::fuzzing::{phrases, sprintf, sscanf};
}
