//! Three layers as one tree: files put in memory, over the disk, over the embedded files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::UNIX_EPOCH;

use super::conventions::LARGEST_FILE;
use super::disk::Disk;
use super::embedded::Embedded;
use super::held::{Content, HasMoved, Held, Layer};
use super::mounts::{self, MOUNTS};
use super::path::{SCRIPT_SUFFIX, below, resolve};
use super::unsynced::Unsynced;
use super::{FileError, Marker, Watcher, text};

/// Clones share every layer.
#[derive(Clone)]
pub struct Files {
    layer: Arc<Mutex<Layer>>,
    pub(super) disk: Option<Arc<Disk>>,
    pub(super) embedded: Arc<Embedded>,
    edits_the_disk: bool,
    unsynced: Arc<Mutex<Unsynced>>,
    /// The scripts that the watcher has seen change, and has yet to report.
    arriving: Arc<Mutex<BTreeSet<String>>>,
}

impl Files {
    /// `data_dir` is kept out of sight, and need not exist yet.
    pub fn open(game_dir: &Path, data_dir: Option<&Path>) -> Result<Files, FileError> {
        let disk = Some(Arc::new(Disk::open(game_dir, data_dir)?));
        let files = Files { disk, ..Files::built_in() }.obeying_the_marker()?;
        for path in files.hidden_in_vain() {
            log::warn!("{} hides {path}, but nothing of that name is built in", Marker::PATH);
        }
        Ok(files)
    }

    /// The same files by the marker that is there now.
    pub fn obeying_the_marker(self) -> Result<Files, FileError> {
        match self.read(Marker::PATH) {
            Err(FileError::Missing(_) | FileError::NotRegular(_)) => {
                Ok(Files { embedded: Arc::new(Embedded::Library), ..self })
            }
            text => Ok(self.with_marker(Marker::parse(&text?)?)),
        }
    }

    /// The same files as a game with that marker has them.
    pub fn with_marker(self, marker: Marker) -> Files {
        Files { embedded: Arc::new(Embedded::Standard(marker)), ..self }
    }

    /// The starter game, with no disk behind it.
    pub fn built_in() -> Files {
        Files {
            layer: Arc::default(),
            disk: None,
            embedded: Arc::new(Embedded::StarterGame),
            edits_the_disk: false,
            unsynced: Arc::default(),
            arriving: Arc::default(),
        }
    }

    /// The same files for a real game. Without this, edits stay in memory.
    pub fn editing_the_disk(self) -> Files {
        Files { edits_the_disk: true, ..self }
    }

    /// Takes a full name with its suffix. The text has LF line ends and no byte-order mark.
    pub fn read(&self, path: &str) -> Result<String, FileError> {
        let path = resolve(path, "/")?;
        text::decode(&path, &self.bytes(&path)?)
    }

    /// With its own line ends and byte-order mark.
    pub fn read_exactly(&self, path: &str) -> Result<String, FileError> {
        let path = resolve(path, "/")?;
        text::exactly(&path, &self.bytes(&path)?).map(String::from)
    }

    pub(super) fn bytes(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let held = self.layer().get(path).map(|held| held.content.clone());
        match held {
            None => self.bytes_below(path),
            Some(Content::Bytes(bytes)) => Ok(bytes.to_vec()),
            Some(Content::Moved { trail, .. }) => self.bytes_on_the_move(path, &trail),
            Some(Content::Gone | Content::Folder) => {
                self.uncovered(path).map(Vec::from).ok_or_else(|| FileError::Missing(path.into()))
            }
        }
    }

    fn bytes_on_the_move(&self, path: &str, trail: &[(String, HasMoved)]) -> Result<Vec<u8>, FileError> {
        for (earlier_name, has_moved) in trail {
            let has_moved = has_moved.lock().unwrap_or_else(PoisonError::into_inner);
            if !*has_moved {
                return self.bytes_below(earlier_name);
            }
        }
        self.bytes_below(path)
    }

