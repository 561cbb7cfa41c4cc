//! What a client says of itself through TTYPE (RFC 1091) and MTTS.

use crate::net::Display;

const MOST_ANSWERS: usize = 4;
const LONGEST_NAME: usize = 40;
const ANSI: u32 = 1;
const COLOURS_256: u32 = 8;
const SCREEN_READER: u32 = 64;
const TRUE_COLOUR: u32 = 256;
const COLOURLESS: [&str; 5] = ["dumb", "unknown", "network", "vt52", ""];

#[derive(Default)]
pub struct Terminal {
    /// The client's name, then its terminal's type.
    answers: Vec<String>,
    mtts: Option<u32>,
    has_said_all: bool,
}

impl Terminal {
    /// Takes an answer, and says whether to ask for another.
    pub fn hear(&mut self, answer: &[u8]) -> bool {
        if self.has_said_all {
            return false;
        }
        let kept = answer.iter().filter(|byte| matches!(byte, b' '..=b'~')).take(LONGEST_NAME);
        let answer: String = kept.map(|&byte| char::from(byte)).collect();
        self.mtts =
            answer.to_ascii_uppercase().strip_prefix("MTTS ").and_then(|bits| bits.trim().parse().ok());
        let is_last = self.mtts.is_some() || self.answers.contains(&answer);
        if !is_last {
            self.answers.push(answer);
        }
        self.has_said_all = is_last || self.answers.len() == MOST_ANSWERS;
        !self.has_said_all
    }

    pub fn name(&self) -> &str {
        self.answers.first().map_or("", String::as_str)
    }

    /// `None` until it has said something.
    pub fn display(&self) -> Option<Display> {
        let has_colour = match self.mtts {
            Some(bits) if bits & SCREEN_READER != 0 => return Some(Display::Reader),
            Some(bits) => bits & (ANSI | COLOURS_256 | TRUE_COLOUR) != 0,
            None => {
                let kind = self.answers.get(1).or(self.answers.first())?;
                !COLOURLESS.iter().any(|colourless| kind.eq_ignore_ascii_case(colourless))
            }
        };
        Some(if has_colour { Display::Colour } else { Display::Plain })
    }
}
