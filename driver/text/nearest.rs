//! Guesses what a mistyped word was meant to be.

/// Longer than any name or path.
const LONGEST_WORD: usize = 4096;

/// The candidate that `word` is plausibly a slip for. A tie goes to the first in the alphabet.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: Vec<char> = word.to_lowercase().chars().take(LONGEST_WORD + 1).collect();
    let length = Some(word.len()).filter(|length| *length <= LONGEST_WORD)?;
    // One slip in three letters, but never so many that nothing of the word is left.
    let allowed_in = |length: usize| (length / 3).clamp(1, 3).min(length.saturating_sub(1));
    let allowed = allowed_in(length);
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .filter_map(|candidate| {
            let letters: Vec<char> = candidate.to_lowercase().chars().collect();
            // That `add_adj` and `add_act` begin alike makes them no nearer.
            let alike = word.iter().zip(&letters).take_while(|(a, b)| a == b).count();
            let shared = word[..alike].iter().rposition(|letter| *letter == '_').map_or(0, |at| at + 1);
            Some((slips(&word, &letters, allowed_in(length - shared).max(allowed.min(1)))?, candidate))
        })
        .min()
        .map(|(_, candidate)| candidate)
}

/// How many letters must be changed, dropped, added or swapped, if no more than `allowed`. Trying each kind of
/// slip is linear in the length, which a table of all distances is not.
fn slips(word: &[char], other: &[char], allowed: usize) -> Option<usize> {
    if word.len().abs_diff(other.len()) > allowed {
        return None;
    }
    let same = word.iter().zip(other).take_while(|(a, b)| a == b).count();
    let (word, other) = (&word[same..], &other[same..]);
    if word.is_empty() || other.is_empty() {
        return Some(word.len() + other.len());
    }
    let allowed = allowed.checked_sub(1)?;
    let swap = matches!((word, other), ([a, b, ..], [c, d, ..]) if (a, b) == (d, c)).then_some((2, 2));
    let skips = [(1, 1), (1, 0), (0, 1)].into_iter().chain(swap);
    Some(1 + skips.filter_map(|(here, there)| slips(&word[here..], &other[there..], allowed)).min()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_slips_are_corrected() {
        let verbs = ["look", "lock", "wield", "i"];
        assert_eq!(nearest("WEILD", verbs), Some("wield"));
        assert_eq!(nearest("lok", verbs), Some("lock"));
        assert_eq!(nearest("add_adj", ["add_act"]), None);
        for word in ["dance", "x", ""] {
            assert_eq!(nearest(word, verbs), None);
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn slips_are_the_edit_distance(word in "[abé]{0,6}", other in "[abé]{0,6}", allowed in 0..4usize) {
            let letters = |text: &str| text.chars().collect::<Vec<_>>();
            let distance = Some(strsim::osa_distance(&word, &other)).filter(|distance| *distance <= allowed);
            proptest::prop_assert_eq!(slips(&letters(&word), &letters(&other), allowed), distance);
        }
    }
}
