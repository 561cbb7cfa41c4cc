//! Properties of `sscanf`, `sprintf` and phrases. Each input is several parts, with `~` between them.

use textwrap::core::display_width;

use super::{Described, Pattern, Phrase, Printed, Scanned, Taken};

/// A format, and a text.
pub fn sscanf(input: &str) {
    let (format, text) = input.split_once('~').unwrap_or((input, ""));
    let scanned = super::sscanf(text, format);
    assert_eq!(scanned.as_ref().err(), super::sscanf("", format).as_ref().err(), "a fault is the format's");
    let values = scanned.unwrap_or_default();
    assert!(values.len() <= format.matches('%').count());
    let mut unread = text;
    for value in values {
        match value {
            Scanned::Text(run) => unread = unread.split_once(run).expect("runs come in order").1,
            Scanned::Int(int) => assert_eq!(super::sscanf(&int.to_string(), "%i").unwrap(), [value]),
            Scanned::Float(float) => assert_eq!(super::sscanf(&format!("{float:e}"), "%f").unwrap(), [value]),
        }
    }
    let (joined, literal) = (format.to_owned() + text, format.replace('%', "%%"));
    assert_eq!(super::sscanf(&joined, &(literal + "%s")).unwrap(), [Scanned::Text(text)]);
}

/// It is a number if it reads as one, and an array of what lies between its commas.
struct Argument<'a>(&'a str);

impl Printed for Argument<'_> {
    fn text(&self) -> String {
        self.0.to_owned()
    }

    fn inspected(&self) -> String {
        format!("{:?}", self.0)
    }

    fn integer(&self) -> Option<i64> {
        self.0.parse().ok()
    }

    fn float(&self) -> Option<f64> {
        self.0.parse().ok()
    }

    fn items(&self) -> Option<Vec<Self>> {
        Some(self.0.split(',').map(Argument).collect())
    }
}

/// A format, and its arguments.
pub fn sprintf(input: &str) {
    let mut parts = input.split('~');
    let format = parts.next().unwrap_or_default();
    let args: Vec<_> = parts.map(Argument).collect();
    if let Ok(result) = super::sprintf(format, &args) {
        assert!(result.len() <= super::sprintf::LONGEST_RESULT + format.len());
    }
    assert_eq!(super::sprintf(&format.replace('%', "%%"), &args).unwrap(), format);
    let Some(arg) = args.first() else { return };
    let printed = |format: &str| super::sprintf(format, &args).unwrap();
    assert_eq!(printed("%s"), arg.0);
    if super::printable_in_colour(arg.0) == arg.0 {
        let width = format.len() % 40 + 2;
        assert_eq!(display_width(&printed(&format!("%|:{width}s"))), width);
        let ink = |text: &str| text.replace(char::is_whitespace, "");
        assert_eq!(ink(&printed(&format!("%={width}s"))), ink(arg.0));
    }
    if let Some(int) = arg.integer() {
        assert_eq!(printed("%+,d").replace(',', "").parse(), Ok(int));
        assert_eq!(super::sscanf(&printed("%030d"), "%d").unwrap(), [Scanned::Int(int)]);
    }
}

/// A pattern, a sentence, and things as `names;plurals;adjectives;units`.
pub fn phrases(input: &str) {
    let mut parts = input.split('~');
    let (pattern, sentence) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
    let things: Vec<_> = parts.take(8).map(thing).collect();
    let select = |phrase: &str| {
        let chosen = Phrase::parse(phrase).select(&things);
        assert!(chosen.is_sorted_by(|(one, _), (next, _)| one < next), "nothing is chosen twice");
        assert!(chosen.iter().all(|(index, units)| (1..=things[*index].units).contains(units)));
        chosen
    };
    assert_eq!(select(sentence), select(&format!(" {}", sentence.to_ascii_uppercase().replace(' ', "  "))));
    for thing in things.iter().filter(|thing| thing.units > 0) {
        for name in thing.names.iter().filter(|name| name.len() < 100 && !name.trim().is_empty()) {
            assert!(!select(name).is_empty(), "a thing answers to its name");
        }
    }
    let Ok(parsed) = Pattern::parse(pattern) else { return };
    let find = |_, phrase: &str| Some(select(phrase)).filter(|chosen| !chosen.is_empty());
    let Some(taken) = parsed.take(sentence, find) else { return };
    let slots =
        pattern.split(|it: char| it == '/' || it.is_whitespace()).filter(|part| part.starts_with('%'));
    assert_eq!(taken.len(), slots.count());
    let mut unread = sentence.split_whitespace();
    for value in taken {
        if let Taken::Text(text) = value {
            assert!(
                text.split_whitespace().all(|word| unread.any(|typed| typed == word)),
                "words come in order"
            );
        }
    }
}

fn thing(text: &str) -> Described {
    let mut parts = text.split(';');
    let mut list = || parts.next().unwrap_or_default().split(',').map(String::from).collect();
    let (names, plurals, adjectives) = (list(), list(), list());
    Described {
        names,
        plurals,
        adjectives,
        units: parts.next().and_then(|units| units.parse().ok()).unwrap_or(1),
    }
}
