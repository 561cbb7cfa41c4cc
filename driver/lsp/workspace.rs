//! One game folder, with the editor's unsaved text laid over it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use serde_json::{Value, json};
use tempfile::TempDir;

use super::protocol::Uri;
use crate::advice::{Finding, Place, Project, findings};
use crate::files::{self, Files};
use crate::script::Compiled;
use crate::settings::Settings;

pub struct Workspace {
    pub project: Project,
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
    pub findings: Vec<Finding>,
    text: String,
}

impl Workspace {
    pub fn new(settings: Settings, files: Files) -> io::Result<Self> {
        let (mut project, copies) =
            (Project::new(settings, files), TempDir::with_prefix("rhaimud-built-in-")?);
        project.index.refresh(&project.files);
        Ok(Self { project, documents: Vec::new(), is_unchecked: false, copies })
    }

    pub fn document(&self, uri: &Uri) -> Option<&Document> {
        self.documents.iter().find(|document| document.uri == *uri)
    }

    pub fn open(&mut self, uri: Uri, path: String, text: String, version: i32) {
        self.documents.retain(|document| document.uri != uri);
        self.documents.push(Document { uri, path, version, findings: Vec::new(), text });
        self.refresh();
    }

    pub fn change(&mut self, uri: &Uri, text: String, version: i32) {
        let Some(document) = self.documents.iter_mut().find(|document| document.uri == *uri) else { return };
        self.project.edit(&document.path, &text);
        (document.text, document.version) = (text, version);
        self.is_unchecked = true;
    }

    pub fn close(&mut self, uri: &Uri) {
        self.documents.retain(|document| document.uri != *uri);
        self.refresh();
    }

    /// Reads the disk again, which other programs may have changed.
    pub fn refresh(&mut self) {
        let project = &mut self.project;
        // A marker that is half typed changes nothing.
        project.files =
            project.files.unedited().obeying_the_marker().unwrap_or_else(|_| project.files.unedited());
        self.documents.iter().for_each(|document| project.put(&document.path, &document.text));
        project.index.refresh(&project.files);
        project.compiled = Compiled::default();
        self.is_unchecked = true;
    }

    pub fn check(&mut self) {
        self.is_unchecked = false;
        self.documents
            .iter_mut()
            .for_each(|document| document.findings = findings(&self.project, &document.path));
    }

    pub fn location_of(&self, place: &Place) -> Option<Value> {
        Some(json!({ "uri": self.uri_of(&place.path)?, "range": place.range }))
    }

    /// The script path of a file in the game folder, or of a copy of a built-in one.
    pub fn script_at(&self, file: &Path) -> Option<String> {
        let copied = || {
            let (file, copies) = (file.canonicalize().ok()?, self.copies.path().canonicalize().ok()?);
            let names: Option<Vec<_>> =
                file.strip_prefix(copies).ok()?.iter().map(|name| name.to_str()).collect();
            files::resolve(&names?.join("/"), "/").ok()
        };
        self.project.files.in_game(file).or_else(copied)?.strip_suffix(".rhai").map(String::from)
    }

    /// Where an editor can open the script.
    pub fn uri_of(&self, path: &str) -> Option<Uri> {
        if let Some(document) = self.documents.iter().find(|document| document.path == path) {
            return Some(document.uri.clone());
        }
        let name = format!("{path}.rhai");
        let file = self.project.files.on_disk(&name).or_else(|| {
            let copy = self.copies.path().join(name.trim_start_matches('/'));
            let written = write_once(&copy, &self.project.files.read(&name).ok()?);
            written.inspect_err(|error| log::warn!("cannot write {}: {error}", copy.display())).ok()?;
            Some(copy)
        })?;
        // `url` leaves these bare in a path, where the protocol's stricter URIs forbid them.
        let url = url::Url::from_file_path(file).ok()?.to_string();
        Some(url.replace('[', "%5B").replace(']', "%5D").replace('^', "%5E").replace('|', "%7C"))
    }
}

pub fn file_at(uri: &str) -> Option<PathBuf> {
    url::Url::parse(uri).ok().filter(|url| url.scheme() == "file")?.to_file_path().ok()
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
