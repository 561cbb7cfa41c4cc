//! One game folder, with the editor's unsaved text laid over it.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

use super::protocol::Uri;
use crate::check::Index;
use crate::files::{self, Files};
use crate::script::Compiled;
use crate::settings::Settings;

pub struct Workspace {
    pub settings: Settings,
    pub files: Files,
    pub index: Index,
    /// Keeps the library compiled from one keystroke to the next.
    pub compiled: Compiled,
    pub documents: Vec<Document>,
    /// Something has changed since faults were last looked for.
    pub is_unchecked: bool,
    /// Holds a read-only copy of each built-in file that the editor has been sent to.
    copies: TempDir,
}

pub struct Document {
    pub uri: Uri,
    /// Its script path.
    pub path: String,
    pub version: i32,
    text: String,
}

impl Workspace {
    pub fn new(settings: Settings, files: Files) -> io::Result<Self> {
        Ok(Self {
            settings,
            files,
            index: Index::default(),
            compiled: Compiled::default(),
            documents: Vec::new(),
            is_unchecked: false,
            copies: TempDir::with_prefix("rhaimud-built-in-")?,
        })
    }

    pub fn document(&self, uri: &Uri) -> Option<&Document> {
        self.documents.iter().find(|document| document.uri == *uri)
    }

    pub fn open(&mut self, uri: Uri, text: String, version: i32) -> Result<(), String> {
        let path = super::file_at(&uri).and_then(|file| self.script_at(&file));
        let path = path.ok_or_else(|| format!("{uri} is not a script of this game"))?;
        self.documents.retain(|document| document.uri != uri);
        self.documents.push(Document { uri, path, version, text });
        self.refresh();
        Ok(())
    }

    pub fn change(&mut self, uri: &Uri, text: String, version: i32) {
        let Some(document) = self.documents.iter_mut().find(|document| document.uri == *uri) else { return };
        self.files.put(&format!("{}.rhai", document.path), Some(&text));
        self.index.update(&self.files, std::slice::from_ref(&document.path));
        (document.text, document.version) = (text, version);
        self.is_unchecked = true;
    }

    pub fn close(&mut self, uri: &Uri) {
        self.documents.retain(|document| document.uri != *uri);
        self.refresh();
    }

    /// Reads the disk again, which other programs may have changed.
    pub fn refresh(&mut self) {
        // A marker that is half typed changes nothing.
        self.files = self.files.unedited().obeying_the_marker().unwrap_or_else(|_| self.files.unedited());
        for document in &self.documents {
            self.files.put(&format!("{}.rhai", document.path), Some(&document.text));
        }
        self.index.refresh(&self.files);
        self.compiled = Compiled::default();
        self.is_unchecked = true;
    }

    /// The script path of a file in the game folder, or of a copy of a built-in one.
    pub fn script_at(&self, file: &Path) -> Option<String> {
        let copied = || {
            let (file, copies) = (file.canonicalize().ok()?, self.copies.path().canonicalize().ok()?);
            let names: Option<Vec<_>> =
                file.strip_prefix(copies).ok()?.iter().map(|name| name.to_str()).collect();
            files::resolve(&names?.join("/"), "/").ok()
        };
        self.files.in_game(file).or_else(copied)?.strip_suffix(".rhai").map(String::from)
    }

    /// Where an editor can open the script.
    pub fn uri_of(&self, path: &str) -> Option<Uri> {
        if let Some(document) = self.documents.iter().find(|document| document.path == path) {
            return Some(document.uri.clone());
        }
        let name = format!("{path}.rhai");
        let file = self.files.on_disk(&name).or_else(|| {
            let copy = self.copies.path().join(name.trim_start_matches('/'));
            let written = write_once(&copy, &self.files.read(&name).ok()?);
            written.inspect_err(|error| log::warn!("cannot write {}: {error}", copy.display())).ok()?;
            Some(copy)
        })?;
        // `url` leaves these bare in a path, where the protocol's stricter URIs forbid them.
        let url = url::Url::from_file_path(file).ok()?.to_string();
        Some(url.replace('[', "%5B").replace(']', "%5D").replace('^', "%5E").replace('|', "%7C"))
    }
}

fn write_once(file: &Path, text: &str) -> io::Result<()> {
    if file.exists() {
        return Ok(());
    }
    file.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(file, text)?;
    let mut permissions = fs::metadata(file)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(file, permissions)
}
