//! `rhaimud audit`: checks the books of a store, running or not.

use std::io::Write;
use std::path::Path;

use super::Outcome;
use super::printer::Printer;
use crate::check::stranded;
use crate::files::Files;
use crate::settings::Settings;
use crate::store::Snapshot;
use crate::text::printable;

/// `game` is the game that the store is of, if that is at hand.
pub fn run(data: &Path, game: Option<(Settings, Files)>) -> Outcome {
    let contents = Snapshot::take(data)?.contents()?;
    let audit = contents.audit();
    let mut out = Printer;
    for fault in &audit.faults {
        writeln!(out, "{}", printable(fault))?;
    }
    if !audit.faults.is_empty() {
        return Err(
            format!("the books are wrong in {} place(s); restore a backup", audit.faults.len()).into()
        );
    }
    let constant = contents.constant.map(|constant| format!(" of CONSTANT {constant}")).unwrap_or_default();
    let (records, entries, srp) = (contents.records.len(), audit.entries, audit.srp);
    writeln!(out, "The books are right: {records} record(s) of {entries} thing(s), SRP {srp}{constant}.")?;
    if audit.set_aside > 0 {
        writeln!(
            out,
            "{} thing(s) that expired, were robbed or were replaced are set aside.",
            audit.set_aside
        )?;
    }
    if !audit.carried.is_empty() {
        let count: usize = audit.carried.values().sum();
        writeln!(out, "{count} unmatched variable(s) are carried along until their code returns:")?;
    }
    for ((file, name), count) in &audit.carried {
        writeln!(out, "{}", printable(&format!("{count:8} of `{name}` from {file}")))?;
    }
    if let Some((settings, files)) = game {
        for line in stranded(&settings, &files, &contents)? {
            writeln!(out, "{}", printable(&line))?;
        }
    }
    Ok(())
}
