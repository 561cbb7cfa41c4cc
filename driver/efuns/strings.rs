//! Taking text apart, and putting English together.

use rhai::{Array, Dynamic, ImmutableString};

use crate::script::{self, fail, text_of};
use crate::text::{self, Scanned};

efuns! {
    /// The values that a format matches, left to right; a partial match gives a shorter array. `%s` is
    /// the shortest text up to the literal that follows it, or all the rest at the end. `%d`, `%x`,
    /// `%o`, `%i` and `%f` are numbers, and `%%` is a percent sign.
    fn sscanf(_host, text: ImmutableString, format: ImmutableString) -> Array {
        let scanned = text::sscanf(&text, &format).or_else(|error| fail(error.to_string()))?;
        let value = |scanned| match scanned {
            Scanned::Text(text) => Dynamic::from(ImmutableString::from(text)),
            Scanned::Int(int) => int.into(),
            Scanned::Float(float) => float.into(),
        };
        Ok(scanned.into_iter().map(value).collect())
    }

    /// The text with its first letter in upper case.
    fn capitalize(_host, text: ImmutableString) -> String {
        Ok(text::capitalize(&text))
    }

    /// The plural of a noun phrase: `"small knife"` gives `"small knives"`.
    fn pluralize(host, text: ImmutableString) -> ImmutableString {
        const MOST_REMEMBERED: usize = 10_000;
        const LONGEST_PHRASE: usize = 1000;
        if text.len() > LONGEST_PHRASE {
            return fail(format!("a noun phrase may be at most {LONGEST_PHRASE} bytes long"));
        }
        let mut plurals = host.services.plurals.borrow_mut();
        if plurals.len() >= MOST_REMEMBERED {
            plurals.clear();
        }
        Ok(plurals.entry(text).or_insert_with_key(|text| text::plural(text).into()).clone())
    }

    /// The noun phrase after "a" or "an", unless it begins with one of those, "the" or "some".
    fn with_article(_host, text: ImmutableString) -> String {
        Ok(text::with_article(&text))
    }

    /// The noun phrase with a word such as `"the"`, `"two"` or `""` in the place of its article, or in front
    /// if it has none.
    fn replace_article(_host, text: ImmutableString, word: ImmutableString) -> String {
        Ok(text::replace_article(&text, &word))
    }

    /// A small number in words, and a large one in digits.
    fn number_word(_host, number: i64) -> String {
        Ok(text::number_word(number))
    }

    /// The items as `"a, b and c"`.
    fn and_list(host, items: Array) -> String {
        let words = words(host, &items)?;
        Ok(text::and_list(&words.iter().map(String::as_str).collect::<Vec<_>>()))
    }

    /// The candidate that the word is most likely a slip for, or `()` if none is near.
    fn nearest_word(host, word: ImmutableString, candidates: Array) -> Option<String> {
        const LONGEST_WORD: usize = 100;
        let candidates = words(host, &candidates)?;
        let plausible = candidates.iter().map(String::as_str).filter(|other| other.len().max(word.len()) <= LONGEST_WORD);
        Ok(text::nearest(&word, plausible).map(str::to_owned))
    }

    /// Any value as a script would write it, cut at 20,000 bytes.
    fn inspect(_host, value: Dynamic) -> String {
        Ok(script::inspect(&value))
    }

    /// The text with colour and control characters spelt out, as `\x1b`, so that a reader sees just what
    /// it holds. Newlines and tabs stay.
    fn escape_controls(host, text: ImmutableString) -> String {
        host.budget.reserve(text.len() * r"\x1b".len())?;
        Ok(text::escape_controls(&text))
    }

    /// Formats as LPC does, in columns of the screen: `%s %d %i %f %o %x %X`, `%O` for any value and `%%`.
    /// A field is right-aligned unless `-` (left) or `|` (centre) precedes its width. `.n` cuts a string
    /// or gives decimals, `*` takes a number from the arguments, `'x'` pads with x, `0` with zeros, `+`
    /// shows the sign, `,` groups digits, `=` wraps in a column, `#` makes a table of the lines, and `@`
    /// repeats the field over an array.
    fn sprintf(_host, format: ImmutableString, args: script::Rest) -> String {
        text::sprintf(&format, &args.0).or_else(fail)
    }

    /// The text in a style: any of `bold`, `italic` and `underline`, and one of `black`, `red`, `green`,
    /// `yellow`, `blue`, `magenta`, `cyan`, `white` and `grey`. Styles nest. Players cannot type them, and
    /// a client without colour gets plain text.
    fn colour(host, style: ImmutableString, text: ImmutableString) -> String {
        host.budget.reserve(text::most_when_styled(&text))?;
        let known = || text::STYLES.map(|(name, _)| name).join(", ");
        text::styled(&style, &text).or_else(|word| fail(format!("`{word}` is not a style; there are {}", known())))
    }

    /// The text without the styles that `colour` gave it.
    fn strip_colour(_host, text: ImmutableString) -> ImmutableString {
        Ok(if text.contains('\x1b') { text::without_colour(&text).as_ref().into() } else { text })
    }

    /// The text as `[page, rest]`, where the page fills at most that many rows of a screen `width` columns
    /// wide. A line is divided only if no page could hold it. Styles end with the page, and go on in the rest.
    fn split_page(host, text: ImmutableString, width: i64, rows: i64) -> Array {
        let (Ok(width @ 1..), Ok(rows @ 1..)) = (usize::try_from(width), usize::try_from(rows)) else {
            return fail(format!("a page has at least one column and one row, not {width} and {rows}"));
        };
        // The page, the rest, and a line as it is wrapped, where a tab takes eight columns.
        host.budget.reserve(4 * text.len() + 16 * text.matches('\t').count())?;
        let (page, rest) = text::split_page(&text, width, rows);
        Ok(vec![page.into(), rest.into()])
    }
}

fn words(host: &script::Host, items: &[Dynamic]) -> script::Fallible<Vec<String>> {
    let size = |item: &Dynamic| item.as_immutable_string_ref().map_or(0, |text| text.len());
    items.iter().map(|item| host.budget.reserve(size(item)).map(|()| text_of(item))).collect()
}

impl text::Printed for Dynamic {
    fn text(&self) -> String {
        if self.is_unit() { String::new() } else { text_of(self) }
    }

    fn inspected(&self) -> String {
        script::inspect(self)
    }

    fn integer(&self) -> Option<i64> {
        self.as_int().ok()
    }

    fn float(&self) -> Option<f64> {
        script::Argument::convert(script::Value::of(self)).ok()
    }

    fn items(&self) -> Option<Array> {
        self.clone().try_cast()
    }
}
