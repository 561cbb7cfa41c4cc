//! Reading and writing the game's own files, as far as the master allows.
//!
//! A change is made at once in memory, where an undo reverses it, and goes to the disk when the turn ends.

use rhai::{Array, ImmutableString};

use super::context::Context;
use super::quotas::make_room_for_edit;
use crate::files::{self, Edit, FileError, Origin, Promise, Undo};
use crate::script::{Fallible, fail, inspect};
use crate::world::{Effect, Obj};

/// A log that would pass this becomes `name.old`, in place of the last one.
const LOG_BYTES: u64 = 256 << 10;
const LONGEST_LOG_ENTRY: usize = 20_000;
/// In tasks, as a quota counts it.
const WORK_OF_A_RELOAD: f64 = 0.1;

efuns! {
    /// The absolute form of a path. A relative one starts in `folder`, or beside this object's file.
    fn resolve_path(host, path: ImmutableString, folder: Option<ImmutableString>) -> String {
        match folder {
            Some(folder) => files::resolve(&path, &folder).or_else(failed),
            None => resolved(host, &path),
        }
    }

    /// Whether there is such a file that this object may read. A script's name needs its `.rhai` here.
    fn file_exists(host, path: ImmutableString) -> bool {
        resolved(host, &path).map_or(Ok(false), |path| Ok(host.files.exists(&path) && host.rights.may_read(&path)?))
    }

    /// Whether there is such a folder that this object may read.
    fn folder_exists(host, path: ImmutableString) -> bool {
        resolved(host, &path).map_or(Ok(false), |path| Ok(host.files.is_folder(&path) && host.rights.may_read(&path)?))
    }

    /// A text file's contents, or `()` if there is no such file. Its lines end in `\n`, and it has no byte-order
    /// mark, unless `is_exact` is `true`.
    fn read_file(host, path: ImmutableString, is_exact: Option<bool>) -> Option<String> {
        let path = readable(host, &path)?;
        match if is_exact == Some(true) { host.files.read_exactly(&path) } else { host.files.read(&path) } {
            Err(error) if error.is_missing() => Ok(None),
            text => text.map(Some).or_else(failed),
        }
    }

    /// The names in a folder, sorted. Those of folders end in `/`.
    fn get_dir(host, folder: ImmutableString) -> Array {
        Ok(host.files.list(&readable(host, &folder)?).into_iter().map(Into::into).collect())
    }

    /// A file's size in bytes, or `()` for a folder or a file that is not there.
    fn file_size(host, path: ImmutableString) -> Option<i64> {
        Ok(host.files.size(&readable(host, &path)?).map(u64::cast_signed))
    }

    /// When a file was last written, as `time` counts, or `()` for a folder or a file that is not
    /// there. It is 0 for one that is built into the driver.
    fn file_time(host, path: ImmutableString) -> Option<i64> {
        Ok(host.files.size_and_date(&readable(host, &path)?).map(|(_, date)| date))
    }

    /// Whose a file is: `"built in"`, `"copy"` for the game's own in place of a built-in one, or `"own"`.
    /// It is `()` for a folder or a file that is not there.
    fn file_origin(host, path: ImmutableString) -> Option<String> {
        Ok(host.files.origin(&readable(host, &path)?).map(|origin| match origin {
            Origin::BuiltIn => "built in".into(),
            Origin::Copy => "copy".into(),
            Origin::Own => "own".into(),
        }))
    }

    /// Replaces a file's contents in one step, making the file and its folders if need be. A file holds
    /// at most 1 MiB. A script is reloaded when the task ends. If the task is undone, so is the writing,
    /// as with `append_file`, `rm`, `mkdir`, `rmdir` and `rename`. What the task tells its player is sent
    /// once the change is on disk.
    fn write_file(host, path: ImmutableString, text: ImmutableString) -> () {
        change(host, Edit::Replace(writable(host, &path)?, Vec::from(text.as_bytes()).into()))
    }

    /// Adds text to the end of a file, making the file and its folders if need be.
    fn append_file(host, path: ImmutableString, text: ImmutableString) -> () {
        change(host, Edit::Append(writable(host, &path)?, text.into()))
    }

    /// Removes a file; it is an error if there is none. Objects that were made from it live on.
    fn rm(host, path: ImmutableString) -> () {
        change(host, Edit::Remove(writable(host, &path)?))
    }

    /// Makes a folder and those above it, unless they are there.
    fn mkdir(host, path: ImmutableString) -> () {
        let path = writable(host, &path)?;
        if host.files.is_folder(&path) { Ok(()) } else { change(host, Edit::MakeFolder(path)) }
    }

    /// Removes an empty folder.
    fn rmdir(host, path: ImmutableString) -> () {
        change(host, Edit::RemoveFolder(writable(host, &path)?))
    }

    /// Moves a file or a folder to a path that is free, making the folders above it if need be.
    fn rename(host, from: ImmutableString, to: ImmutableString) -> () {
        let (from, to) = (writable(host, &from)?, writable(host, &to)?);
        // The move itself cannot stop halfway, so a folder that takes too long to go through is refused first.
        host.files.walk(&from).try_for_each(|_| host.budget.check_time())?;
        change(host, Edit::Rename(from, to))
    }

    /// Adds a line to the file `log/name` in this object's home, domain or area with a quota, or else to
    /// `/log/name`, unless the master's `log_folder` says otherwise. It needs no right, an undo does not take it
    /// back, and nobody waits for the disk. At 256 KiB the file becomes `name.old`.
    fn log_file(host, name: ImmutableString, text: ImmutableString) -> () {
        let is_plain = |character: char| character.is_ascii_alphanumeric() || "_-".contains(character);
        if name.is_empty() || !name.chars().all(is_plain) {
            return fail(format!("a log's name is made of letters, digits, _ and -, and {} is not", inspect(&name.into())));
        }
        let path = resolved(host, &format!("{}/{name}", host.rights.log_folder()?))?;
        let line = format!("{}\n", text[..text.floor_char_boundary(LONGEST_LOG_ENTRY)].trim_end_matches('\n'));
        let mut edits = Vec::new();
        if host.files.size(&path).is_some_and(|size| size + line.len() as u64 > LOG_BYTES) {
            let old = format!("{path}.old");
            edits.extend(host.files.exists(&old).then(|| Edit::Remove(old.clone())));
            edits.push(Edit::Rename(path.clone(), old));
        }
        edits.extend(host.files.missing_folders(&path).into_iter().map(Edit::MakeFolder));
        edits.push(Edit::Append(path, line));
        edits.into_iter().try_for_each(|edit| apply(host, edit, Promise::LogLine).map(drop))
    }
}

