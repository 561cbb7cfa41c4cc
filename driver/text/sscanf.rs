//! LPC's `sscanf`: left to right, never backtracking.

use std::borrow::Cow;

use smallvec::SmallVec;

/// A specifier takes dozens of times its size to hold.
const MOST_SPECIFIERS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scanned<'a> {
    Text(&'a str),
    Int(i64),
    Float(f64),
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("`%{}` is not one of %s, %d, %f, %x, %o, %i and %%", .0.escape_debug())]
    UnknownSpecifier(char),
    #[error("the format ends in a lone `%`; write `%%` for a percent sign")]
    Unfinished,
    #[error("`%s` needs some text between it and the next specifier")]
    NothingEndsText,
    #[error("a format may have at most {MOST_SPECIFIERS} specifiers")]
    TooLong,
}

/// The values that `format` picks out of `text`; fewer if it matches only in part.
pub fn sscanf<'a>(text: &'a str, format: &str) -> Result<Vec<Scanned<'a>>, FormatError> {
    // The whole format is read first, so that a fault in it shows whatever the text is.
    let (opening, format) = split_literal(format);
    let fields = parse_fields(format)?;
    let mut values = Vec::with_capacity(fields.len());
    let mut unread = text.strip_prefix(&*opening);
    for field in &fields {
        let Some((value, rest)) = unread.and_then(|text| field.scan(text)) else {
            break;
        };
        values.push(value);
        unread = rest.strip_prefix(&*field.literal);
    }
    Ok(values)
}

/// A specifier and the literal text after it.
struct Field<'f> {
    kind: Kind,
    literal: Cow<'f, str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Text,
    Float,
    /// With no radix, the number's own prefix decides, as in C.
    Int(Option<u32>),
}

impl Field<'_> {
    fn scan<'a>(&self, text: &'a str) -> Option<(Scanned<'a>, &'a str)> {
        match self.kind {
            Kind::Text if self.literal.is_empty() => Some((Scanned::Text(text), "")),
            Kind::Text => {
                let (run, rest) = text.split_at(text.find(&*self.literal)?);
                Some((Scanned::Text(run), rest))
            }
            Kind::Float => scan_float(text.trim_ascii_start()),
            Kind::Int(radix) => scan_int(text.trim_ascii_start(), radix),
        }
    }
}

fn parse_fields(mut format: &str) -> Result<SmallVec<[Field<'_>; 8]>, FormatError> {
    let mut fields = SmallVec::new();
    while let Some(specifier) = format.strip_prefix('%') {
        if fields.len() == MOST_SPECIFIERS {
            return Err(FormatError::TooLong);
        }
        let mut characters = specifier.chars();
        let kind = match characters.next().ok_or(FormatError::Unfinished)? {
            's' => Kind::Text,
            'f' => Kind::Float,
            'd' => Kind::Int(Some(10)),
            'x' => Kind::Int(Some(16)),
            'o' => Kind::Int(Some(8)),
            'i' => Kind::Int(None),
            other => return Err(FormatError::UnknownSpecifier(other)),
        };
        let (literal, rest) = split_literal(characters.as_str());
        if kind == Kind::Text && literal.is_empty() && rest.len() > 1 {
            return Err(FormatError::NothingEndsText);
        }
        fields.push(Field { kind, literal });
        format = rest;
    }
    Ok(fields)
}

/// Splits at the first `%` that is not doubled.
fn split_literal(format: &str) -> (Cow<'_, str>, &str) {
    let mut literal = Cow::Borrowed("");
    let mut rest = format;
    loop {
        let (plain, from_percent) = rest.split_at(rest.find('%').unwrap_or(rest.len()));
        literal += plain;
        let Some(after) = from_percent.strip_prefix("%%") else {
            return (literal, from_percent);
        };
        literal += "%";
        rest = after;
    }
}

