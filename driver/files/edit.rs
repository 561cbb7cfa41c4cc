//! Changing files. Each edit gives back the one that undoes it.

use super::disk::Disk;
use super::path::{below, folder_of, resolve};
use super::{FileError, Files, text};

/// One change, to resolved paths.
#[derive(Clone, Debug)]
pub enum Edit {
    Replace(String, Vec<u8>),
    Append(String, String),
    Truncate(String, u64),
    Remove(String),
    MakeFolder(String),
    RemoveFolder(String),
    Rename(String, String),
}

impl Edit {
    pub fn path(&self) -> &str {
        let (Self::Replace(path, _)
        | Self::Append(path, _)
        | Self::Truncate(path, _)
        | Self::Remove(path)
        | Self::MakeFolder(path)
        | Self::RemoveFolder(path)
        | Self::Rename(_, path)) = self;
        path
    }
}

impl Files {
    /// Makes the change, or none, and gives its inverse. `date` is for a file kept in memory.
    pub fn apply(&self, edit: Edit, date: i64) -> Result<Edit, FileError> {
        let inverse = self.inverse(&edit)?;
        match self.writable_disk() {
            Some(disk) => self.apply_on_disk(disk, &edit)?,
            None => self.apply_in_memory(edit, date)?,
        }
        Ok(inverse)
    }

    /// The folders that must be made before `path` can be, outermost first.
    pub fn missing_folders(&self, path: &str) -> Vec<String> {
        let is_there = |folder: &str| match self.writable_disk() {
            Some(disk) => disk.metadata(folder).is_some_and(|metadata| metadata.is_dir()),
            None => self.is_folder(folder),
        };
        let above = std::iter::successors(Some(folder_of(path)), |folder| Some(folder_of(folder)));
        let mut missing: Vec<_> =
            above.take_while(|folder| *folder != "/" && !is_there(folder)).map(String::from).collect();
        missing.reverse();
        missing
    }

    /// `path` and all below it, each folder before its contents. A file comes with its size.
    pub fn tree(&self, path: &str) -> Vec<(String, Option<u64>)> {
        let mut found = Vec::new();
        let mut waiting = vec![path.to_owned()];
        while let Some(path) = waiting.pop() {
            if let Some(size) = self.size(&path) {
                found.push((path, Some(size)));
            } else if self.is_folder(&path) {
                // A link to a folder may form a loop.
                if self.real_path(&path).is_ok_and(|real| real == path) {
                    let names = self.list(&path);
                    waiting.extend(names.iter().filter_map(|name| resolve(name, &path).ok()));
                }
                found.push((path, None));
            }
        }
        found
    }

    /// Fails if the edit cannot be made, or could not be undone.
    fn inverse(&self, edit: &Edit) -> Result<Edit, FileError> {
        let path = edit.path().to_owned();
        self.check_writable(&path)?;
        let refused = |cause| Err(FileError::Unwritable { path: path.clone(), cause });
        let (size, is_folder) = (self.size(&path), self.is_folder(&path));
        let fits = |bytes: u64| bytes <= text::MAX_BYTES as u64;
        match edit {
            Edit::MakeFolder(_) | Edit::Rename(..) if size.is_some() => refused("a file has that name"),
            Edit::MakeFolder(_) => Ok(Edit::RemoveFolder(path)),
            Edit::RemoveFolder(_) if !is_folder => refused("there is no such folder"),
            Edit::RemoveFolder(_) if self.writable_disk().is_none() && !self.list(&path).is_empty() => {
                refused(NOT_EMPTY)
            }
            Edit::RemoveFolder(_) => Ok(Edit::MakeFolder(path)),
            _ if is_folder => refused("a folder has that name"),
            Edit::Rename(from, _) => {
                self.check_rename(from, &path).map(|()| Edit::Rename(path, from.clone()))
            }
            Edit::Replace(_, bytes) if !fits(bytes.len() as u64) => Err(FileError::TooLarge(path)),
            Edit::Append(_, text) if !fits(size.unwrap_or(0) + text.len() as u64) => {
                Err(FileError::TooLarge(path))
            }
            Edit::Remove(_) | Edit::Truncate(..) if size.is_none() => Err(FileError::Missing(path)),
            Edit::Replace(..) | Edit::Append(..) if !self.is_own_file(&path) => Ok(Edit::Remove(path)),
            _ if !self.is_own_file(&path) => refused(BUILT_IN),
            Edit::Append(..) => Ok(Edit::Truncate(path, size.unwrap_or(0))),
            _ => Ok(Edit::Replace(path.clone(), self.bytes(&path)?)),
        }
    }

