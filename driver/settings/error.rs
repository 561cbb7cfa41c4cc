//! What can be wrong with settings, each said in one line.

use std::path::PathBuf;

use crate::text::Pasted;

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("unknown setting `{}`{}{}", key.escape_debug(), Pasted::remark_on(key), suggestion(*nearest))]
    UnknownKey { key: String, nearest: Option<&'static str> },
    #[error("{key} cannot be {value:?}: {reason}{}", Pasted::remark_on(value))]
    BadValue { key: &'static str, value: String, reason: String },
    #[error("expected KEY=VALUE, found {0:?}")]
    NotAnAssignment(String),
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: std::io::Error },
    #[error("{}:{line}: {message}", path.display())]
    Syntax { path: PathBuf, line: usize, message: String },
    #[error("{}: {cause}", path.display())]
    InFile { path: PathBuf, cause: Box<SettingsError> },
}

fn suggestion(nearest: Option<&str>) -> String {
    nearest.map(|key| format!("; did you mean `{key}`?")).unwrap_or_default()
}
