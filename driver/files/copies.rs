//! A game's copies of built-in files. A copy's *base* is the built-in text that it began as.

use std::collections::BTreeMap;
use std::io::{self, Read};

use super::embedded::{Embedded, is_standard};
use super::marker::covers;
use super::path::{below, resolve};
use super::{Edit, FileError, Files, Marker, mounts, text};

/// Under `/secure`, so that bases are private, and go wherever the mudlib goes.
const BASES: &str = "/secure/bases";
/// Keeps a base from being taken for a script.
const BASE_SUFFIX: &str = ".base";
/// `git archive 947c931 mudlib/cmd mudlib/help mudlib/secure std examples | gzip -9n`
const FIRST_RELEASE: &[u8] = include_bytes!("release-1.tar.gz");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    /// The game's own, in place of a built-in one.
    Copy,
    Own,
}

/// The first release's text of each file that is built in today, or would be. It recorded no bases.
pub fn first_release() -> io::Result<BTreeMap<String, String>> {
    let mut texts = BTreeMap::new();
    for entry in tar::Archive::new(flate2::read::GzDecoder::new(FIRST_RELEASE)).entries()? {
        let mut entry = entry?;
        let location = entry.path()?.into_owned();
        let is_supplied = |path: &String| is_standard(path) || !location.starts_with(mounts::MUDLIB);
        if let Some(path) = mounts::to_game(&location).filter(is_supplied)
            && entry.header().entry_type().is_file()
        {
            entry.read_to_string(texts.entry(path).or_default())?;
        }
    }
    Ok(texts)
}

/// Where the base of a file is kept.
pub fn base_of(path: &str) -> String {
    format!("{BASES}{path}{BASE_SUFFIX}")
}

impl Files {
    pub fn has_marker(&self) -> bool {
        matches!(*self.embedded, Embedded::Standard(_))
    }

    /// What the marker hides in vain. That is no error, since a newer driver may have dropped the file.
    pub(super) fn hidden_in_vain(&self) -> Vec<String> {
        let Embedded::Standard(marker) = &*self.embedded else { return Vec::new() };
        let all = Embedded::Standard(Marker::default());
        marker.hidden.iter().filter(|hidden| !all.paths().any(|path| covers(hidden, path))).cloned().collect()
    }

    pub fn is_hidden(&self, path: &str) -> bool {
        self.embedded.hides(path)
    }

    /// The built-in files that the game has, or has a copy of.
    pub fn built_in_paths(&self) -> Vec<String> {
        self.embedded.paths().map(String::from).collect()
    }

    /// The text of a built-in file, whether or not a copy takes its place.
    pub fn built_in_text(&self, path: &str) -> Option<String> {
        text::decode(path, self.embedded.read(path)?).ok()
    }

    pub fn origin(&self, path: &str) -> Option<Origin> {
        self.size(path)?;
        let held = self.layer().get(path).map(|held| !held.is_gone());
        let is_own = held.unwrap_or_else(|| self.on_disk(path).is_some());
        Some(match (is_own, self.embedded.read(path)) {
            (false, _) => Origin::BuiltIn,
            (true, Some(_)) => Origin::Copy,
            (true, None) => Origin::Own,
        })
    }

    /// The standard files that are as the driver has them, or were forked from it. A copy that is
    /// older than the marker was written without knowing of later names.
    pub fn standard_files_in_step(&self) -> impl Iterator<Item = String> {
        self.built_in_paths().into_iter().filter(|path| {
            is_standard(path)
                && (self.read(path).ok() == self.built_in_text(path) || self.exists(&base_of(path)))
        })
    }

    /// The files whose bases are recorded.
    pub fn paths_with_bases(&self) -> Vec<String> {
        let path_of = |base: &str| resolve(below(base, BASES)?.strip_suffix(BASE_SUFFIX)?, "/").ok();
        self.tree(BASES).iter().filter_map(|(base, _)| path_of(base)).collect()
    }

    /// What keeps the bases true when the edit makes or removes a copy. A game with no marker gains no file unasked.
    pub(super) fn edit_of_base(&self, edit: &Edit) -> Option<Edit> {
        let path = edit.path();
        let built_in = self.embedded.read(path).filter(|_| self.writable_disk().is_some())?;
        match edit {
            Edit::Replace(..) if self.has_marker() && self.origin(path) == Some(Origin::BuiltIn) => {
                Some(Edit::Replace(base_of(path), built_in.to_vec().into()))
            }
            Edit::Remove(_) => Some(Edit::Remove(base_of(path))),
            _ => None,
        }
    }

    /// Makes an edit on disk and waits for it, which is for the command line and not for a game.
    pub fn write_now(&self, edit: &Edit) -> Result<(), FileError> {
        let path = edit.path();
        let disk = self.disk.as_ref().ok_or_else(|| FileError::Missing(path.into()))?;
        let written = disk.apply(edit).and_then(|()| disk.sync_folder(super::folder_of(path)));
        written.map_err(|error| FileError::Unreadable { path: path.into(), cause: error.to_string() })
    }
}