    fn check_writable(&self, path: &str) -> Result<(), FileError> {
        let cause = if path.contains("/.") {
            "a name may not begin with a dot"
        } else if self.real_path(path).ok().as_deref() != Some(path) {
            "it is a link, lies behind one, or is hidden from scripts"
        } else {
            return Ok(());
        };
        Err(FileError::Unwritable { path: path.into(), cause })
    }

    fn check_rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        self.check_writable(from)?;
        let refused = |cause| Err(FileError::Unwritable { path: from.into(), cause });
        let tree = self.tree(from);
        if tree.is_empty() {
            Err(FileError::Missing(from.into()))
        } else if below(to, from).is_some() {
            refused("a folder cannot move into itself")
        } else if tree.iter().any(|(path, size)| size.is_some() && !self.is_own_file(path)) {
            refused(BUILT_IN)
        } else {
            // What moved to a path too long to name would be out of every script's reach.
            tree.iter().try_for_each(|(path, _)| resolve(&path.replacen(from, to, 1), "/").map(drop))
        }
    }

    /// Whether there is a file that an edit can take away. One built into the driver stays.
    fn is_own_file(&self, path: &str) -> bool {
        match self.writable_disk() {
            Some(disk) => disk.metadata(path).is_some(),
            None => self.exists(path),
        }
    }

    fn apply_on_disk(&self, disk: &Disk, edit: &Edit) -> Result<(), FileError> {
        let mut touched = vec![edit.path().to_owned()];
        let done = match edit {
            Edit::Replace(path, bytes) => disk.replace(path, bytes),
            Edit::Append(path, text) if self.is_own_file(path) => disk.append(path, text.as_bytes()),
            Edit::Append(path, text) => {
                disk.replace(path, &[&self.bytes(path).unwrap_or_default(), text.as_bytes()].concat())
            }
            Edit::Truncate(path, size) => disk.truncate(path, *size),
            Edit::Remove(path) => disk.remove(path),
            Edit::MakeFolder(path) => disk.make_folder(path),
            Edit::RemoveFolder(path) => disk.remove_folder(path),
            Edit::Rename(from, to) => disk.rename(from, to).inspect(|()| {
                touched = self.tree(to).into_iter().map(|(path, _)| path).collect();
            }),
        };
        done.map_err(|error| match error.kind() {
            std::io::ErrorKind::DirectoryNotEmpty => {
                FileError::Unwritable { path: edit.path().into(), cause: NOT_EMPTY }
            }
            _ => FileError::Unreadable { path: edit.path().into(), cause: error.to_string() },
        })?;
        touched.iter().for_each(|path| self.note_own_edit(path));
        Ok(())
    }

    fn apply_in_memory(&self, edit: Edit, date: i64) -> Result<(), FileError> {
        match edit {
            Edit::Replace(path, bytes) => self.hold(path, Some(bytes), date),
            Edit::Append(path, text) => {
                let bytes = [&self.bytes(&path).unwrap_or_default(), text.as_bytes()].concat();
                self.hold(path, Some(bytes), date);
            }
            Edit::Truncate(path, size) => {
                let mut bytes = self.bytes(&path)?;
                bytes.truncate(size as usize);
                self.hold(path, Some(bytes), date);
            }
            Edit::Remove(path) => {
                // Its folder may have been there only by holding it.
                self.hold(format!("{}/", folder_of(&path).trim_end_matches('/')), Some(Vec::new()), date);
                self.hold(path, None, date);
            }
            Edit::MakeFolder(path) => self.hold(path + "/", Some(Vec::new()), date),
            Edit::RemoveFolder(path) => self.hold(path + "/", None, date),
            Edit::Rename(from, to) => {
                let entries = self.tree(&from).into_iter().map(|(path, size)| match size {
                    Some(_) => self.bytes(&path).map(|bytes| (path, bytes)),
                    None => Ok((path + "/", Vec::new())),
                });
                for (path, bytes) in entries.collect::<Result<Vec<_>, _>>()? {
                    self.hold(path.replacen(&from, &to, 1), Some(bytes), date);
                    self.hold(path, None, date);
                }
            }
        }
        Ok(())
    }
}

const NOT_EMPTY: &str = "the folder is not empty";
const BUILT_IN: &str = "it is built into the driver";
