//! Files that the game would pass over, or fail to show, for the way that they were saved.

use crate::files::{self, Files};
use crate::script::Diagnostic;
use crate::text::Pasted;

const HELP: &str = "/help";

/// The faults of the files other than scripts at or below that path.
pub fn strays(files: &Files, path: &str) -> Vec<Diagnostic> {
    let present = files.walk(path).filter(|(_, size)| size.is_some());
    let faults = present.filter_map(|(file, _)| match files::misnaming(&file) {
        Some((_, complaint)) => Some(complaint),
        None if files::below(&file, HELP).is_some() && file.to_lowercase().ends_with(".txt") => {
            match files.read(&file) {
                Ok(text) => text
                    .contains('\0')
                    .then(|| format!("{file} is not plain text{}", Pasted::remark_on("\0"))),
                Err(error) => Some(error.to_string()),
            }
        }
        None => None,
    });
    faults.map(Diagnostic::warning).collect()
}
