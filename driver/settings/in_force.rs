//! What the mode means for the other settings.

use super::{KEYS, Mode, Settings};

/// What a permanent game has, whatever is set.
const PERMANENT: [(&str, &str); 3] =
    [("recover.anywhere", "true"), ("economy.rent", "0"), ("economy.robber", "false")];
const PERMANENT_CONSTANT_FACTOR: i64 = 1000;

impl Settings {
    pub fn is_permanent(&self) -> bool {
        self.recover.mode == Mode::Permanent
    }

    /// The settings as a game is to use them.
    pub fn in_force(mut self) -> Self {
        if self.is_permanent() {
            let constant = (self.economy.constant * PERMANENT_CONSTANT_FACTOR).to_string();
            let larger =
                (!self.given.contains_key("economy.constant")).then_some(("economy.constant", &*constant));
            for (key, value) in PERMANENT.into_iter().chain(larger) {
                self.set(key, value).expect("these are valid");
            }
        }
        self
    }

    /// A setting as it was given, or its default.
    pub fn text_of(&self, key: &str) -> Option<&str> {
        let default = || KEYS.iter().find(|known| known.name == key).map(|known| known.default);
        self.given.get(key).map(String::as_str).or_else(default)
    }
}