fn scan_int(text: &str, radix: Option<u32>) -> Option<(Scanned<'_>, &str)> {
    let unsigned = skip_sign(text);
    let after_hex_prefix = ["0x", "0X"]
        .iter()
        .find_map(|prefix| unsigned.strip_prefix(prefix))
        .filter(|digits| digits.starts_with(|first: char| first.is_ascii_hexdigit()));
    let (radix, digits) = match (radix, after_hex_prefix) {
        (Some(16) | None, Some(digits)) => (16, digits),
        (Some(radix), _) => (radix, unsigned),
        (None, None) if unsigned.starts_with('0') => (8, unsigned),
        (None, None) => (10, unsigned),
    };
    let rest = skip_digits(digits, radix);
    let magnitude = i128::from_str_radix(&digits[..digits.len() - rest.len()], radix).ok()?;
    let sign = if text.starts_with('-') { -1 } else { 1 };
    Some((Scanned::Int(i64::try_from(sign * magnitude).ok()?), rest))
}

fn scan_float(text: &str) -> Option<(Scanned<'_>, &str)> {
    let mut rest = skip_digits(skip_sign(text), 10);
    // A point or an "e" with no digit after it belongs to the text that follows.
    let starts_with_digit = |text: &&str| text.starts_with(|first: char| first.is_ascii_digit());
    if let Some(fraction) = rest.strip_prefix('.').filter(starts_with_digit) {
        rest = skip_digits(fraction, 10);
    }
    let exponent = rest.strip_prefix(['e', 'E']).map(skip_sign);
    if let Some(exponent) = exponent.filter(starts_with_digit) {
        rest = skip_digits(exponent, 10);
    }
    let number: f64 = text[..text.len() - rest.len()].parse().ok()?;
    number.is_finite().then_some((Scanned::Float(number), rest))
}

fn skip_sign(text: &str) -> &str {
    text.strip_prefix(['+', '-']).unwrap_or(text)
}

fn skip_digits(text: &str, radix: u32) -> &str {
    text.trim_start_matches(|character: char| character.is_digit(radix))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Scanned::{Float, Int, Text};
    use super::*;

    #[test]
    fn values_are_scanned_as_far_as_they_match() {
        let cases: &[(&str, &str, &[Scanned])] = &[
            ("x#w#7#", "%s#w#%d#%s", &[Text("x"), Int(7), Text("")]),
            ("a b c", "%s %s", &[Text("a"), Text("b c")]),
            ("say hi", "ay %s", &[]),
            ("abc", "%s#%d", &[]),
            (" -12x3", "%d,%d", &[Int(-12)]),
            ("a.rest", "%s.", &[Text("a")]),
            ("5% of é%", "%d%% of %s%%", &[Int(5), Text("é")]),
            ("1 9223372036854775808 2", "%d %d %d", &[Int(1)]),
            ("-", "%d", &[]),
            ("ff 17", "%x%o", &[Int(255), Int(15)]),
            ("-0x10 010 10", "%i%i%i", &[Int(-16), Int(8), Int(10)]),
            ("1.5e2 3.", "%f%f%s", &[Float(150.0), Float(3.0), Text(".")]),
            ("2eggs", "%f%s", &[Float(2.0), Text("eggs")]),
            ("1e999", "%f", &[]),
        ];
        for &(text, format, expected) in cases {
            assert_eq!(sscanf(text, format).unwrap(), expected, "{format}");
        }
    }

    #[test]
    fn a_bad_format_fails_whatever_the_text() {
        assert_eq!(sscanf("", "a%s%d"), Err(FormatError::NothingEndsText));
        assert_eq!(sscanf("", "a%é"), Err(FormatError::UnknownSpecifier('é')));
        assert_eq!(sscanf("", "%s%"), Err(FormatError::Unfinished));
        assert_eq!(sscanf("", &"%d".repeat(MOST_SPECIFIERS + 1)), Err(FormatError::TooLong));
    }

    proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn what_was_printed_is_read_back(head in "[^#]*", number: i64, tail in ".*") {
            let text = format!("{head}#{number}#{tail}");
            let expected = vec![Text(&head), Int(number), Text(&tail)];
            prop_assert_eq!(sscanf(&text, "%s#%d#%s"), Ok(expected));
        }

        #[test]
        fn no_more_values_than_specifiers(text in "[-0-9xe.é %]{0,12}", format in "(%[sdfxoi%]|[é %]){0,5}") {
            let values = sscanf(&text, &format).unwrap_or_default();
            prop_assert!(values.len() <= format.matches('%').count());
        }
    }
}
