//! In-game paths as text. Nothing here looks at a file.

use super::FileError;
use super::conventions::LONGEST_PATH;

pub(super) const SCRIPT_SUFFIX: &str = ".rhai";

/// The absolute, normalised form of `path`, which may be relative to `folder`.
pub fn resolve(path: &str, folder: &str) -> Result<String, FileError> {
    if path.is_empty() {
        return Err(FileError::EmptyPath);
    }
    if path.len() > LONGEST_PATH {
        return Err(FileError::LongPath);
    }
    let start = if path.starts_with('/') { "" } else { folder };
    check_characters(start)?;
    check_characters(path)?;

    let mut resolved = String::with_capacity(start.len() + path.len() + 1);
    for part in start.split('/').chain(path.split('/')) {
        match part {
            "" | "." => {}
            ".." => {
                let parent = resolved.rfind('/').ok_or_else(|| FileError::AboveRoot(path.into()))?;
                resolved.truncate(parent);
            }
            name => resolved.extend(["/", name]),
        }
    }
    match resolved.len() {
        0 => Ok("/".into()),
        1..=LONGEST_PATH => Ok(resolved),
        _ => Err(FileError::LongPath),
    }
}

/// As [`resolve`], without a `.rhai` suffix: the name of a blueprint.
pub fn script_path(path: &str, folder: &str) -> Result<String, FileError> {
    let mut resolved = resolve(path, folder)?;
    if let Some(stem) = resolved.strip_suffix(SCRIPT_SUFFIX) {
        // Or `/a/...rhai` would become `/a/..`, which is not normalised.
        if matches!(stem.rsplit('/').next(), Some("" | "." | "..")) {
            return Err(FileError::NoName(path.into()));
        }
        resolved.truncate(stem.len());
    }
    Ok(resolved)
}

/// For a file that was meant as a script, but is none by its name, as `well.RHAI` and `well.rhai.txt`
/// are: the script path that was meant, and a complaint.
pub fn misnaming(file: &str) -> Option<(&str, String)> {
    let lower = file.trim_end().to_ascii_lowercase();
    let added = [".txt", ".rtf"].into_iter().find_map(|suffix| lower.strip_suffix(suffix));
    let script = &file[..added.unwrap_or(&lower).strip_suffix(SCRIPT_SUFFIX)?.len()];
    let cause = match added {
        _ if file.ends_with(SCRIPT_SUFFIX) => return None,
        Some(name) => format!("its name ends in {}", &file[name.len()..]),
        None if lower.len() < file.len() => "its name ends in a space".to_owned(),
        None => format!("{SCRIPT_SUFFIX} must be in small letters"),
    };
    Some((script, format!("{file} is not a script, since {cause}; rename it to {script}{SCRIPT_SUFFIX}")))
}

/// Whether a change to the file is news to the game.
pub(super) fn is_meant_as_script(file: &str) -> bool {
    file.ends_with(SCRIPT_SUFFIX) || misnaming(file).is_some()
}

/// `"/"` for a top-level file.
pub fn folder_of(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some((folder, _)) if !folder.is_empty() => folder,
        _ => "/",
    }
}

/// The domain (`/d/name`), the home (`/w/name`) or else the top folder that a file lies in.
pub fn area_of(path: &str) -> &str {
    let folder = folder_of(path);
    let levels = if folder.starts_with("/d/") || folder.starts_with("/w/") { 2 } else { 1 };
    folder.match_indices('/').nth(levels).map_or(folder, |(end, _)| &folder[..end])
}

/// What follows `folder/` in `path`: nothing for the folder itself, `None` for a path outside it.
pub fn below<'a>(path: &'a str, folder: &str) -> Option<&'a str> {
    match path.strip_prefix(folder.trim_end_matches('/'))? {
        "" => Some(""),
        rest => rest.strip_prefix('/'),
    }
}

fn check_characters(path: &str) -> Result<(), FileError> {
    let fault = path.chars().find_map(|character| match character {
        '\\' => Some("a backslash"),
        '#' => Some("a '#', which marks a clone"),
        ':' => Some("a ':', which begins an argument"),
        _ => character.is_control().then_some("a control character"),
    });
    fault.map_or(Ok(()), |what| Err(FileError::BadCharacter { path: path.into(), what }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_are_made_absolute_and_normal() {
        for (path, expected) in [
            ("inn", "/d/town/inn"),
            ("./inn.rhai", "/d/town/inn.rhai"),
            ("../wood/glade", "/d/wood/glade"),
            ("//std/./a/../room/", "/std/room"),
            ("../..", "/"),
        ] {
            assert_eq!(resolve(path, "/d/town").unwrap(), expected);
        }
    }

    #[test]
    fn a_bad_path_is_an_error_that_names_the_cause() {
        for (path, cause) in [
            ("", "empty"),
            ("../../d", "climbs above"),
            ("a\nb", "control character"),
            ("a\\b", "backslash"),
            ("knife#3", "'#'"),
            ("knife:3", "':'"),
            (&"x".repeat(253), "255 bytes"),
        ] {
            let message = resolve(path, "/d").unwrap_err().to_string();
            assert!(message.contains(cause) && !message.contains('\n'), "{message}");
        }
        assert!(resolve(&"x".repeat(252), "/d").is_ok());
    }

    #[test]
    fn a_script_path_has_no_suffix() {
        assert_eq!(script_path("inn.rhai", "/d").unwrap(), "/d/inn");
        assert_eq!(script_path("inn", "/").unwrap(), "/inn");
        for path in [".rhai", "..rhai", "...rhai"] {
            assert_eq!(script_path(path, "/d"), Err(FileError::NoName(path.into())));
        }
    }

    #[test]
    fn the_folder_of_a_top_level_file_is_the_root() {
        assert_eq!(["/d/town/inn", "/inn", "/"].map(folder_of), ["/d/town", "/", "/"]);
    }
}
