//! What was written for a release keeps working. `doc/testing.md` says how to keep these tests up.

mod editions;
mod released;
mod rust_api;
mod surface;
mod wording;

use std::path::{Path, PathBuf};
use std::process::Command;

use libtest_mimic::{Arguments, Failed};

fn main() -> std::process::ExitCode {
    let folder = tempfile::tempdir().unwrap();
    let trials = [editions::trials(), wording::trials(), released::trials(folder.path())];
    libtest_mimic::run(&Arguments::from_args(), trials.into_iter().flatten().collect()).exit_code()
}

fn is_rewriting() -> bool {
    std::env::var_os("REWRITE").is_some()
}

/// What the binary prints, if it succeeds.
fn rhaimud(args: &[&str]) -> Result<String, Failed> {
    let output = Command::new(env!("CARGO_BIN_EXE_rhaimud")).args(args).output()?;
    let printed = String::from_utf8([output.stdout, output.stderr].concat())?;
    if output.status.success() { Ok(printed) } else { Err(printed.into()) }
}

/// Each file under a folder that has the extension, by its path from there with `/` between names.
fn texts_under(folder: impl AsRef<Path>, extension: &str) -> Vec<(String, String)> {
    let mut entries: Vec<PathBuf> =
        folder.as_ref().read_dir().unwrap().map(|it| it.unwrap().path()).collect();
    entries.sort();
    let mut texts = Vec::new();
    for path in entries {
        let name = path.file_name().unwrap().display().to_string();
        if path.is_dir() {
            let below = texts_under(&path, extension).into_iter();
            texts.extend(below.map(|(file, text)| (format!("{name}/{file}"), text)));
        } else if path.extension().is_some_and(|found| found == extension) {
            texts.push((name, std::fs::read_to_string(path).unwrap()));
        }
    }
    texts
}
