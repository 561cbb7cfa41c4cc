//! Joins each link's texts before they leave the game's thread, since every later step pays by the piece.

use rustc_hash::FxHashMap;

use super::arrears::PIECE;
use super::{Batch, LinkId, Output};

/// Saves growing a short text many times.
const LEAST_ROOM: usize = 256;

/// Adds each text to the link's last output, if that is a text too. A link's output keeps its order.
pub fn join_texts(mut batch: Batch) -> Batch {
    let mut last_of: FxHashMap<LinkId, usize> = FxHashMap::default();
    let mut kept = 0;
    for index in 0..batch.len() {
        let (earlier, [(link, output), ..]) = batch.split_at_mut(index) else { break };
        let last = last_of.entry(*link).or_insert(kept);
        if *last < kept
            && let (Output::Text(joined), Output::Text(text)) = (&mut earlier[*last].1, output)
            && size_of::<Output>() + joined.len() + text.len() <= PIECE
        {
            joined.reserve(text.len().max(LEAST_ROOM.saturating_sub(joined.len())));
            joined.push_str(text);
        } else {
            *last = kept;
            batch.swap(kept, index);
            kept += 1;
        }
    }
    batch.truncate(kept);
    batch
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_are_joined_past_other_links_but_not_past_other_output_or_a_piece() {
        let text = |link, text: &str| (link, Output::Text(text.to_owned()));
        let (taken, long) = ((1, Output::Taken), text(2, &"x".repeat(PIECE)));
        let batch = vec![
            text(1, "a"),
            text(2, "b"),
            text(1, "c"),
            taken.clone(),
            text(1, "d"),
            text(2, "e"),
            long.clone(),
            text(1, "f"),
        ];
        assert_eq!(join_texts(batch), [text(1, "ac"), text(2, "be"), taken, text(1, "df"), long]);
    }
}
