//! Changing files. An edit is checked and made in memory, where undoing it cannot fail.

use super::conventions::LARGEST_FILE;
use super::held::{Content, Earlier, HasMoved, Held};
use super::path::{below, folder_of, resolve};
use super::{Edit, FileError, Files, Promise};

/// What keeping track of one path takes, beside a file's bytes.
const BYTES_PER_PATH: usize = 512;

/// What takes an edit back, until the end of its turn.
pub struct Undo {
    serial: u64,
    earlier: Vec<(String, Earlier)>,
    /// The edit of a copy's base that came with it.
    of_base: Option<Box<Undo>>,
}

impl Files {
    /// Makes the change, or none. `date` is the file's until it is on disk.
    pub fn apply(&self, edit: Edit, promise: Promise, date: i64) -> Result<Undo, FileError> {
        self.check(&edit)?;
        let edit = match edit {
            // The disk has nothing to append to.
            Edit::Append(path, text) if self.embedded.read(&path).is_some() && !self.is_own_file(&path) => {
                let bytes = [self.bytes(&path).unwrap_or_default(), text.into_bytes()].concat();
                Edit::Replace(path, bytes.into())
            }
            edit => edit,
        };
        // A base that cannot be kept is no reason to refuse the edit.
        let of_base = self.edit_of_base(&edit).and_then(|base| self.apply(base, promise, date).ok());
        let undo = self.hold(edit, promise, date)?;
        Ok(Undo { of_base: of_base.map(Box::new), ..undo })
    }

    fn hold(&self, edit: Edit, promise: Promise, date: i64) -> Result<Undo, FileError> {
        let (serial, has_moved) = (self.unsynced().next_serial(), HasMoved::default());
        let appended = match &edit {
            Edit::Append(path, text) => {
                let earlier = self.layer().append(path, text, date, serial);
                earlier.map(|earlier| (vec![(path.clone(), earlier)], BYTES_PER_PATH + 2 * text.len()))
            }
            _ => None,
        };
        let (earlier, bytes) = match appended {
            Some(appended) => appended,
            None => self.hold_all(self.outcome(&edit, date, &has_moved)?, serial),
        };
        if self.writable_disk().is_some() {
            let paths = earlier.iter().map(|(path, _)| path.clone()).collect();
            self.unsynced().stage(serial, (edit, has_moved), promise, paths, bytes);
        }
        Ok(Undo { serial, earlier, of_base: None })
    }

    pub fn undo(&self, Undo { serial, earlier, of_base }: Undo) {
        self.unsynced().unstage(serial);
        earlier.into_iter().rev().for_each(|(path, earlier)| self.layer().restore(path, earlier));
        of_base.into_iter().for_each(|undo| self.undo(*undo));
    }

    /// The folders that must be made before `path` can be, outermost first.
    pub fn missing_folders(&self, path: &str) -> Vec<String> {
        let above = std::iter::successors(Some(folder_of(path)), |folder| Some(folder_of(folder)));
        let mut missing: Vec<_> =
            above.take_while(|folder| *folder != "/" && !self.is_folder(folder)).map(String::from).collect();
        missing.reverse();
        missing
    }

    /// `path` and all below it, each folder before its contents. A file comes with its size.
    pub fn tree(&self, path: &str) -> Vec<(String, Option<u64>)> {
        self.walk(path).collect()
    }

    /// The same one at a time, for a caller that may have to stop.
    pub fn walk(&self, path: &str) -> impl Iterator<Item = (String, Option<u64>)> {
        let mut waiting = vec![path.to_owned()];
        std::iter::from_fn(move || {
            while let Some(path) = waiting.pop() {
                if let Some(size) = self.size(&path) {
                    return Some((path, Some(size)));
                } else if self.is_folder(&path) {
                    // A link to a folder may form a loop.
                    if self.is_real(&path) {
                        let names = self.list(&path);
                        waiting.extend(names.iter().filter_map(|name| resolve(name, &path).ok()));
                    }
                    return Some((path, None));
                }
            }
            None
        })
    }

