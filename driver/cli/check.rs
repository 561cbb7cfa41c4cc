//! `rhaimud check`: which files are meant, and the report.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::Outcome;
use super::printer::Printer;
use crate::check::{Index, Report, check, stranded, strays};
use crate::files::{self, Files};
use crate::game::BootError;
use crate::script::{Diagnostic, MASTER};
use crate::settings::Settings;
use crate::store::{Snapshot, StoreError};
use crate::text::{nearest, printable};

pub fn run(settings: Settings, files: Files, given: &[PathBuf], data: &Path, is_strict: bool) -> Outcome {
    let mut index = Index::default();
    index.refresh(&files);
    let paths = chosen(&files, &index, given)?;
    // The game's copies, and what it hides, may break the standard files around them.
    let all = index.scripts().map(|script| script.path().to_string());
    let around: Vec<_> =
        all.filter(|path| given.is_empty() && is_supplied(&files, &format!("{path}.rhai"))).collect();
    let Report { mut faults, blocked } =
        check(&settings, &files, &index, &[&paths[..], &around].concat(), None)?;
    faults.retain(|fault| {
        fault.is_error || !fault.file().is_some_and(|file| around.iter().any(|path| file == path))
    });

    let folders = given.iter().filter_map(|argument| meant_by(&files, argument).ok());
    let folders = folders.chain(given.is_empty().then(|| "/".to_owned()));
    faults.extend(folders.flat_map(|folder| strays(&files, &folder)));

    let mut out = std::io::BufWriter::new(Printer);
    let here = std::env::current_dir()?.canonicalize()?;
    for fault in &faults {
        writeln!(out, "{}\n", printable(&fault.render(&file_name(&files, fault, &here))))?;
    }
    let of_store = if given.is_empty() { store_warnings(&settings, &files, data)? } else { Vec::new() };
    for warning in &of_store {
        writeln!(out, "warning: {}\n", printable(warning))?;
    }
    let errors = faults.iter().filter(|fault| fault.is_error).count();
    let (checked, warnings) =
        (counted(paths.len(), "file"), counted(faults.len() - errors + of_store.len(), "warning"));
    write!(out, "Checked {checked}: {}, {warnings}.", counted(errors, "error"))?;
    if blocked > 0 {
        write!(out, " {} could not be compiled for an error in another.", counted(blocked, "file"))?;
    }
    writeln!(out)?;
    out.flush()?;
    let has_failed = errors > 0 || is_strict && faults.len() + of_store.len() > 0;
    if has_failed { Err(super::Reported.into()) } else { Ok(()) }
}

fn store_warnings(settings: &Settings, files: &Files, data: &Path) -> Result<Vec<String>, BootError> {
    match Snapshot::take(data).and_then(|snapshot| snapshot.contents()) {
        Ok(contents) => stranded(settings, files, &contents),
        Err(StoreError::Absent(_)) => Ok(Vec::new()),
        Err(error) => Ok(vec![format!("what is stored was not checked: {error}")]),
    }
}

/// Whether it is a standard file that the game has from the driver. A part of the master is not
/// checked for its own sake, since the game's master need not inherit it.
pub(super) fn is_supplied(files: &Files, file: &str) -> bool {
    files::is_standard(file) && files.on_disk(file).is_none() && !file.starts_with(&format!("{MASTER}/"))
}

/// The script paths that the arguments stand for, in order.
fn chosen(files: &Files, index: &Index, given: &[PathBuf]) -> Result<Vec<String>, String> {
    let all = || index.scripts().map(|script| script.path().as_str());
    // A built-in file is checked only if it is asked for, since a game cannot mend it.
    let own = || all().filter(|path| files.on_disk(&format!("{path}.rhai")).is_some());
    let mut chosen: Vec<&str> = if given.is_empty() { own().collect() } else { Vec::new() };
    for argument in given {
        let shown = argument.display();
        let path = meant_by(files, argument)?;
        let before = chosen.len();
        match index.get(&path) {
            Some(script) if argument.extension().is_some() => chosen.push(script.path()),
            _ if path == "/" => chosen.extend(own()),
            _ => chosen.extend(all().filter(|script| files::below(script, &path).is_some())),
        }
        if chosen.len() == before {
            let near = if files.is_folder(&path) { &path } else { files::folder_of(&path) };
            let misnamed = files.walk(near).find_map(|(file, _)| {
                let (meant, why) = files::misnaming(&file)?;
                (meant == path || files::below(&file, &path).is_some()).then_some(why)
            });
            if let Some(why) = misnamed {
                return Err(why);
            }
            if !strays(files, &path).is_empty() {
                continue;
            }
            if files.size(&path).is_some() {
                return Err(format!("{shown} is not a script; scripts end in .rhai"));
            }
            let guess =
                nearest(&path, all()).map(|near| format!("; did you mean {near}?")).unwrap_or_default();
            return Err(format!("the game has no script at {shown}{guess}"));
        }
    }
    chosen.sort_unstable();
    chosen.dedup();
    Ok(chosen.into_iter().map(String::from).collect())
}

/// The path in the game, with no `.rhai`.
fn meant_by(files: &Files, argument: &Path) -> Result<String, String> {
    let exists = argument.exists() || argument.with_added_extension("rhai").exists();
    let on_disk = files.in_game(argument).filter(|_| exists);
    files::script_path(&on_disk.unwrap_or_else(|| argument.display().to_string()), "/")
        .map_err(|error| error.to_string())
}

/// The fault's file as an editor that was started here would open it.
pub(super) fn file_name(files: &Files, fault: &Diagnostic, here: &Path) -> String {
    let in_game = fault.file().map(|path| format!("{path}.rhai")).unwrap_or_default();
    files
        .on_disk(&in_game)
        .map_or(in_game, |path| path.strip_prefix(here).unwrap_or(&path).display().to_string())
}

pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
