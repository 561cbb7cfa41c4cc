//! The kinds of value that something may be.

use std::fmt;
use std::ops::BitOr;

/// A set. Integers and strings each have two members, so that a flag is told from a count, and a name from prose.
#[derive(Clone, Copy, PartialEq)]
pub struct Kinds(u16);

/// Each kind as a doc comment spells it, and as a sentence does. A wider one comes before its parts.
const WORDS: [(&str, Kinds, &str); 15] = [
    ("any", Kinds::ANY, "any value"),
    ("number", Kinds::NUMBER, "a number"),
    ("int", Kinds::INTEGER, "an integer"),
    ("float", Kinds::FLOAT, "a float"),
    ("flag", Kinds::FLAG, "true or false"),
    ("bool", Kinds::BOOL, "true or false"),
    ("string", Kinds::STRING, "a string"),
    ("name", Kinds::NAME, "a name"),
    ("char", Kinds::CHAR, "a character"),
    ("array", Kinds::ARRAY, "an array"),
    ("map", Kinds::MAP, "a map"),
    ("mapping", Kinds::MAPPING, "a mapping"),
    ("object", Kinds::OBJECT, "an object"),
    ("function", Kinds::FUNCTION, "a function"),
    ("()", Kinds::NOTHING, "()"),
];

impl Kinds {
    pub const NONE: Self = Self(0);
    pub const NOTHING: Self = Self(1);
    pub const BOOL: Self = Self(1 << 1);
    pub const ZERO_OR_ONE: Self = Self(1 << 2);
    const OTHER_INTEGER: Self = Self(1 << 3);
    pub const FLOAT: Self = Self(1 << 4);
    const NAME: Self = Self(1 << 5);
    pub const PROSE: Self = Self(1 << 6);
    pub const CHAR: Self = Self(1 << 7);
    pub const ARRAY: Self = Self(1 << 8);
    pub const MAP: Self = Self(1 << 9);
    pub const MAPPING: Self = Self(1 << 10);
    pub const OBJECT: Self = Self(1 << 11);
    pub const FUNCTION: Self = Self(1 << 12);
    pub const ANY: Self = Self((1 << 14) - 1);
    pub const INTEGER: Self = Self::ZERO_OR_ONE.or(Self::OTHER_INTEGER);
    pub const NUMBER: Self = Self::INTEGER.or(Self::FLOAT);
    pub const FLAG: Self = Self::BOOL.or(Self::ZERO_OR_ONE);
    pub const STRING: Self = Self::NAME.or(Self::PROSE);

    pub fn of_integer(integer: i64) -> Self {
        if matches!(integer, 0 | 1) { Self::ZERO_OR_ONE } else { Self::OTHER_INTEGER }
    }

    /// Prose has a line end, or is several words that end as a sentence does.
    pub fn of_text(text: &str) -> Self {
        let is_sentence = text.ends_with(['.', '!', '?']) && text.contains(' ');
        if is_sentence || text.ends_with('\n') { Self::PROSE } else { Self::NAME }
    }

    /// Reads `string | array`. The error is the word that names no kind.
    pub fn spelt(text: &str) -> Result<Self, &str> {
        text.split('|').map(str::trim).try_fold(Self::NONE, |all, word| {
            WORDS
                .iter()
                .find(|(spelling, ..)| *spelling == word)
                .map(|(_, kinds, _)| all | *kinds)
                .ok_or(word)
        })
    }

    pub fn spellings() -> impl Iterator<Item = &'static str> {
        WORDS.iter().map(|(spelling, ..)| *spelling)
    }

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether it is sure to be one of those.
    pub fn is(self, other: Self) -> bool {
        self != Self::NONE && self.without(other) == Self::NONE
    }

    /// Whether it is sure to be none of those. What never gives a value, as a `throw`, is at odds with nothing.
    pub fn is_never(self, other: Self) -> bool {
        self != Self::NONE && !self.meets(other)
    }

    /// With all the kinds that one of these can equal.
    pub fn comparable(self) -> Self {
        let families = [Self::NUMBER, Self::STRING | Self::CHAR];
        families.into_iter().filter(|family| self.meets(*family)).fold(self, Self::or)
    }

    /// As a wizard thinks of a value: 1 is an integer like any other, and what may be `()` is its other kinds.
    pub fn plainly(self) -> Self {
        let whole =
            [Self::INTEGER, Self::STRING].into_iter().filter(|kind| self.meets(*kind)).fold(self, Self::or);
        if self == Self::NOTHING { self } else { whole.without(Self::NOTHING) }
    }
}

impl BitOr for Kinds {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.or(other)
    }
}

impl fmt::Display for Kinds {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut left, mut words) = (*self, Vec::new());
        for (_, kinds, word) in WORDS {
            if kinds.is(left) {
                left = left.without(kinds);
                words.push(word);
            }
        }
        out.write_str(&if words.is_empty() { "another kind of value".to_owned() } else { words.join(" or ") })
    }
}
