//! Checks a store's books without running a game.

use std::collections::BTreeMap;

use super::{Contents, Entry, Kind, Packed, RECOVER_BYTES, Record, StoreError, Variable, is_place};

#[derive(Default)]
pub struct Audit {
    pub srp: i128,
    pub entries: usize,
    /// How many things are set aside.
    pub set_aside: usize,
    /// How many records and save files carry each variable that no code declared, by its file and name.
    pub carried: BTreeMap<(String, String), usize>,
    /// Each is a sentence; none means that the books are right.
    pub faults: Vec<String>,
}

impl Audit {
    fn count_carried(&mut self, variables: &Packed<Vec<Variable>>) -> Result<(), StoreError> {
        for variable in variables.unpack()?.into_iter().filter(|variable| variable.is_carried) {
            *self.carried.entry((variable.file, variable.name)).or_default() += 1;
        }
        Ok(())
    }
}

impl Contents {
    pub fn audit(&self) -> Audit {
        let mut audit = Audit::default();
        for (name, record) in &self.records {
            audit.srp += i128::from(record.header.recoverable) + i128::from(record.header.auto_loading);
            let mut faults = match record.entries.unpack() {
                Ok(entries) => {
                    audit.entries += entries.len();
                    record_faults(record, &entries)
                }
                Err(error) => vec![error.to_string()],
            };
            faults.extend(audit.count_carried(&record.variables).err().map(|error| error.to_string()));
            faults.extend(
                (!is_place(name) && !self.accounts.contains_key(name))
                    .then(|| "it has no account".to_owned()),
            );
            audit.faults.extend(faults.iter().map(|fault| format!("the record of {name}: {fault}")));
        }
        for (name, file) in &self.save_files {
            let fault = audit.count_carried(file).err();
            audit.faults.extend(fault.map(|error| format!("the save file {name}: {error}")));
        }
        for (number, lot) in &self.lots {
            match lot.entries.unpack() {
                Ok(entries) => audit.set_aside += entries.len(),
                Err(error) => {
                    audit.faults.push(format!("lot {number}, set aside from {}: {error}", lot.name))
                }
            }
        }
        audit.faults.sort_unstable();
        if let Some(constant) = self.constant.filter(|constant| audit.srp > i128::from(*constant)) {
            audit.faults.push(format!("SRP is {}, which is more than CONSTANT, {constant}", audit.srp));
        }
        audit
    }
}

fn record_faults(Record { header, .. }: &Record, entries: &[Entry]) -> Vec<String> {
    let mut faults = Vec::new();
    for (kind, what, booked) in [
        (Kind::Recover, "recoverable", header.recoverable),
        (Kind::AutoLoad, "auto-loading", header.auto_loading),
    ] {
        let standing = entries.iter().filter(|entry| entry.kind == kind && !entry.is_void(header.loss));
        let held: i128 = standing.map(|entry| i128::from(entry.resources)).sum();
        if held != i128::from(booked) {
            faults.push(format!("it books {booked} resources for {what} things, but they hold {held}"));
        }
    }
    for (index, entry) in entries.iter().enumerate() {
        let holds_none = header.recover_until.is_none() || entry.waits_until.is_some();
        let too_long = |argument: &String| entry.kind == Kind::Recover && argument.len() > RECOVER_BYTES;
        let checks = [
            (entry.resources < 0, "holds negative resources"),
            (holds_none && entry.resources != 0, "holds resources that no quit put there"),
            (
                entry.inside.is_some_and(|bag| bag as usize >= index),
                "lies in a bag that does not come before it",
            ),
            (entry.argument.as_ref().is_some_and(too_long), "has an argument that is too long"),
        ];
        faults.extend(
            checks
                .iter()
                .filter(|(is_wrong, _)| *is_wrong)
                .map(|(_, fault)| format!("{} {fault}", entry.path)),
        );
    }
    faults
}
