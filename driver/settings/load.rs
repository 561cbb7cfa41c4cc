//! Reads `rhaimud.toml` and the overrides from the command line.

use std::io::{self, ErrorKind};
use std::path::Path;

use toml::{Table, Value};

use super::{Settings, SettingsError};
use crate::text::{Pasted, as_utf8};

const FILE: &str = "rhaimud.toml";

impl Settings {
    /// Reads the game's `rhaimud.toml`, if it has one, and then each `KEY=VALUE`.
    pub fn load(game_dir: &Path, overrides: &[String]) -> Result<Settings, SettingsError> {
        let mut settings = Settings::default();
        let path = game_dir.join(FILE);
        settings
            .set_table("", &read_table(&path)?)
            .map_err(|cause| SettingsError::InFile { path, cause: Box::new(cause) })?;
        for assignment in overrides {
            let (key, value) = assignment
                .split_once('=')
                .ok_or_else(|| SettingsError::NotAnAssignment(assignment.clone()))?;
            settings.set(key.trim(), value)?;
        }
        let files = [&mut settings.net.certificate, &mut settings.net.key, &mut settings.http.authorities];
        for file in files.into_iter().flatten() {
            *file = game_dir.join(&file);
        }
        Ok(settings)
    }

    fn set_table(&mut self, prefix: &str, table: &Table) -> Result<(), SettingsError> {
        for (name, value) in table {
            let key = format!("{prefix}{name}");
            match value {
                Value::Table(inner) => self.set_table(&format!("{key}."), inner)?,
                Value::String(text) => self.set(&key, text)?,
                // Without its ".0", a float such as 1e6 serves as a whole number.
                Value::Float(number) => self.set(&key, &number.to_string())?,
                other => self.set(&key, &other.to_string())?,
            }
        }
        Ok(())
    }
}

fn read_table(path: &Path) -> Result<Table, SettingsError> {
    let unreadable = |cause| SettingsError::Unreadable { path: path.to_owned(), cause };
    let bytes = match std::fs::read(path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => {
            warn_of_misnamed(path);
            return Ok(Table::new());
        }
        read => read.map_err(unreadable)?,
    };
    let text = as_utf8(&bytes).map_err(|why| unreadable(io::Error::other(why)))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    text.parse().map_err(|error: toml::de::Error| {
        let before = &text[..text.floor_char_boundary(error.span().map_or(0, |span| span.start))];
        let lines_before = before.matches('\n').count();
        let line = text.split('\n').nth(lines_before).unwrap_or_default();
        // A comment may hold anything.
        let pasted = Pasted::all_in(line.split('#').next().unwrap_or_default()).next();
        let remark = pasted.map(|(column, it)| format!("; column {column} has {it}: {}", it.cure()));
        let remark =
            remark.or_else(|| line.starts_with("```").then(|| "; remove this Markdown fence".to_owned()));
        let message = error.message().replace('\n', "; ") + remark.as_deref().unwrap_or_default();
        SettingsError::Syntax { path: path.to_owned(), line: lines_before + 1, message }
    })
}

/// Such as `Rhaimud.toml`, or the `rhaimud.toml.txt` that Notepad makes.
fn warn_of_misnamed(path: &Path) {
    for entry in path.parent().and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.trim_end().trim_end_matches(".txt") == FILE {
            log::warn!("{} is not read, since the settings must be named {FILE}", entry.path().display());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn load(file: Option<&str>, overrides: &[&str]) -> Result<Settings, String> {
        let game = tempfile::tempdir().unwrap();
        if let Some(text) = file {
            std::fs::write(game.path().join("rhaimud.toml"), text).unwrap();
        }
        let overrides: Vec<_> = overrides.iter().map(ToString::to_string).collect();
        Settings::load(game.path(), &overrides).map_err(|error| error.to_string())
    }

    #[test]
    fn no_file_is_needed() {
        assert_eq!(load(None, &[]).unwrap().net.telnet.port(), 4000);
    }

    #[test]
    fn overrides_beat_a_file_written_on_windows() {
        let file = "\u{feff}limits.steps = 1e6\r\n[economy]\r\nconstant = 5_000\r\n\
                    robber = false\r\nlow = \"20\"\r\n";
        let settings = load(Some(file), &["economy.low = 5"]).unwrap();
        assert_eq!(settings.limits.steps, 1_000_000);
        assert_eq!(settings.economy.constant, 5000);
        assert!(!settings.economy.robber);
        assert_eq!(settings.economy.low, 5);
    }

    #[test]
    fn proxies_are_an_array_or_a_list() {
        let from_file = load(Some("net.proxies = [\n'::1',\n\"10.0.0.0/8\", # ours\n]"), &[]).unwrap();
        assert_eq!(format!("{:?}", from_file.net.proxies), "[::1/128, 10.0.0.0/8]");
        assert_eq!(load(None, &["net.proxies=::1,10.0.0.0/8"]).unwrap().net.proxies, from_file.net.proxies);
    }

    #[test]
    fn errors_are_one_line_that_says_where() {
        for (file, expected) in [
            ("[recover]\nwindow = 2h", "rhaimud.toml:2: "),
            ("[net]\ntelent = 1", "rhaimud.toml: unknown setting"),
            ("limits.steps = [1]", "rhaimud.toml: limits.steps cannot"),
        ] {
            let message = load(Some(file), &[]).unwrap_err();
            assert!(message.contains(expected), "{message}");
            assert!(!message.contains('\n'), "{message}");
        }
        let message = load(None, &["net"]).unwrap_err();
        assert_eq!(message, "expected KEY=VALUE, found \"net\"");
    }
}
