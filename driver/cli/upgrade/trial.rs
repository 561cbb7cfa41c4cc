//! Tries an upgrade in memory, so that it breaks no script that works now.

use std::collections::BTreeSet;

use super::plan::Plan;
use crate::check::{Index, check};
use crate::cli::check::is_supplied;
use crate::files::{Files, area_of};
use crate::game::BootError;
use crate::script::Diagnostic;
use crate::settings::Settings;

const HELP_COMMAND: &str = "/cmd/player/help.rhai";
const TOPICS: &str = "/help";
const TOPIC_FILLER: &str = "settings_text";

#[derive(Default)]
pub struct Verdict {
    /// The errors that removing every unedited copy would cause.
    pub reasons: Vec<Diagnostic>,
    /// Those that the game will have all the same.
    pub errors: Vec<Diagnostic>,
}

/// Keeps the old copies in each top folder whose built-in files do not fit the game's edits.
pub fn hold_back(plan: &mut Plan, settings: &Settings, game: &Files) -> Result<Verdict, BootError> {
    let verdict = hold_back_for_errors(plan, settings, game)?;
    // Today's topics name settings, which an earlier `help` would show to players as they are written.
    if plan.outcome().read(HELP_COMMAND).is_ok_and(|text| !text.contains(TOPIC_FILLER)) {
        plan.hold_back(|path| area_of(path) == TOPICS);
    }
    Ok(verdict)
}

fn hold_back_for_errors(plan: &mut Plan, settings: &Settings, game: &Files) -> Result<Verdict, BootError> {
    let is_own = |file: &str| game.on_disk(file).is_some();
    let is_in_use = |file: &str| is_own(file) || is_supplied(game, file);
    if errors_in(settings, &plan.outcome(), is_in_use)?.is_empty() {
        return Ok(Verdict::default());
    }
    let earlier = errors_in(settings, game, is_own)?;
    let new_errors = |plan: &Plan| -> Result<Vec<Diagnostic>, BootError> {
        let mut errors = errors_in(settings, &plan.outcome(), is_own)?;
        // Lines may move, so an error is known by its file and its words.
        errors
            .retain(|new| !earlier.iter().any(|old| old.file() == new.file() && old.message == new.message));
        Ok(errors)
    };
    let reasons = new_errors(plan)?;
    if !reasons.is_empty() {
        plan.hold_back(|_| true);
        let folders: BTreeSet<String> = plan.held_back.keys().map(|path| area_of(path).to_owned()).collect();
        for folder in folders {
            let is_inside = |path: &str| area_of(path) == folder;
            plan.unedited.extend(plan.held_back.extract_if(.., |path, _| is_inside(path)));
            if !new_errors(plan)?.is_empty() {
                plan.hold_back(is_inside);
            }
        }
    }
    Ok(Verdict { reasons, errors: errors_in(settings, &plan.outcome(), is_in_use)? })
}

fn errors_in(
    settings: &Settings,
    files: &Files,
    is_wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Diagnostic>, BootError> {
    let mut index = Index::default();
    index.refresh(files);
    let paths = index.scripts().map(|script| script.path().to_string());
    let paths: Vec<_> = paths.filter(|path| is_wanted(&format!("{path}.rhai"))).collect();
    let mut faults = check(settings, files, &index, &paths, None)?.faults;
    faults.retain(|fault| fault.is_error);
    Ok(faults)
}
