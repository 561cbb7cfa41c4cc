//! `rhaimud test`: plays a game's transcripts.

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::Outcome;
use super::printer::Printer;
use crate::testing::Setup;
use crate::text::{as_utf8, printable};

enum Verdict {
    Passed,
    Failed(String),
    Rewritten(String),
}

pub fn run(setup: &Setup, paths: &[PathBuf], rewrites: bool) -> Outcome {
    let usual = setup.folder.join("tests");
    let usual = [usual.strip_prefix(".").unwrap_or(&usual).to_owned()];
    let mut files = Vec::new();
    for path in if paths.is_empty() { &usual } else { paths } {
        files.extend(transcripts_at(path)?);
    }
    let (mut out, mut failed, mut rewritten) = (Printer, 0, 0);
    for file in &files {
        let verdict =
            play(setup, file, rewrites).unwrap_or_else(|error| Verdict::Failed(format!("{error}\n")));
        let (word, details) = match verdict {
            Verdict::Passed => ("ok", String::new()),
            Verdict::Failed(details) => {
                failed += 1;
                ("FAILED", details)
            }
            Verdict::Rewritten(details) => {
                rewritten += 1;
                ("rewritten", details)
            }
        };
        write!(out, "{}", printable(&format!("{}: {word}\n{details}", file.display())))?;
    }
    let passed = files.len() - failed - rewritten;
    let also = if rewrites { format!(", {rewritten} rewritten") } else { String::new() };
    let tally = format!("{passed} passed, {failed} failed{also}");
    if failed > 0 { Err(tally.into()) } else { Ok(writeln!(out, "{tally}")?) }
}

/// The file itself, or the `.txt` files anywhere in the folder.
fn transcripts_at(path: &Path) -> Result<Vec<PathBuf>, String> {
    let mut found = Vec::new();
    gather(path, &mut found).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
    if found.is_empty() {
        return Err(format!("{} has no transcripts, which are .txt files", path.display()));
    }
    tiny_sort::stable::sort(&mut found);
    Ok(found)
}

fn gather(path: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    if !path.metadata()?.is_dir() {
        found.push(path.to_owned());
        return Ok(());
    }
    for entry in path.read_dir()? {
        let entry = entry?;
        let (path, is_hidden) = (entry.path(), entry.file_name().as_encoded_bytes().starts_with(b"."));
        let is_transcript =
            path.is_file() && path.extension().is_some_and(|end| end.eq_ignore_ascii_case("txt"));
        // A link to a folder is not followed, since it may lead back here.
        if !is_hidden && (is_transcript || entry.file_type()?.is_dir()) {
            gather(&path, found)?;
        }
    }
    Ok(())
}

fn play(setup: &Setup, file: &Path, rewrites: bool) -> Result<Verdict, Box<dyn Error>> {
    let bytes = fs::read(file)?;
    let text = as_utf8(&bytes)?;
    let replay = setup.replay(text)?;
    if replay.passed() {
        return Ok(Verdict::Passed);
    }
    if !rewrites {
        return Ok(Verdict::Failed(replay.diff()));
    }
    replace(file, text, replay.rewritten()).map_err(|error| format!("cannot rewrite it: {error}"))?;
    Ok(Verdict::Rewritten(replay.diff()))
}

/// By rename, so that a full disk cannot cost the transcript.
fn replace(file: &Path, old: &str, new: &str) -> io::Result<()> {
    let file = file.canonicalize()?;
    if fs::read(&file)? != old.as_bytes() {
        return Err(io::Error::other("it was edited while it played"));
    }
    let mut draft = NamedTempFile::new_in(file.with_file_name(""))?;
    draft.write_all(new.as_bytes())?;
    draft.as_file().set_permissions(file.metadata()?.permissions())?;
    draft.persist(file)?;
    Ok(())
}
