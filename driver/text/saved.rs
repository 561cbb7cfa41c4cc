//! What editors, word processors and web pages leave in a file that was meant as plain text.

use std::fmt;

/// The error names the line and the cause.
pub fn as_utf8(bytes: &[u8]) -> Result<&str, String> {
    str::from_utf8(bytes).map_err(|error| {
        let (good, bad) = bytes.split_at(error.valid_up_to());
        let end = if good.contains(&b'\n') { b'\n' } else { b'\r' };
        let line = good.split(|byte| *byte == end).count();
        let cause = match bytes {
            [0xff, 0xfe, ..]
            | [0xfe, 0xff, ..]
            | [0, 1..=255, 0, 1..=255, ..]
            | [1..=255, 0, 1..=255, 0, ..] => " but UTF-16, which Windows calls Unicode".to_owned(),
            _ => format!(": it has the byte 0x{:02X}, as Latin-1 or Windows-1252 might", bad[0]),
        };
        format!("line {line} is not UTF-8{cause}; save the file as UTF-8")
    })
}

/// A character that cannot be seen, or that passes for another.
#[derive(Clone, Copy)]
pub struct Pasted {
    pub character: char,
    name: &'static str,
    /// What was meant.
    pub plain: &'static str,
}

impl Pasted {
    pub fn of(character: char) -> Option<Self> {
        let (name, plain) = match character {
            '\t' | '\n' | '\r' | ' '..='~' => return None,
            '\0' => ("a zero byte, as in a file that is saved as UTF-16", ""),
            '\u{a0}' | '\u{2007}' | '\u{202f}' => ("a no-break space", " "),
            '\u{85}' | '\u{2028}' | '\u{2029}' => ("a Unicode line break", "\n"),
            '\u{200b}' | '\u{2060}' => ("a zero-width space", ""),
            '\u{200c}' | '\u{200d}' => ("a zero-width joiner or non-joiner", ""),
            '\u{feff}' => ("a byte-order mark", ""),
            '\u{ad}' => ("a soft hyphen", ""),
            '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                ("a mark of writing direction", "")
            }
            '“' | '”' | '„' | '‟' => ("a curly quote", "\""),
            '«' | '»' | '″' | '＂' => ("a typographic quote", "\""),
            '‘' | '’' | '‚' | '‛' => ("a curly single quote", "'"),
            '´' | '′' => ("an accent or a prime", "'"),
            '‐' | '‑' | '‒' => ("a typographic hyphen", "-"),
            '–' => ("an en dash", "-"),
            '—' | '―' => ("an em dash", "-"),
            '−' => ("a typographic minus", "-"),
            '…' => ("an ellipsis", "..."),
            '×' => ("a multiplication sign", "*"),
            '≤' => ("a typographic sign", "<="),
            '≥' => ("a typographic sign", ">="),
            '≠' => ("a typographic sign", "!="),
            '\u{37e}' => ("a Greek question mark", ";"),
            '！'..='～' => {
                const ASCII: &str = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~";
                let at = character as usize - '！' as usize;
                ("a full-width character", &ASCII[at..=at])
            }
            _ if character.is_control() => ("a control character", ""),
            _ if character.is_whitespace() => ("a typographic space", " "),
            _ => return None,
        };
        Some(Self { character, name, plain })
    }

    /// Each with the number of its column.
    pub fn all_in(line: &str) -> impl Iterator<Item = (usize, Self)> {
        (1..).zip(line.chars()).filter_map(|(column, character)| Some((column, Self::of(character)?)))
    }

    /// What a message about the text should end in: nothing, unless it has such a character.
    pub fn remark_on(text: &str) -> String {
        let remark = |(_, found): (_, Self)| format!("; it has {found}: {}", found.cure());
        Self::all_in(text).next().map(remark).unwrap_or_default()
    }

    pub fn is_blank(self) -> bool {
        self.plain.trim().is_empty()
    }

    pub fn cure(self) -> String {
        match self.plain {
            _ if self.character == '\0' => "save the file as UTF-8".to_owned(),
            "" => "remove it".to_owned(),
            " " => "type a plain space in its place".to_owned(),
            "\n" => "end the line with Enter".to_owned(),
            plain => format!("type a plain `{plain}` in its place"),
        }
    }
}

impl fmt::Display for Pasted {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} (U+{:04X})", self.name, u32::from(self.character))
    }
}
