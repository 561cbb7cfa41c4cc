//! The sizes and the name that hold in every game folder, and that errors cite.

/// In bytes.
pub(super) const LONGEST_PATH: usize = 255;
/// In bytes.
pub(super) const LARGEST_FILE: usize = 1 << 20;
pub(super) const MARKER_PATH: &str = "/secure/standard";
