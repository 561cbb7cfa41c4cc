//! Three layers as one tree: files put in memory, over the disk, over the embedded files.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use super::disk::Disk;
use super::embedded::Embedded;
use super::mounts::{self, MOUNTS};
use super::path::{SCRIPT_SUFFIX, below, resolve};
use super::{FileError, Watcher, text};

/// By path, which for a folder ends in `/`. `None` hides what the layers below have there.
type Overrides = HashMap<String, Option<Held>>;

#[derive(Clone)]
struct Held {
    bytes: Vec<u8>,
    date: i64,
}

/// Clones share every layer.
#[derive(Clone)]
pub struct Files {
    overrides: Arc<Mutex<Overrides>>,
    disk: Option<Arc<Disk>>,
    embedded: Embedded,
    /// Set if edits go to the disk. It has the checksum of each script as an edit last left it.
    own_edits: Option<Arc<Mutex<HashMap<String, u32>>>>,
}

impl Files {
    /// `data_dir` is kept out of sight, and need not exist yet.
    pub fn open(game_dir: &Path, data_dir: Option<&Path>) -> Result<Files, FileError> {
        Ok(Files {
            overrides: Arc::default(),
            disk: Some(Arc::new(Disk::open(game_dir, data_dir)?)),
            embedded: Embedded { with_mudlib: false },
            own_edits: None,
        })
    }

    /// The starter game, with no disk behind it.
    pub fn built_in() -> Files {
        Files {
            overrides: Arc::default(),
            disk: None,
            embedded: Embedded { with_mudlib: true },
            own_edits: None,
        }
    }

    /// The same files for a real game. Without this, edits stay in memory.
    pub fn editing_the_disk(self) -> Files {
        Files { own_edits: Some(Arc::default()), ..self }
    }

    /// Takes a full name with its suffix. The text has LF line ends and no byte-order mark.
    pub fn read(&self, path: &str) -> Result<String, FileError> {
        let path = resolve(path, "/")?;
        text::decode(&path, &self.bytes(&path)?)
    }

    pub(super) fn bytes(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let missing = || FileError::Missing(path.into());
        if let Some(held) = self.overrides().get(path) {
            return held.as_ref().map(|held| held.bytes.clone()).ok_or_else(missing);
        }
        match self.disk.as_ref().map(|disk| disk.read(path)) {
            Some(Ok(bytes)) if bytes.len() > text::MAX_BYTES => Err(FileError::TooLarge(path.into())),
            Some(Ok(bytes)) => Ok(bytes),
            Some(Err(error)) if !error.is_missing() => Err(error),
            _ => self.embedded.read(path).map(Vec::from).ok_or_else(missing),
        }
    }

    /// The bytes in the regular file at a resolved path.
    pub fn size(&self, path: &str) -> Option<u64> {
        self.size_and_date(path).map(|(size, _)| size)
    }

    /// The date is in Unix seconds, and 0 for a file that is built in.
    pub fn size_and_date(&self, path: &str) -> Option<(u64, i64)> {
        if let Some(held) = self.overrides().get(path).filter(|_| path != "/") {
            return held.as_ref().map(|held| (held.bytes.len() as u64, held.date));
        }
        let Some(metadata) = self.disk.as_ref().and_then(|disk| disk.metadata(path)) else {
            return self.embedded.read(path).map(|bytes| (bytes.len() as u64, 0));
        };
        let age = metadata.modified().ok().and_then(|date| date.into_std().duration_since(UNIX_EPOCH).ok());
        metadata.is_file().then(|| (metadata.len(), age.unwrap_or_default().as_secs().cast_signed()))
    }

    pub fn is_folder(&self, path: &str) -> bool {
        let held = self.overrides().get(&format!("{path}/")).map(Option::is_some);
        let on_disk =
            || self.disk.as_ref().and_then(|disk| disk.metadata(path)).is_some_and(|it| it.is_dir());
        held.unwrap_or_else(on_disk) || !self.list(path).is_empty()
    }

