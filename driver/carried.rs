//! The files that the binary carries. `build.rs` lists them.

/// Sorted by name.
pub struct Table(&'static [(&'static str, &'static [u8])]);

include!(concat!(env!("OUT_DIR"), "/carried.rs"));

impl Table {
    pub fn get(&self, name: &str) -> Option<&'static [u8]> {
        self.0.binary_search_by_key(&name, |(name, _)| name).ok().map(|index| self.0[index].1)
    }

    pub fn files(&self) -> impl Iterator<Item = (&'static str, &'static [u8])> + use<> {
        self.0.iter().copied()
    }
}