fn change(host: &Context, edit: Edit) -> Fallible<()> {
    let folders = match edit {
        Edit::Remove(_) | Edit::RemoveFolder(_) => Vec::new(),
        _ => host.files.missing_folders(edit.path()),
    };
    host.tasks.atomic(|| {
        folders.into_iter().map(Edit::MakeFolder).chain([edit]).try_for_each(|edit| journal(host, edit))
    })
}

fn journal(host: &Context, edit: Edit) -> Fallible<()> {
    let (path, is_rename) = (edit.path().to_owned(), matches!(edit, Edit::Rename(..)));
    let (files, undo) = (host.files.clone(), apply(host, edit, Promise::Acknowledged)?);
    host.world.on_undo(move |_| files.undo(undo));
    let paths = match is_rename {
        true => host
            .files
            .walk(&path)
            .map(|(path, _)| host.budget.check_time().map(|()| path))
            .collect::<Fallible<_>>()?,
        false => vec![path],
    };
    let scripts: Vec<String> =
        paths.iter().filter_map(|path| path.strip_suffix(".rhai")).map(String::from).collect();
    let paced = if scripts.is_empty() { Ok(()) } else { pace_reloads(host) };
    let author = host.tasks.this_player().filter(|_| host.calls.visits.is_in_wizards_command());
    for script in scripts.iter().cloned() {
        host.world.emit(Effect::Edited { script, author: author.clone() });
    }
    let (restored, editors) = (host.services.restored_scripts.clone(), host.services.editors.clone());
    let earlier_editors = editors.borrow().len();
    let actor = host.tasks.actor.borrow();
    editors
        .borrow_mut()
        .extend([&actor.interactive, &actor.player].into_iter().flatten().filter_map(Obj::link));
    host.world.on_undo(move |_| {
        restored.borrow_mut().extend(scripts);
        editors.borrow_mut().truncate(earlier_editors);
    });
    paced
}

fn apply(host: &Context, edit: Edit, promise: Promise) -> Fallible<Undo> {
    host.budget.check_time()?;
    make_room_for_edit(host, &edit)?;
    host.files.apply(edit, promise, host.world.now.get().wall).or_else(failed)
}

/// A script that rewrote itself at each reload would keep the game compiling.
fn pace_reloads(host: &Context) -> Fallible<()> {
    if host.tasks.actor.borrow().interactive.is_some() {
        return Ok(());
    }
    let Some(payer) = host.rights.payer()? else { return Ok(()) };
    let now = host.world.now.get().steady;
    if payer.quota.ready_at() > now {
        return fail(format!("{} writes scripts faster than its quota allows", payer.quota.area));
    }
    payer.quota.rest_after(WORK_OF_A_RELOAD, now);
    Ok(())
}

fn readable(host: &Context, path: &str) -> Fallible<String> {
    let path = resolved(host, path)?;
    host.rights.require_read(&path).map(|()| path)
}

fn writable(host: &Context, path: &str) -> Fallible<String> {
    let path = resolved(host, path)?;
    host.rights.require_write(&path).map(|()| path)
}

fn resolved(host: &Context, path: &str) -> Fallible<String> {
    files::resolve(path, files::folder_of(&host.this().path)).or_else(failed)
}

fn failed<T>(error: FileError) -> Fallible<T> {
    fail(error.to_string())
}
