//! Guesses what a mistyped word was meant to be.

/// The candidate that `word` is plausibly a slip for. A tie goes to the first in the alphabet.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_lowercase();
    let length = word.chars().count();
    // One slip in three letters, but never so many that nothing of the word is left.
    let allowed = (length / 3).clamp(1, 3).min(length.saturating_sub(1));
    candidates
        .into_iter()
        .filter(|candidate| candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| {
            let slips = strsim::osa_distance(&word, &candidate.to_lowercase());
            (slips, candidate)
        })
        .filter(|&(slips, _)| slips <= allowed)
        .min()
        .map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_slips_are_corrected() {
        let verbs = ["look", "lock", "wield", "i"];
        assert_eq!(nearest("WEILD", verbs), Some("wield"));
        assert_eq!(nearest("lok", verbs), Some("lock"));
        for word in ["dance", "x", ""] {
            assert_eq!(nearest(word, verbs), None);
        }
    }
}
