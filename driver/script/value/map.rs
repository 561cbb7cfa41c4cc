//! Making Rhai's object maps.

use rhai::{Dynamic, Identifier, Map};

/// Use it in place of `collect` and `Map::from`, which compile a sort of their own at each use.
pub fn map_of(entries: impl IntoIterator<Item = (impl Into<Identifier>, Dynamic)>) -> Map {
    let mut listed = Vec::new();
    for (key, value) in entries {
        listed.push((key.into(), value));
    }
    Map::from_iter(listed)
}
