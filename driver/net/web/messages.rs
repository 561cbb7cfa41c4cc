//! The JSON that the page and the driver exchange. `page/link.js` is the other side.

use serde::{Deserialize, Serialize};

/// Some text, and the names of its styles with spaces between.
pub type Span = (String, String);

/// A frame from the page holds one.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FromPage {
    Line(String),
    /// Columns and rows.
    Size(u16, u16),
    Gmcp(String),
}

/// A frame to the page holds an array of them.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ToPage<'a> {
    /// The longest frame that the page may send.
    Limit(usize),
    /// The game's name.
    Name(&'a str),
    Text(Vec<Span>),
    Prompt {
        text: &'a str,
        hidden: bool,
    },
    /// The oldest line that the page sent has been taken.
    Answered {},
    Gmcp(&'a str),
}
