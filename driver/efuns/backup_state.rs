//! What the game knows of its backups.

/// What the game last heard from the thread.
#[derive(Default)]
pub struct Backups {
    /// Oldest first.
    pub files: Vec<BackupFile>,
    /// Whether the one that a script asked for is still to come.
    pub is_awaited: bool,
    /// Why the last try failed, if it did.
    pub problem: Option<String>,
}

pub struct BackupFile {
    pub name: String,
    pub time: i64,
    pub bytes: i64,
}
