//! Pure functions on text: scanning, layout, English and item phrases.

mod changes;
mod described;
mod english;
#[cfg(fuzzing)]
pub mod fuzzing;
mod markup;
mod nearest;
mod numbers;
mod page;
mod pattern;
mod phrase;
mod plural;
mod printable;
mod recent;
mod saved;
mod sprintf;
mod sscanf;
mod wrap;

pub use changes::line_changes;
pub use described::{Described, Labels};
pub use english::{and_list, capitalize, replace_article, with_article};
pub use markup::{Piece, STYLES, most_when_styled, pieces, styled, unbroken_start, without_colour};
pub use nearest::nearest;
pub use numbers::number_word;
pub use page::split_page;
pub use pattern::{Pattern, Taken};
pub use phrase::{Phrase, Selection};
pub use plural::plural;
pub use printable::{escape_controls, printable, printable_in_colour};
pub use recent::Recent;
pub use saved::{Pasted, as_utf8};
pub use sprintf::{Printed, sprintf};
pub use sscanf::{Scanned, sscanf};
pub use wrap::wrap;

/// Property tests run the same cases every time.
#[cfg(test)]
pub fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
