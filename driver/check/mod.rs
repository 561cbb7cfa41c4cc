//! Finds the faults of scripts before players do: by reading them, compiling them, and trying them
//! in a throw-away world. A false alarm is worse than a miss.

mod calls;
mod faults;
mod hooks;
mod index;
mod keys;
mod mentions;
mod paths;
mod recover;
mod script;
mod stranded;
mod strays;
mod survey;
mod trial;

use rustc_hash::FxHashSet;

pub use index::{Found, Index, definitions};
pub use script::{Call, Kind, Script, Spelt, Via, via};
pub use stranded::stranded;
pub use strays::strays;
pub use trial::{Stage, Wizard};

use crate::files::Files;
use crate::game::BootError;
use crate::script::{Compiled, Diagnostic};
use crate::settings::Settings;
use faults::Faults;
use survey::Survey;

pub struct Report {
    /// In order of file and line. Some may lie in files that the checked ones use.
    pub faults: Vec<Diagnostic>,
    /// How many files could not be compiled for a fault in one that they build on.
    pub blocked: usize,
}

/// Checks the scripts at `paths`. `compiled` keeps code from one check to the next.
pub fn check(
    settings: &Settings,
    files: &Files,
    index: &Index,
    paths: &[String],
    compiled: Option<Compiled>,
) -> Result<Report, BootError> {
    Ok(check_on(Stage::new(settings, files, compiled, None)?, files, index, paths))
}

/// The same, in a world that has been set up.
pub fn check_on(mut stage: Stage, files: &Files, index: &Index, paths: &[String]) -> Report {
    let scripts: Vec<&Script> = paths.iter().filter_map(|path| index.get(path)).collect();
    let survey = Survey::of(index, files);
    let host = stage.host();
    host.loader.examination.asked_for.replace(paths.iter().map(Into::into).collect());
    let (mut faults, mut blocked, mut sound) = (Faults::default(), 0, Vec::new());

    for script in &scripts {
        // First, since these underline a whole path where the compiler marks its quote.
        faults.add_read(paths::spelt_out(&survey, script, |path| stage.absence(path)));
    }
    for script in survey.in_order_of_use(&scripts) {
        // The lints know a class only once it has been compiled.
        _ = stage.compile(script.path());
    }
    let (keys, mut slips) = (keys::Keys::of(index), Vec::new());
    for script in scripts {
        match stage.compile(script.path()) {
            Ok(warnings) => {
                slips.extend(warnings);
                sound.push(script);
            }
            Err(errors) => {
                blocked += usize::from(
                    errors.iter().all(|error| error.file().is_some_and(|file| file != script.path())),
                );
                faults.add(errors);
            }
        }
        faults.add_read(script.slips.iter().cloned());
        faults.add_read(calls::unanswered(&survey, &host, script));
        faults.add_read(keys.misspelt(script));
        faults.add_read(hooks::misnamed(&survey, &host, script));
    }

    let checked: FxHashSet<&str> = paths.iter().map(String::as_str).collect();
    let is_asked_for = |fault: &Diagnostic| fault.file().is_some_and(|file| checked.contains(file.as_str()));
    faults.add_met(stage.boot(is_asked_for));
    for script in sound.into_iter().filter(|script| survey.stands_alone(script)) {
        faults.add_met(stage.try_out(index, script));
    }
    faults.add_slips(slips);
    Report { faults: faults.in_order(), blocked }
}
