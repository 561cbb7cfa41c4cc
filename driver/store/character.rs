//! Which parts of a store are one character's.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Contents, Entry, Packed, StoreError, Value, Variable, is_place};

/// The save file in which `/std/bank/ledger` has the character's balance.
pub fn bank_account(name: &str) -> String {
    format!("/std/bank/accounts/{name}")
}

/// The save file in which `/std/game/mint` has the game's coins.
pub const MINT: &str = "/std/game/mint";

/// The word that goes with a balance, by that save file.
pub fn balance_unit_in(mint: Option<&Packed<Vec<Variable>>>) -> String {
    if let Some(Value::Text(unit)) = saved_in(mint, "balance_unit") { unit } else { "copper".to_owned() }
}

/// What a bank account's save file holds, in the least coin.
pub fn balance_in(account: Option<&Packed<Vec<Variable>>>) -> i64 {
    if let Some(Value::Int(balance)) = saved_in(account, "balance") { balance } else { 0 }
}

fn saved_in(file: Option<&Packed<Vec<Variable>>>, name: &str) -> Option<Value> {
    let variables = file?.unpack().ok()?;
    variables.into_iter().find(|variable| variable.name == name).map(|variable| variable.value)
}

/// Whether a record is the character's own, or that of a place that is tied to them.
pub fn is_owned_by(record: &str, name: &str) -> bool {
    match record.strip_suffix(name) {
        Some("") => true,
        // A path may have an @, but no colon.
        Some(place) => is_place(place) && place.ends_with('@') && place.contains(':'),
        None => false,
    }
}

/// One character, as taken out of a backup.
#[derive(Debug, Serialize, Deserialize)]
pub struct Character {
    pub password_hash: String,
    pub created_at: i64,
    pub records: BTreeMap<String, Possessions>,
    pub bank: Option<Packed<Vec<Variable>>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Possessions {
    /// Without those that had been lost already.
    pub entries: Packed<Vec<Entry>>,
    pub variables: Packed<Vec<Variable>>,
}

impl Contents {
    pub fn character(&self, name: &str) -> Result<Option<Character>, StoreError> {
        let Some(account) = self.accounts.get(name) else { return Ok(None) };
        let mut records = BTreeMap::new();
        for (key, record) in self.records.iter().filter(|(key, _)| is_owned_by(key, name)) {
            let (entries, variables) = (Packed::new(&record.standing_entries()?), record.variables.clone());
            records.insert(key.clone(), Possessions { entries, variables });
        }
        Ok(Some(Character {
            password_hash: account.password_hash.clone(),
            created_at: account.created_at,
            records,
            bank: self.save_files.get(&bank_account(name)).cloned(),
        }))
    }
}
