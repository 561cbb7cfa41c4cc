//! Names of functions and files as numbers, so that a call compares no text.

/// The 64-bit FNV-1a hash of a name. It needs no table, and a hook's name is a constant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(u64);

impl Name {
    pub const fn of(text: &str) -> Self {
        let bytes = text.as_bytes();
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        let mut at = 0;
        while at < bytes.len() {
            hash = (hash ^ bytes[at] as u64).wrapping_mul(0x0100_0000_01b3);
            at += 1;
        }
        Self(hash)
    }

    /// A twin of the name that no script can spell.
    pub const fn set_apart(self) -> Self {
        Self(!self.0)
    }
}
