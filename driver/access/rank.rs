//! The ladder from mortal to keeper.

/// Accounts store these numbers, so they must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Rank {
    Mortal = 0,
    Apprentice = 1,
    Pilgrim = 2,
    Retired = 3,
    Wizard = 4,
    Mage = 5,
    Steward = 6,
    Lord = 7,
    Arch = 8,
    Keeper = 9,
}

impl Rank {
    /// From lowest to highest.
    pub const ALL: [Rank; 10] = [
        Rank::Mortal,
        Rank::Apprentice,
        Rank::Pilgrim,
        Rank::Retired,
        Rank::Wizard,
        Rank::Mage,
        Rank::Steward,
        Rank::Lord,
        Rank::Arch,
        Rank::Keeper,
    ];

    pub fn from_number(number: u8) -> Option<Rank> {
        Self::ALL.get(usize::from(number)).copied()
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    pub fn name(self) -> &'static str {
        match self {
            Rank::Mortal => "mortal",
            Rank::Apprentice => "apprentice",
            Rank::Pilgrim => "pilgrim",
            Rank::Retired => "retired",
            Rank::Wizard => "wizard",
            Rank::Mage => "mage",
            Rank::Steward => "steward",
            Rank::Lord => "lord",
            Rank::Arch => "arch",
            Rank::Keeper => "keeper",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_names_and_order_agree() {
        for rank in Rank::ALL {
            assert_eq!(Rank::from_number(rank.number()), Some(rank));
            assert_eq!(rank.name(), format!("{rank:?}").to_lowercase());
        }
        assert!(Rank::ALL.is_sorted());
        assert_eq!(Rank::from_number(10), None);
    }
}
