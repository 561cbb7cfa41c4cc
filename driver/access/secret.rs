//! Unguessable words that stand in for a password, and the digests that are kept of them.

use sha2::{Digest as _, Sha256};

const BYTES: usize = 20;

/// A secret is random, so unlike a password it needs no slow hash.
pub type Digest = [u8; 32];

/// Has no `Debug`, so that it cannot reach a log by accident.
pub struct Secret(String);

impl Secret {
    /// `None` if the system has no randomness to give.
    pub fn random() -> Option<Secret> {
        let mut bytes = [0_u8; BYTES];
        getrandom::fill(&mut bytes).ok()?;
        Some(Secret(bytes.iter().map(|byte| format!("{byte:02x}")).collect()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The secret matches it only for as long as `bound_to` stays the same.
pub fn digest(secret: &str, bound_to: &str) -> Digest {
    Sha256::new().chain_update(Sha256::digest(bound_to)).chain_update(secret).finalize().into()
}

/// The name of the store's note on a character's token.
pub fn session_note(name: &str) -> String {
    format!("session {name}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digest_fits_one_secret_and_one_binding() {
        let (one, other) = (Secret::random().unwrap(), Secret::random().unwrap());
        assert_eq!(digest(one.as_str(), "a"), digest(one.as_str(), "a"));
        assert_ne!(digest(one.as_str(), "a"), digest(other.as_str(), "a"));
        assert_ne!(digest(one.as_str(), "a"), digest(one.as_str(), "b"));
        assert_ne!(digest("bc", "a"), digest("c", "ab"));
    }
}