    /// Finds all that can be known to be wrong before the disk is asked, so that the script hears of it.
    fn check(&self, edit: &Edit) -> Result<(), FileError> {
        let path = edit.path().to_owned();
        self.check_writable(&path)?;
        let refused = |cause| Err(FileError::Unwritable { path: path.clone(), cause });
        let size = self.size(&path);
        let is_folder = size.is_none() && self.is_folder(&path);
        let fits = |bytes: u64| bytes <= LARGEST_FILE as u64;
        let holds_unseen = || self.writable_disk().is_some_and(|disk| disk.holds_unseen(&path));
        match edit {
            Edit::MakeFolder(_) | Edit::Rename(..) if size.is_some() => refused("a file has that name"),
            Edit::MakeFolder(_) => Ok(()),
            Edit::RemoveFolder(_) if !is_folder => refused("there is no such folder"),
            Edit::RemoveFolder(_) if !self.list(&path).is_empty() || holds_unseen() => {
                refused("the folder is not empty")
            }
            Edit::RemoveFolder(_) => Ok(()),
            _ if is_folder => refused("a folder has that name"),
            Edit::Rename(from, _) => self.check_rename(from, &path),
            Edit::Replace(_, bytes) if !fits(bytes.len() as u64) => Err(FileError::TooLarge(path.clone())),
            Edit::Append(_, text) if !fits(size.unwrap_or(0) + text.len() as u64) => {
                Err(FileError::TooLarge(path.clone()))
            }
            Edit::Remove(_) if size.is_none() => Err(FileError::Missing(path.clone())),
            Edit::Remove(_) if !self.is_own_file(&path) => refused(BUILT_IN),
            // Scripts cannot read such a file, so it is none of theirs to destroy.
            _ if !fits(size.unwrap_or(0)) => Err(FileError::TooLarge(path.clone())),
            _ => Ok(()),
        }?;
        let Some(disk) = self.writable_disk() else { return Ok(()) };
        // Removing is how room is made.
        if self.unsynced().is_full() && !matches!(edit, Edit::Remove(_) | Edit::RemoveFolder(_)) {
            return refused("too many changes to files are waiting for the disk");
        }
        disk.permits(edit).map_err(|error| FileError::Unreadable { path, cause: error.to_string() })
    }

    fn check_writable(&self, path: &str) -> Result<(), FileError> {
        let cause = if path.contains("/.") {
            "a name may not begin with a dot"
        } else if !self.is_real(path) {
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

    fn is_real(&self, path: &str) -> bool {
        self.real_path(path).is_ok_and(|real| real == path)
    }

    /// Whether there is a file that an edit can take away. One built into the driver stays.
    fn is_own_file(&self, path: &str) -> bool {
        let Some(disk) = self.writable_disk() else { return self.exists(path) };
        let held = self.layer().get(path).map(|held| !held.is_gone());
        held.unwrap_or_else(|| disk.metadata(path).is_some())
    }

    /// What each path holds after the edit, with its date.
    fn outcome(&self, edit: &Edit, date: i64, has_moved: &HasMoved) -> Result<Outcome, FileError> {
        Ok(match edit {
            Edit::Replace(path, bytes) => vec![(path.clone(), Content::Bytes(bytes.clone()), date)],
            Edit::Append(path, text) => {
                let mut bytes = if self.exists(path) { self.bytes(path)? } else { Vec::new() };
                bytes.extend(text.as_bytes());
                vec![(path.clone(), Content::Bytes(bytes.into()), date)]
            }
            Edit::Remove(path) => {
                // With no disk, its folder may have been there only by holding it.
                let folder = format!("{}/", folder_of(path).trim_end_matches('/'));
                let kept = self.writable_disk().is_none().then_some((folder, Content::Folder, date));
                kept.into_iter().chain([(path.clone(), Content::Gone, date)]).collect()
            }
            Edit::MakeFolder(path) => vec![(format!("{path}/"), Content::Folder, date)],
            Edit::RemoveFolder(path) => vec![(format!("{path}/"), Content::Gone, date)],
            Edit::Rename(from, to) => {
                let mut outcome = Vec::new();
                for (path, _) in self.tree(from) {
                    let (old, content, date) = match self.size_and_date(&path) {
                        Some((size, date)) => (path.clone(), self.moving(&path, size, has_moved), date),
                        None => (format!("{path}/"), Content::Folder, date),
                    };
                    // A link shows again once it has moved, since only the disk knows where it leads.
                    if self.is_real(&path) {
                        outcome.push((old.replacen(from, to, 1), content, date));
                    }
                    outcome.push((old, Content::Gone, date));
                }
                outcome
            }
        })
    }

    /// A file that is not in memory stays where it is, so that moving a large folder reads nothing.
    fn moving(&self, path: &str, size: u64, has_moved: &HasMoved) -> Content {
        let mut trail = match self.layer().get(path).map(|held| held.content.clone()) {
            Some(Content::Bytes(bytes)) => return Content::Bytes(bytes),
            Some(Content::Moved { trail, .. }) => trail,
            _ => Vec::new(),
        };
        trail.push((path.to_owned(), has_moved.clone()));
        Content::Moved { size, trail }
    }

    /// Gives what was there, and about how much memory the new takes.
    fn hold_all(&self, outcome: Outcome, serial: u64) -> (Vec<(String, Earlier)>, usize) {
        let weight = |content: &Content| match content {
            Content::Bytes(bytes) => BYTES_PER_PATH + bytes.len(),
            Content::Moved { trail, .. } => BYTES_PER_PATH * trail.len(),
            Content::Gone | Content::Folder => BYTES_PER_PATH,
        };
        let bytes = outcome.iter().map(|(_, content, _)| weight(content)).sum();
        let hold = |(path, content, date): (String, _, _)| {
            (path.clone(), self.layer().put(path, Held { content, date, serial }))
        };
        (outcome.into_iter().map(hold).collect(), bytes)
    }
}

type Outcome = Vec<(String, Content, i64)>;

const BUILT_IN: &str = "it is built into the driver; `man your-game` tells how to replace or hide it";
