//! `rhaimud upgrade`: has a game use the built-in commands, help and master, and shows what has changed
//! under its copies of them.

mod diff;
mod plan;
mod trial;

use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::path::Path;

use super::Outcome;
use super::check::{counted, file_name};
use super::printer::Printer;
use crate::files::{Files, Marker};
use crate::script::{Diagnostic, Edition};
use crate::settings::Settings;
use crate::store::{self, StoreError};
use crate::text::printable;
use plan::{Kept, Plan};
use trial::Verdict;

const COMMAND_TABLE: &str = "/cmd/table.rhai";

pub fn run(settings: &Settings, files: &Files, game: &Path, data: &Path, is_dry_run: bool) -> Outcome {
    if game.join("Cargo.toml").is_file() && game.join("driver").is_dir() {
        return Err(
            "this folder is the driver's source, whose files are the originals; git upgrades it".into()
        );
    }
    let edition = Edition::of(files)?.number;
    // A driver reads the marker when it starts, and would miss the copies. Those of a game that has one can go at any time.
    let _lock = if is_dry_run || files.has_marker() { None } else { keep_drivers_out(data)? };
    let mut plan = Plan::of(files)?;
    let Verdict { reasons, errors } = trial::hold_back(&mut plan, settings, files)?;
    if !is_dry_run {
        plan.carry_out()
            .map_err(|error| format!("{error}; no edit is lost, and `upgrade` can be run again"))?;
    }

    let here = std::env::current_dir()?.canonicalize()?;
    let shown = |error: &Diagnostic| format!("\n{}", error.render(&file_name(files, error, &here)));
    let mut report = summary(&plan, !is_dry_run);
    report.extend(plan.kept.iter().map(|kept| changes_under(kept, files, &here)));
    if !plan.held_back.is_empty() {
        report.push(format!(
            "\nThese were never edited, and yet stay: {}.\nThe built-in ones do not fit the game's own files. \
             Mend that, as by merging the changes above, and upgrade again.",
            plan.held_back.keys().cloned().collect::<Vec<_>>().join(", ")
        ));
        report.extend(reasons.iter().map(shown));
    }
    if !errors.is_empty() {
        report.push(format!("\nThe game has {}:", counted(errors.len(), "error")));
        report.extend(errors.iter().map(shown));
    }
    if edition < Edition::NEWEST {
        report.push(format!(
            "\nThe game stays at edition {edition}, where its own names win over later ones and later hooks are not called.\n\
             To raise that, heed the warnings of `rhaimud check`, and then write {} in mudlib/secure/edition.",
            Edition::NEWEST
        ));
    }
    Ok(writeln!(Printer, "{}", printable(&report.join("\n")))?)
}

/// No driver starts until the file is dropped. A game that has never run needs none.
fn keep_drivers_out(data: &Path) -> Result<Option<File>, Box<dyn Error + Send + Sync>> {
    match data.is_dir().then(|| store::claim(data)).transpose() {
        Err(StoreError::InUse(_)) => {
            Err("the game is running; stop it for its first upgrade, or look ahead with --dry-run".into())
        }
        lock => Ok(lock?),
    }
}

fn summary(plan: &Plan, acts: bool) -> Vec<String> {
    let [add, hide, remove] =
        if acts { ["Added", "Hid", "Removed"] } else { ["Would add", "Would hide", "Would remove"] };
    let mut lines: Vec<_> = plan.additions.iter().map(|(path, _)| format!("{add} {path}.")).collect();
    let hidden = plan.hidden.iter();
    lines.extend(
        hidden.map(|path| format!("{hide} {path} in {}, since the game had deleted it.", Marker::PATH)),
    );
    lines.extend(plan.unedited.keys().map(|path| format!("{remove} {path}, which was never edited.")));
    if lines.is_empty() && plan.held_back.is_empty() {
        lines
            .push("The game uses this driver's commands, help and master, and has no copy to remove.".into());
    }
    lines
}

fn changes_under(Kept { path, base, built_in }: &Kept, files: &Files, here: &Path) -> String {
    let kept = format!("\nThe game keeps its own {path}");
    match (base, built_in) {
        (_, None) => format!("{kept}. No file of that name is built in any more."),
        (None, _) => format!("{kept}, which has no recorded base. Rename it to have the built-in one too."),
        (Some(base), Some(built_in)) if base == built_in => format!("{kept}. Nothing has changed under it."),
        (Some(base), Some(built_in)) => {
            let copy = files.on_disk(path).unwrap_or_default();
            let name = copy.strip_prefix(here).unwrap_or(&copy).to_string_lossy();
            let warning = match path == COMMAND_TABLE {
                true => "\nUntil then, a built-in command may take a verb from one of the game's.",
                false => "",
            };
            format!(
                "{kept}. The built-in one has changed under it:\n{}Merge what you want of that, and then run `rhaimud fork --merged {path}`.{warning}",
                diff::unified(&name, base, built_in)
            )
        }
    }
}
