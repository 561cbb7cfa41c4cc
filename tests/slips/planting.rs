//! Every place in a script where a slip of each kind can be made.

use std::ops::{Range, RangeInclusive};

pub const KINDS: [&str; 12] = [
    "Drop a `;`",
    "Add a `;`",
    "Swap two arguments",
    "Drop an argument",
    "Add an argument",
    "Misspell a hook",
    "Misspell a key",
    "Misspell a property",
    "1 or 0 for a flag",
    "Drop `this.`",
    "Drop `super::`",
    "Drop `return`",
];

const NOT_CALLS: [&str; 8] = ["if", "while", "in", "return", "switch", "catch", "throw", "else"];

pub struct Slip {
    /// Its place in `KINDS`.
    pub kind: usize,
    pub bytes: Range<usize>,
    pub replacement: String,
    /// A report is at the right line if it is at one of these: the slip's own, or those of its call.
    pub lines: RangeInclusive<usize>,
    /// The number of the function that it is in.
    pub function: usize,
}

struct Token<'a> {
    text: &'a str,
    start: usize,
    line: usize,
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }

    fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| first.is_alphabetic() || first == '_')
    }
}

/// The byte after the opening brace of each function.
pub fn function_starts(text: &str) -> Vec<usize> {
    let tokens = tokens(text);
    let heads = (0..tokens.len()).filter(|at| tokens[*at].text == "fn");
    heads.filter_map(|head| tokens[head..].iter().find(|token| token.text == "{").map(Token::end)).collect()
}

pub fn slips(text: &str, random: &mut fastrand::Rng) -> Vec<Slip> {
    let (tokens, mut found, mut braces) = (tokens(text), Vec::new(), Vec::new());
    let mut functions = 0_usize;
    for (at, token) in tokens.iter().enumerate().skip(1) {
        let (before, after) = (tokens[at - 1].text, tokens.get(at + 1).map_or("", |next| next.text));
        functions += usize::from(token.text == "fn");
        let Some(function) = functions.checked_sub(1) else { continue };
        let mut plant = |kind, bytes: Range<usize>, replacement: String, lines| {
            found.push(Slip { kind, bytes, replacement, lines, function });
        };
        let (whole, line) = (token.start..token.end(), token.line..=token.line);
        let is_private = at > 1 && tokens[at - 2].text == "private";
        let is_of_this = at > 1 && tokens[at - 2].text == "this";
        let is_property = ["_I_", "_S_", "_M_"].iter().any(|middle| token.text.contains(middle));
        match token.text {
            ";" => plant(0, whole, String::new(), line),
            "{" | "#{" => braces.push(token.text),
            "}" if braces.pop() == Some("{") && !matches!(before, ";" | "{" | "}" | ",") => {
                let last = &tokens[at - 1];
                plant(1, last.end()..last.end(), ";".into(), last.line..=last.line);
            }
            "true" | "false" => plant(8, whole, u8::from(token.text == "true").to_string(), line),
            "this" if after == "." => plant(9, token.start..token.end() + 1, String::new(), line),
            "super" => plant(10, token.start..token.end() + 2, String::new(), line),
            "return" if after != ";" => plant(11, token.start..token.end() + 1, String::new(), line),
            _ if !token.is_name() || NOT_CALLS.contains(&token.text) => {}
            name if before == "fn"
                && !is_private
                && tokens.iter().filter(|other| other.text == name).count()
                    <= 1 + text.matches(&format!("super::{name}")).count() =>
            {
                plant(5, whole, misspelt(name, random), line)
            }
            _ if before == "fn" => {}
            _ if after == "(" => {
                let (arguments, close) = arguments(&tokens[at + 2..]);
                let lines = token.line..=close.line;
                let extra = ["1", "\"extra\"", "this"][random.usize(..3)];
                let comma = if text[..close.start].trim_end().ends_with(['(', ',']) { "" } else { ", " };
                plant(4, close.start..close.start, format!("{comma}{extra}"), lines.clone());
                for (number, argument) in arguments.iter().enumerate() {
                    let next = arguments.get(number + 1);
                    let end = next.map_or(close.start, |next| next.start);
                    plant(3, argument.start..end, String::new(), lines.clone());
                    if let Some(next) = next {
                        let swapped = format!("{}, {}", &text[next.clone()], &text[argument.clone()]);
                        plant(2, argument.start..next.end, swapped, lines.clone());
                    }
                }
            }
            name if is_property => plant(7, whole, misspelt(name, random), line),
            name if before == "." && !is_of_this || after == ":" && matches!(before, "#{" | ",") => {
                plant(6, whole, misspelt(name, random), line);
            }
            _ => {}
        }
    }
    found
}

/// The bytes of each argument, and the closing bracket.
fn arguments<'a>(inside: &'a [Token]) -> (Vec<Range<usize>>, &'a Token<'a>) {
    let (mut found, mut depth, mut open, mut in_bars) = (Vec::new(), 0, None::<Range<usize>>, false);
    for token in inside {
        in_bars ^= token.text == "|" && (in_bars || open.is_none());
        depth += i32::from(matches!(token.text, "(" | "[" | "{" | "#{"))
            - i32::from(matches!(token.text, ")" | "]" | "}"));
        if depth < 0 || depth == 0 && token.text == "," && !in_bars {
            found.extend(open.take());
        } else {
            open.get_or_insert(token.start..0).end = token.end();
        }
        if depth < 0 {
            return (found, token);
        }
    }
    panic!("a call is not closed")
}

/// Two letters swapped, one dropped, or one doubled.
fn misspelt(name: &str, random: &mut fastrand::Rng) -> String {
    let mut letters: Vec<char> = name.chars().collect();
    let at = random.usize(..letters.len());
    match random.u8(..3) {
        0 if at + 1 < letters.len() => letters.swap(at, at + 1),
        1 if letters.len() > 1 => drop(letters.remove(at)),
        _ => letters.insert(at, letters[at]),
    }
    letters.into_iter().collect()
}

/// A string is one token, whatever it has in `${}`.
fn tokens(text: &str) -> Vec<Token<'_>> {
    let (mut found, mut start, mut line) = (Vec::new(), 0, 1);
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let length = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '"' | '\'' | '`' => quoted(rest),
            _ if is_word(first) => rest.find(|letter| !is_word(letter)).unwrap_or(rest.len()),
            _ if ["#{", "::", "..", "||"].iter().any(|sign| rest.starts_with(sign)) => 2,
            _ => first.len_utf8(),
        };
        if !first.is_whitespace() && !rest.starts_with("//") {
            found.push(Token { text: &rest[..length], start, line });
        }
        (start, line) = (start + length, line + rest[..length].matches('\n').count());
    }
    found
}

fn quoted(text: &str) -> usize {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 1, 0);
    while bytes[at] != bytes[0] || depth > 0 {
        match (bytes[0], bytes[at]) {
            (b'`', b'{') if depth > 0 || bytes[at - 1] == b'$' => depth += 1,
            (b'`', b'}') if depth > 0 => depth -= 1,
            (b'"' | b'\'', b'\\') => at += 1,
            _ => {}
        }
        at += 1;
    }
    at + 1
}
