//! `rhaimud fork`: the game's own copy of a built-in file.

use std::io::Write;
use std::path::Path;

use super::Outcome;
use super::printer::Printer;
use crate::files::{self, Edit, Files, Marker, Origin, base_of};
use crate::text::{nearest, printable};

pub fn run(files: &Files, given: &Path, is_merged: bool) -> Outcome {
    let (path, text) = built_in_file(files, given)?;
    let is_copied = files.origin(&path) == Some(Origin::Copy);
    if is_copied && !is_merged {
        return Err(format!(
            "the game has its own {path}, which stays as it is; `rhaimud upgrade --dry-run` shows what changed under it"
        )
        .into());
    } else if is_merged && !is_copied {
        return Err(format!("the game has no copy of {path}; make one without --merged").into());
    }
    // The base comes first, so that no copy is ever without one.
    let write = |path: String| files.write_now(&Edit::Replace(path, Vec::from(text.as_bytes()).into()));
    write(base_of(&path))?;
    let mut out = Printer;
    if is_merged {
        return Ok(writeln!(out, "The base of {path} is now this driver's.")?);
    }
    write(path.clone())?;
    let (copy, here) = (files.on_disk(&path).unwrap_or_default(), std::env::current_dir()?.canonicalize()?);
    let shown = copy.strip_prefix(here).unwrap_or(&copy).to_string_lossy();
    Ok(writeln!(
        out,
        "Copied {path} to {}. Remove that file to have the built-in one again.",
        printable(&shown)
    )?)
}

/// The path and text of the file, which may be named as in the game or as on disk, with or without `.rhai`.
fn built_in_file(files: &Files, given: &Path) -> Result<(String, String), String> {
    let typed = files::resolve(&given.to_string_lossy(), "/");
    let stems: Vec<String> = files.in_game(given).into_iter().chain(typed.clone()).collect();
    let paths = || stems.iter().flat_map(|stem| [stem.clone(), format!("{stem}.rhai")]);
    if let Some(found) = paths().find_map(|path| files.built_in_text(&path).map(|text| (path, text))) {
        return Ok(found);
    }
    let (shown, marker) = (given.display(), Marker::PATH);
    let all = files.clone().with_marker(Marker::default());
    Err(if paths().any(|path| files.exists(&path)) {
        format!("{shown} is the game's own file already")
    } else if paths().any(|path| all.built_in_text(&path).is_some()) {
        match files.has_marker() {
            true => format!("{marker} hides {shown}; take that line out first"),
            false => format!("this game does not use the built-in {shown}; `rhaimud upgrade` changes that"),
        }
    } else if stems.iter().any(|stem| files.is_folder(stem)) {
        format!("{shown} is a folder; name one of its files")
    } else {
        let (typed, known) = (typed.map_err(|error| error.to_string())?, files.built_in_paths());
        let names = known.iter().map(|path| path.strip_suffix(".rhai").unwrap_or(path));
        let guess = nearest(typed.strip_suffix(".rhai").unwrap_or(&typed), names);
        let hint = guess.map(|near| format!("; did you mean {near}?")).unwrap_or_default();
        format!("no file {shown} is built in{hint}")
    })
}
