//! Reading the game's own files.

use rhai::{Array, ImmutableString};

use crate::files;
use crate::script::{Fallible, Host, fail};

efuns! {
    /// The absolute form of a path. A relative one starts in `folder`, or beside this object's file.
    fn resolve_path(host, path: ImmutableString, folder: Option<ImmutableString>) -> String {
        match folder {
            Some(folder) => files::resolve(&path, &folder).or_else(|error| fail(error.to_string())),
            None => resolved(host, &path),
        }
    }

    /// Whether there is such a file. A script's name needs its `.rhai` here.
    fn file_exists(host, path: ImmutableString) -> bool {
        Ok(resolved(host, &path).is_ok_and(|path| host.files.exists(&path)))
    }

    /// A text file's contents, or `()` if there is no such file.
    fn read_file(host, path: ImmutableString) -> Option<String> {
        match host.files.read(&resolved(host, &path)?) {
            Err(error) if error.is_missing() => Ok(None),
            text => text.map(Some).or_else(|error| fail(error.to_string())),
        }
    }

    /// The names in a folder, sorted. Those of folders end in `/`.
    fn get_dir(host, folder: ImmutableString) -> Array {
        Ok(host.files.list(&resolved(host, &folder)?).into_iter().map(Into::into).collect())
    }
}

fn resolved(host: &Host, path: &str) -> Fallible<String> {
    files::resolve(path, files::folder_of(&host.this().path)).or_else(|error| fail(error.to_string()))
}
