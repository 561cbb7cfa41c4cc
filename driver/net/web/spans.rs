//! Turns the game's markup into spans, so that the page never parses text.

use super::messages::Span;
use crate::text::{Piece, STYLES, pieces, printable};

/// SGR numbers from here up are colours, of which one holds at a time.
const FIRST_COLOUR: u8 = 30;

/// The styles in force, which may outlast one piece of text.
#[derive(Default)]
pub struct Pen(Vec<u8>);

impl Pen {
    pub fn spans(&mut self, text: &str) -> Vec<Span> {
        let mut spans = Vec::new();
        for piece in pieces(text) {
            match piece {
                Piece::Text("") => {}
                Piece::Text(run) => spans.push((printable(run).into_owned(), self.names())),
                Piece::Style(0) => self.0.clear(),
                Piece::Style(new) => {
                    self.0.retain(|&old| old != new && old.min(new) < FIRST_COLOUR);
                    self.0.push(new);
                }
            }
        }
        spans
    }

    fn names(&self) -> String {
        let held = STYLES.iter().filter(|(_, number)| self.0.contains(number));
        held.map(|(name, _)| *name).collect::<Vec<_>>().join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::styled;

    #[test]
    fn styles_nest_and_controls_are_dropped() {
        let text = styled("bold red", &format!("a{}c\x07\n", styled("blue", "<b>").unwrap())).unwrap();
        let spans = Pen::default().spans(&text);
        let spans: Vec<_> = spans.iter().map(|(text, styles)| (text.as_str(), styles.as_str())).collect();
        assert_eq!(spans, [("a", "bold red"), ("<b>", "bold blue"), ("c", "bold red"), ("\n", "")]);
    }
}
