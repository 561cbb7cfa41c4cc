//! Seeded histories of the real core and the real library, checked against a model of the rules.
//!
//! `HISTORIES=n` plays more of them, and `FIRST_SEED=n` other ones. To add an action, give it a
//! `Step`, a weight in `choose`, its lines in `stage` and its rule in `model`.

mod census;
mod choose;
mod fame;
mod goods;
mod history;
mod model;
mod money;
mod stage;
mod step;

use history::Tally;
use rhaimud::testing::Harness;

fn number_from_environment(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().expect("a whole number"))
}

#[test]
fn nothing_acknowledged_is_lost_and_nothing_exists_twice() {
    let first = number_from_environment("FIRST_SEED", 0);
    let count = number_from_environment("HISTORIES", 100);
    let mut tally = Tally::default();
    Harness::run(None, |game| {
        for seed in first..first + count {
            history::play(game, seed, &mut tally);
            let played = seed - first + 1;
            if played.is_multiple_of(10_000) && played < count {
                println!("{played} histories");
            }
        }
    })
    .unwrap();
    println!("{count} histories from seed {first} agree with the model\n{tally}");
}
