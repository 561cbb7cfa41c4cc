//! What is known of the program at the other end of a link.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Client {
    /// What it calls itself, or "".
    pub name: String,
    pub width: usize,
    pub height: usize,
    /// What suits it, unless the player chooses otherwise. Never `Auto`.
    pub display: Display,
    pub gmcp: bool,
}

impl Default for Client {
    fn default() -> Self {
        Self { name: String::new(), width: 80, height: 24, display: Display::Plain, gmcp: false }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Display {
    /// As suits the client.
    #[default]
    Auto,
    Colour,
    Plain,
    /// For a screen reader: no colour, no wrapping, and no prompt said twice.
    Reader,
}

impl Display {
    pub const ALL: [Display; 4] = [Self::Auto, Self::Colour, Self::Plain, Self::Reader];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Colour => "colour",
            Self::Plain => "plain",
            Self::Reader => "reader",
        }
    }

    /// What a player's choice comes to on that client.
    pub fn on(self, client: &Client) -> Display {
        if self == Self::Auto { client.display } else { self }
    }
}
