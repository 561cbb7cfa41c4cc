//! Three layers as one tree: files put in memory, over the disk, over the embedded files.

use std::collections::{BTreeSet, HashMap};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::disk::Disk;
use super::embedded::Embedded;
use super::mounts::MOUNTS;
use super::path::{below, resolve};
use super::{FileError, Watcher, text};

/// Text by path; `None` hides the file in the layers below.
type Overrides = HashMap<String, Option<String>>;

/// Clones share every layer.
#[derive(Clone)]
pub struct Files {
    overrides: Arc<Mutex<Overrides>>,
    disk: Option<Arc<Disk>>,
    embedded: Embedded,
}

impl Files {
    /// `data_dir` is kept out of sight, and need not exist yet.
    pub fn open(game_dir: &Path, data_dir: Option<&Path>) -> Result<Files, FileError> {
        Ok(Files {
            overrides: Arc::default(),
            disk: Some(Arc::new(Disk::open(game_dir, data_dir)?)),
            embedded: Embedded { with_mudlib: false },
        })
    }

    /// The starter game, with no disk behind it.
    pub fn built_in() -> Files {
        Files { overrides: Arc::default(), disk: None, embedded: Embedded { with_mudlib: true } }
    }

    /// Takes a full name with its suffix. The text has LF line ends and no byte-order mark.
    pub fn read(&self, path: &str) -> Result<String, FileError> {
        let path = resolve(path, "/")?;
        match self.overrides().get(&path) {
            Some(Some(text)) => return text::decode(&path, text.as_bytes()),
            Some(None) => return Err(FileError::Missing(path)),
            None => {}
        }
        match self.disk.as_ref().map(|disk| disk.read(&path)) {
            Some(Ok(bytes)) => text::decode(&path, &bytes),
            Some(Err(error)) if !error.is_missing() => Err(error),
            _ => match self.embedded.read(&path) {
                Some(bytes) => text::decode(&path, &bytes),
                None => Err(FileError::Missing(path)),
            },
        }
    }

    /// Whether `path` is a regular file. A folder is not.
    pub fn exists(&self, path: &str) -> bool {
        let Ok(path) = resolve(path, "/") else {
            return false;
        };
        if let Some(text) = self.overrides().get(&path) {
            return text.is_some();
        }
        match self.disk.as_ref().and_then(|disk| disk.metadata(&path)) {
            Some(metadata) => metadata.is_file(),
            None => self.embedded.read(&path).is_some(),
        }
    }

    /// Sorted names without dot files; a folder's name ends in `/`.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let Ok(folder) = resolve(folder, "/") else {
            return Vec::new();
        };
        let mut paths = self.paths_on_disk(&folder);
        paths.extend(self.embedded.paths().map(String::from));
        paths.extend(MOUNTS.iter().map(|mount| format!("{}/", mount.in_game.trim_end_matches('/'))));
        let overrides = self.overrides();
        paths.extend(overrides.keys().cloned());

        let names: BTreeSet<&str> = paths
            .iter()
            .filter(|path| !matches!(overrides.get(*path), Some(None)))
            .filter_map(|path| below(path, &folder)?.split_inclusive('/').next())
            .filter(|name| !name.starts_with('.'))
            .collect();
        names.into_iter().map(String::from).collect()
    }

    /// Lays `text` over the file in memory only, or hides the file. For tests.
    pub fn put(&self, path: &str, text: Option<&str>) {
        match resolve(path, "/") {
            Ok(path) => {
                self.overrides().insert(path, text.map(String::from));
            }
            Err(error) => log::warn!("a file was not put: {error}"),
        }
    }

    /// The same files without what was put.
    pub fn unedited(&self) -> Files {
        Files { overrides: Arc::default(), ..self.clone() }
    }

    /// Calls `changed`, on another thread, with the script paths of `.rhai` files that were
    /// written, made, renamed or removed on disk. It stops when the [`Watcher`] is dropped.
    pub fn watch(&self, changed: impl Fn(Vec<String>) + Send + 'static) -> Result<Watcher, FileError> {
        match &self.disk {
            Some(disk) => {
                Watcher::start(Arc::clone(disk), changed).map_err(|error| FileError::Watch(error.to_string()))
            }
            None => Ok(Watcher::default()),
        }
    }

    /// Folders end in `/`. Whatever is neither file nor folder is left out.
    fn paths_on_disk(&self, folder: &str) -> Vec<String> {
        let Some(disk) = &self.disk else {
            return Vec::new();
        };
        let marked = disk.children(folder).into_iter().filter_map(|path| {
            let metadata = disk.metadata(&path)?;
            if metadata.is_dir() { Some(path + "/") } else { metadata.is_file().then_some(path) }
        });
        marked.collect()
    }

    fn overrides(&self) -> MutexGuard<'_, Overrides> {
        self.overrides.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