    /// Where a resolved path leads once links are followed. It need not exist, but is missing if
    /// it leads out of the scripts' sight.
    pub fn real_path(&self, path: &str) -> Result<String, FileError> {
        let real = self.disk.as_ref().map_or_else(|| Some(path.to_owned()), |disk| disk.real_path(path));
        real.ok_or_else(|| FileError::Missing(path.into()))
    }

    /// Whether `path` is a regular file. A folder is not.
    pub fn exists(&self, path: &str) -> bool {
        resolve(path, "/").is_ok_and(|path| self.size(&path).is_some())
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

    /// The script paths of all `.rhai` files, but for those behind a link to a folder.
    pub fn scripts(&self) -> Vec<String> {
        let files = self.tree("/").into_iter().filter(|(_, size)| size.is_some());
        files.filter_map(|(path, _)| path.strip_suffix(SCRIPT_SUFFIX).map(String::from)).collect()
    }

    /// Where the game folder has the file, unless it is only built in or in memory.
    pub fn on_disk(&self, path: &str) -> Option<PathBuf> {
        let disk = self.disk.as_ref()?;
        disk.metadata(path)?;
        Some(disk.root.join(mounts::to_disk(path)?))
    }

    /// The in-game path of a file or folder of the host's, which need not exist. The game folder is `/`.
    pub fn in_game(&self, on_disk: &Path) -> Option<String> {
        let real = super::disk::eventual_path(on_disk)?;
        let location = real.strip_prefix(&self.disk.as_ref()?.root).ok()?;
        if location.as_os_str().is_empty() { Some("/".into()) } else { mounts::to_game(location) }
    }

    /// Lays `text` over the file in memory only, or hides the file. For tests and unsaved text.
    pub fn put(&self, path: &str, text: Option<&str>) {
        match resolve(path, "/") {
            Ok(path) => self.hold(path, text.map(Vec::from), 0),
            Err(error) => log::warn!("a file was not put: {error}"),
        }
    }

    pub(super) fn hold(&self, path: String, bytes: Option<Vec<u8>>, date: i64) {
        self.overrides().insert(path, bytes.map(|bytes| Held { bytes, date }));
    }

    pub(super) fn writable_disk(&self) -> Option<&Disk> {
        self.disk.as_deref().filter(|_| self.own_edits.is_some())
    }

    /// Keeps the watcher from reporting a script that the game has itself written and reloaded.
    pub(super) fn note_own_edit(&self, path: &str) {
        if let (Some(edits), Some(script)) = (&self.own_edits, path.strip_suffix(SCRIPT_SUFFIX))
            && let Ok(bytes) = self.bytes(path)
        {
            edits
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .insert(script.into(), crc32fast::hash(&bytes));
        }
    }

    fn is_own_edit(&self, script: &str) -> bool {
        let Some(edits) = &self.own_edits else { return false };
        let noted = edits.lock().unwrap_or_else(PoisonError::into_inner).remove(script);
        let bytes = || self.bytes(&format!("{script}{SCRIPT_SUFFIX}"));
        noted.is_some_and(|checksum| bytes().is_ok_and(|bytes| crc32fast::hash(&bytes) == checksum))
    }

    /// The same files without what was put.
    pub fn unedited(&self) -> Files {
        Files { overrides: Arc::default(), ..self.clone() }
    }

    /// The same files, whose edits stay in memory and are seen by nobody else.
    pub fn scratch_copy(&self) -> Files {
        Files { overrides: Arc::new(self.overrides().clone().into()), own_edits: None, ..self.clone() }
    }

    /// Calls `changed`, on another thread, with the script paths of `.rhai` files that were
    /// written, made, renamed or removed on disk. It stops when the [`Watcher`] is dropped.
    pub fn watch(&self, changed: impl Fn(Vec<String>) + Send + 'static) -> Result<Watcher, FileError> {
        let files = self.clone();
        let changed = move |mut scripts: Vec<String>| {
            scripts.retain(|script| !files.is_own_edit(script));
            if !scripts.is_empty() {
                changed(scripts);
            }
        };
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
