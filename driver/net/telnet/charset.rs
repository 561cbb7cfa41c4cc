//! The character sets that CHARSET (RFC 2066) can agree on.

use super::codes::IAC;

pub const REQUEST: u8 = 1;
pub const ACCEPTED: u8 = 2;
pub const REJECTED: u8 = 3;
/// The first byte is the separator. Clients take the first name that they know.
pub const OFFER: &[u8] = b";UTF-8;ISO-8859-1;US-ASCII";

#[derive(Clone, Copy, PartialEq)]
pub enum Charset {
    Utf8,
    Latin1,
    Ascii,
}

impl Charset {
    pub fn named(name: &[u8]) -> Option<Charset> {
        match &name.trim_ascii().to_ascii_uppercase()[..] {
            b"UTF-8" | b"UTF8" => Some(Charset::Utf8),
            b"ISO-8859-1" | b"ISO 8859-1" | b"LATIN1" => Some(Charset::Latin1),
            b"US-ASCII" | b"ASCII" => Some(Charset::Ascii),
            _ => None,
        }
    }

    /// The best of a client's own list, with the name that it has there.
    pub fn choose(offer: &[u8]) -> Option<(Charset, &[u8])> {
        let (separator, names) = offer.split_first()?;
        let known = names.split(|byte| byte == separator).filter_map(|name| Some((Self::named(name)?, name)));
        known.min_by_key(|(charset, _)| *charset as u8)
    }

    /// What the set lacks becomes `?`.
    pub fn encode(self, text: &str, bytes: &mut Vec<u8>) {
        if self == Charset::Utf8 {
            // UTF-8 has no byte 255, so nothing needs doubling.
            return bytes.extend(text.as_bytes());
        }
        for character in text.chars() {
            match u8::try_from(character).ok().filter(|byte| self == Charset::Latin1 || byte.is_ascii()) {
                Some(IAC) => bytes.extend([IAC, IAC]),
                byte => bytes.push(byte.unwrap_or(b'?')),
            }
        }
    }
}
