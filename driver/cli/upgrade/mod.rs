//! `rhaimud upgrade`: has a game use the built-in commands, help and master, and shows what has changed
//! under its copies of them.

mod diff;
mod plan;

use std::error::Error;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::Outcome;
use super::check::{counted, file_name};
use crate::check::{Index, check};
use crate::files::{Files, Marker, is_standard};
use crate::script::{Diagnostic, Edition};
use crate::settings::Settings;
use crate::store::{self, StoreError};
use crate::text::printable;
use plan::{Kept, Plan};

const COMMAND_TABLE: &str = "/cmd/table.rhai";

#[derive(clap::Args)]
pub struct Manner {
    /// Say what would be done, and change nothing
    #[arg(long)]
    dry_run: bool,
    /// Go on even if scripts that work now would then have errors
    #[arg(long)]
    force: bool,
}

pub fn run(settings: &Settings, files: &Files, game: &Path, data: &Path, manner: &Manner) -> Outcome {
    if game.join("Cargo.toml").is_file() && game.join("driver").is_dir() {
        return Err(
            "this folder is the driver's source, whose files are the originals; git upgrades it".into()
        );
    }
    let edition = Edition::of(files)?.number;
    // A driver reads the marker when it starts, and would miss the copies. Those of a game that has one can go at any time.
    let _lock = if manner.dry_run || files.has_marker() { None } else { keep_drivers_out(data)? };
    let plan = Plan::of(files)?;
    let outcome = plan.outcome();
    let errors = errors_in(settings, &outcome)?;
    let earlier = if errors.is_empty() { Vec::new() } else { errors_in(settings, files)? };
    // Lines may move, so an error is known by its file and its words.
    let is_same =
        |one: &Diagnostic, other: &Diagnostic| one.file() == other.file() && one.message == other.message;
    let is_worse = errors.iter().any(|error| !earlier.iter().any(|known| is_same(known, error)));
    let is_refused = is_worse && !manner.force;
    let acts = !manner.dry_run && !is_refused;
    if acts {
        plan.carry_out()
            .map_err(|error| format!("{error}; no edit is lost, and `upgrade` can be run again"))?;
    }

    let here = std::env::current_dir()?.canonicalize()?;
    let mut report = summary(&plan, acts);
    report.extend(plan.kept.iter().map(|kept| changes_under(kept, files, &here)));
    report.extend(errors.iter().map(|error| format!("\n{}", error.render(&file_name(files, error, &here)))));
    if edition < Edition::NEWEST {
        report.push(format!(
            "\nThe game stays at edition {edition}, where its own names win over later ones and later hooks are not called.\n\
             To raise that, heed the warnings of `rhaimud check`, and then write {} in mudlib/secure/edition.",
            Edition::NEWEST
        ));
    }
    writeln!(io::stdout(), "{}", printable(&report.join("\n")))?;
    if is_refused {
        let ways = "Mend them first, or upgrade with --force and mend them then";
        return Err(
            format!("nothing was changed, since the game would have new errors, as above. {ways}").into()
        );
    }
    if !errors.is_empty() {
        writeln!(io::stdout(), "\nThe game has {}, as above.", counted(errors.len(), "error"))?;
    }
    Ok(())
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

/// Those of the game's own scripts and of the standard ones, which may build on the game's copies.
fn errors_in(settings: &Settings, files: &Files) -> Result<Vec<Diagnostic>, Box<dyn Error + Send + Sync>> {
    let mut index = Index::default();
    index.refresh(files);
    let is_in_use = |file: &str| is_standard(file) || files.on_disk(file).is_some();
    let paths = index.scripts().map(|script| script.path().to_string());
    let paths: Vec<_> = paths.filter(|path| is_in_use(&format!("{path}.rhai"))).collect();
    let mut faults = check(settings, files, &index, &paths, None)?.faults;
    faults.retain(|fault| fault.is_error);
    Ok(faults)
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
    if lines.is_empty() {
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
