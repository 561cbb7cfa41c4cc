//! Compares what the game says is where with what the model says.

use crate::model::Model;
use crate::money::METALS;

/// `census` is in the form that /cmd/trial gives.
pub fn check(census: &str, model: &Model) {
    let (money, issued) = (money_in(census), model.accounts.issued);
    assert!(money <= issued, "money came from nothing: {issued} was issued, and {money} is in {census}");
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

/// What its coins and balances are worth. This needs none of the model's rules about places.
fn money_in(census: &str) -> i64 {
    let amounts = census.split_whitespace().filter_map(|fact| fact.split_once('@')?.0.split_once(':'));
    let value = |unit| METALS.iter().find(|metal| metal.name == unit).map_or(1, |metal| metal.value);
    amounts.map(|(count, unit)| count.parse::<i64>().expect("a count") * value(unit)).sum()
}

fn facts(model: &Model) -> Vec<String> {
    let things = model.world.things.iter().map(|(serial, thing)| {
        let (covered, closed) =
            (if thing.is_covered { "*" } else { "" }, if thing.is_closed { "!" } else { "" });
        format!("no{serial}{covered}{closed}@{}", thing.place)
    });
    let coins =
        model.world.coins.iter().map(|((place, metal), count)| format!("{count}:{}@{place}", metal.name));
    let balances = model.bodies.keys().map(|name| format!("{}:saved@{name}", model.accounts.balance(name)));
    let fame = model
        .bodies
        .iter()
        .filter_map(|(name, body)| Some(format!("fame={}@{name}", body.fame.value(model.home?))));
    things
        .chain(fame)
        .chain(coins)
        .chain(balances)
        .chain([format!("SRP={}", model.srp()), format!("CRP={}", model.crp())])
        .collect()
}
