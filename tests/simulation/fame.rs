//! A saved variable that wizards move between two files, drop and bring back.

use std::collections::BTreeMap;

/// A file that may declare it.
pub type Home = &'static str;

pub const HOMES: [Home; 2] = ["famous", "renowned"];

/// One player's values of it, by the file that declared each, and whether that did so at the last save.
#[derive(Clone, Default)]
pub struct Fame(BTreeMap<Home, (i64, bool)>);

impl Fame {
    pub fn value(&self, home: Home) -> i64 {
        self.0[home].0
    }

    pub fn earn(&mut self, home: Home, amount: i64) {
        self.0.insert(home, (self.value(home) + amount, true));
    }

    /// The player meets code in which `home` declares it.
    pub fn declare(&mut self, home: Home) {
        let own = self.0.remove(home);
        let value =
            own.or_else(|| self.0.extract_if(.., |_, (_, was_live)| *was_live).next().map(|(_, it)| it));
        self.0.insert(home, (value.map_or(0, |(value, _)| value), true));
    }

    pub fn save(&mut self, declared_in: Option<Home>) {
        self.0.iter_mut().for_each(|(home, (_, was_live))| *was_live = Some(*home) == declared_in);
    }
}
