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
    fn pluralize(_host, text: ImmutableString) -> String {
        Ok(text::plural(&text))
    }

    /// The noun phrase after "a" or "an".
    fn with_article(_host, text: ImmutableString) -> String {
        Ok(text::with_article(&text))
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
}

fn words(host: &script::Host, items: &[Dynamic]) -> script::Fallible<Vec<String>> {
    items.iter().map(|item| host.reserve(0).map(|()| text_of(item))).collect()
}
