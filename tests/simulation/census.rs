//! Compares what the game says is where with what the model says.

use crate::model::Model;

/// `census` is in the form that /cmd/trial gives.
pub fn check(census: &str, model: &Model) {
    let mut unexpected: Vec<&str> = census.split_whitespace().collect();
    let mut missing = facts(model);
    missing.retain(|fact| {
        let found = unexpected.iter().position(|seen| seen == fact);
        found.map(|index| unexpected.remove(index)).is_none()
    });
    assert!(
        missing.is_empty() && unexpected.is_empty(),
        "the game lacks {missing:?} and should not have {unexpected:?}; it has {census}"
    );
}

fn facts(model: &Model) -> Vec<String> {
    let things = model.world.things.iter().map(|(serial, thing)| {
        format!("no{serial}{}@{}", if thing.is_covered { "*" } else { "" }, thing.place)
    });
    let coins = model.world.coins.iter().map(|(place, count)| format!("{count}@{place}"));
    things.chain(coins).chain([format!("SRP={}", model.srp()), format!("CRP={}", model.crp())]).collect()
}