    /// The built-in file that shows again when a real game removes its own of that name.
    fn uncovered(&self, path: &str) -> Option<&'static [u8]> {
        self.embedded.read(path).filter(|_| self.edits_the_disk)
    }

    fn bytes_below(&self, path: &str) -> Result<Vec<u8>, FileError> {
        let missing = || FileError::Missing(path.into());
        match self.disk.as_ref().map(|disk| disk.read(path)) {
            Some(Ok(bytes)) if bytes.len() > LARGEST_FILE => Err(FileError::TooLarge(path.into())),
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
        if let Some(held) = self.layer().get(path) {
            let built_in = || self.uncovered(path).map(|bytes| (bytes.len() as u64, 0));
            return held.size().map(|size| (size, held.date)).or_else(built_in);
        }
        let Some(metadata) = self.disk.as_ref().and_then(|disk| disk.metadata(path)) else {
            return self.embedded.read(path).map(|bytes| (bytes.len() as u64, 0));
        };
        let age = metadata.modified().ok().and_then(|date| date.into_std().duration_since(UNIX_EPOCH).ok());
        metadata.is_file().then(|| (metadata.len(), age.unwrap_or_default().as_secs().cast_signed()))
    }

    pub fn is_folder(&self, path: &str) -> bool {
        let held = self.layer().get(&format!("{path}/")).map(|held| !held.is_gone());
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
        let layer = self.layer();
        let is_shown = |path: &str| !layer.get(path).is_some_and(Held::is_gone);
        paths.retain(|path| is_shown(path));
        paths.extend(
            self.embedded.paths().filter(|path| self.edits_the_disk || is_shown(path)).map(String::from),
        );
        paths.extend(MOUNTS.iter().map(|mount| format!("{}/", mount.in_game.trim_end_matches('/'))));

        let names: BTreeSet<&str> = paths
            .iter()
            .chain(layer.below(&folder))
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

    pub fn game_folder(&self) -> Option<PathBuf> {
        self.disk.as_ref().map(|disk| disk.root.clone())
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
        let content = text.map_or(Content::Gone, |text| Content::Bytes(Vec::from(text).into()));
        match resolve(path, "/") {
            Ok(path) => drop(self.layer().put(path, Held { content, date: 0, serial: 0 })),
            Err(error) => log::warn!("a file was not put: {error}"),
        }
    }

    pub(super) fn writable_disk(&self) -> Option<&Disk> {
        self.disk.as_deref().filter(|_| self.edits_the_disk)
    }

    /// The same files without what was put.
    pub fn unedited(&self) -> Files {
        Files { layer: Arc::default(), unsynced: Arc::default(), ..self.clone() }
    }

    /// The same files, whose edits stay in memory and are seen by nobody else.
    pub fn scratch_copy(&self) -> Files {
        Files { layer: Arc::new(self.layer().clone().into()), edits_the_disk: false, ..self.unedited() }
    }

    /// Calls `changed`, on another thread, with the script paths of `.rhai` files that were
    /// written, made, renamed or removed on disk, once each has come to rest. It stops when the
    /// [`Watcher`] is dropped.
    pub fn watch(&self, changed: impl Fn(Vec<String>) + Send + 'static) -> Result<Watcher, FileError> {
        let files = self.clone();
        let changed = move |mut scripts: Vec<String>, arriving| {
            *files.arriving.lock().unwrap_or_else(PoisonError::into_inner) = arriving;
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

    /// Whether something outside the game may still be writing the script. The watcher will report it.
    pub fn is_arriving(&self, script: &str) -> bool {
        self.arriving.lock().unwrap_or_else(PoisonError::into_inner).contains(script)
            && !self.unsynced().has_written(script)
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

    pub(super) fn layer(&self) -> MutexGuard<'_, Layer> {
        self.layer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn unsynced(&self) -> MutexGuard<'_, Unsynced> {
        self.unsynced.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
