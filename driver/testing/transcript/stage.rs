//! Performs a transcript's steps on a harness, and gathers what everyone reads.

use std::path::Path;

use super::parse::Step;
use crate::settings::duration;
use crate::testing::{Connection, Disk, Harness, outside};

const PASSWORD: &str = "open sesame";

pub struct Stage<'a> {
    harness: &'a mut Harness,
    game_folder: &'a Path,
    /// The open connections, oldest first.
    cast: Vec<(String, Connection)>,
    has_booted: bool,
}

impl<'a> Stage<'a> {
    pub fn new(harness: &'a mut Harness, game_folder: &'a Path) -> Self {
        Self { harness, game_folder, cast: Vec::new(), has_booted: false }
    }

    /// Gives the lines that answer the step.
    pub fn perform(&mut self, step: &Step) -> Result<Vec<String>, String> {
        let (word, argument) = split_action(&step.action);
        if !step.body.is_empty() && !matches!(word, "@file" | "@eval") {
            return Err("only `@file` and `@eval` take `|` lines; an answer is indented".to_owned());
        }
        if !self.has_booted && !matches!(word, "@set" | "@file" | "@files" | "@delete" | "@boot") {
            self.has_booted = true;
            self.harness.boot()?;
        }
        let (actor, result) = match word.strip_suffix('>') {
            Some("") => return Err(format!("say who types it: write `name> {argument}`")),
            Some(name) => {
                self.harness.send(self.connection(name)?, argument);
                (name, String::new())
            }
            None if word == "@gmcp" => {
                let (name, message) = argument.trim().split_once(' ').ok_or("write `@gmcp NAME MESSAGE`")?;
                self.harness.send_gmcp(self.connection(name)?, message)?;
                (name, String::new())
            }
            None => (argument.trim(), self.direct(word, argument.trim(), &step.body)?),
        };
        let mut lines = text_lines(&result, "");
        lines.extend(self.gather(actor, word == "@join"));
        Ok(lines)
    }

    fn direct(&mut self, directive: &str, argument: &str, body: &str) -> Result<String, String> {
        let duration = |text: &str| duration(text).map_err(|error| format!("`{text}` will not do: {error}"));
        match (directive, argument) {
            ("@set", _) => {
                let (key, value) = argument.split_once('=').ok_or("write `@set KEY=VALUE`")?;
                self.harness.set(key.trim(), value.trim())?;
            }
            ("@file" | "@delete", _) if !argument.starts_with('/') => {
                return Err("give the file's whole path".to_owned());
            }
            ("@file", path) => self.harness.write_file(path, Some(body)),
            ("@files", folder) if !folder.is_empty() => {
                self.save_files(&self.game_folder.join(folder), "")
                    .map_err(|error| format!("cannot read {folder}: {error}"))?
            }
            ("@delete", path) => self.harness.write_file(path, None),
            ("@eval", _) => {
                return Ok(self.harness.eval(&format!("{argument}{body}")).unwrap_or_else(|report| report));
            }
            ("@connect" | "@login" | "@join", name) if !name.is_empty() => {
                self.connect(name, directive != "@connect")
            }
            ("@disconnect", name) => {
                self.harness.disconnect(self.connection(name)?);
                self.cast.retain(|(known, _)| known != name);
            }
            ("@wait", time) => self.harness.wait(duration(time)?),
            ("@date", shift) => {
                let seconds = duration(shift.trim_start_matches(['+', '-']))?.as_secs().cast_signed();
                self.harness.shift_date(if shift.starts_with('-') { -seconds } else { seconds });
            }
            ("@disk", "working") => self.harness.set_disk(Disk::Working),
            ("@disk", "stalled") => self.harness.set_disk(Disk::Stalled),
            ("@disk", "failing") => self.harness.set_disk(Disk::Failing),
            ("@answer", text) if !text.is_empty() => self.harness.answer_request(outside::answer(text))?,
            ("@request", text) => self.harness.send_request(outside::request(text)?),
            ("@memory", "") => self.harness.run_short_of_memory(),
            ("@stop", "") => self.harness.terminate(),
            ("@reboot", "") => return Ok(self.harness.reboot().err().unwrap_or_default()),
            ("@crash", "") => {
                self.harness.crash();
                self.cast.clear();
            }
            ("@boot", "") if self.harness.is_running() => {
                return Err("the game is running; `@stop` or `@crash` it first".to_owned());
            }
            ("@boot", "") => {
                self.has_booted = true;
                return Ok(self.harness.boot().err().unwrap_or_default());
            }
            _ => {
                return Err(format!(
                    "`{}` is not a step; write `name> line`, an indented answer, or a directive from `man testing`",
                    format!("{directive} {argument}").trim_end()
                ));
            }
        }
        Ok(String::new())
    }

    fn save_files(&mut self, folder: &Path, in_game: &str) -> std::io::Result<()> {
        for entry in std::fs::read_dir(folder)? {
            let entry = entry?;
            let path = format!("{in_game}/{}", entry.file_name().display());
            if entry.file_type()?.is_dir() {
                self.save_files(&entry.path(), &path)?;
            } else {
                let bytes = std::fs::read(entry.path())?;
                let text = crate::text::as_utf8(&bytes)
                    .map_err(|why| std::io::Error::other(format!("{path}: {why}")))?;
                self.harness.write_file(&path, Some(text));
            }
        }
        Ok(())
    }

    fn connect(&mut self, name: &str, logs_in: bool) {
        let connection = self.harness.connect();
        self.cast.push((name.to_owned(), connection));
        if logs_in {
            self.harness.send(connection, name);
            // A new character is asked for the password twice.
            for _ in 0..2 {
                if self.harness.prompt(connection).is_some_and(|prompt| prompt != "> ")
                    && self.harness.is_asked(connection)
                {
                    self.harness.read(connection);
                    self.harness.send(connection, PASSWORD);
                }
            }
        }
    }

    fn connection(&self, name: &str) -> Result<Connection, String> {
        let found = self.cast.iter().rfind(|(known, _)| known == name);
        found
            .map(|(_, connection)| *connection)
            .ok_or(format!("{name} is not connected; use `@login {name}` first"))
    }

    /// The actor's lines, then everyone else's, then the log's first lines for what nobody read.
    fn gather(&mut self, actor: &str, is_quiet: bool) -> Vec<String> {
        let acting = self.connection(actor).ok();
        let (mut own, mut others, mut all_read) = (Vec::new(), Vec::new(), String::new());
        for (name, connection) in &self.cast {
            let mut text = self.harness.read(*connection);
            all_read.push_str(&text);
            let is_acting = acting == Some(*connection);
            if !self.harness.is_open(*connection) {
                text.push_str("\n(disconnected)");
            } else if let Some(prompt) =
                self.harness.prompt(*connection).filter(|prompt| is_acting && prompt != "> ")
            {
                text.push_str(&prompt);
            }
            if is_acting {
                own = text_lines(&text, "")
            } else {
                others.extend(text_lines(&text, &format!("[{name}] ")))
            }
        }
        self.cast.retain(|(_, connection)| self.harness.is_open(*connection));
        let unread = self
            .harness
            .take_log()
            .into_iter()
            .filter(|entry| !all_read.contains(entry) && !entry.starts_with("reloaded "));
        let logged =
            unread.map(|entry| format!("[log] {}", entry.lines().next().unwrap_or_default().trim_end()));
        let sent = self.harness.take_http().into_iter().flat_map(|text| text_lines(&text, "[http] "));
        own.into_iter().chain(others).filter(|_| !is_quiet).chain(sent).chain(logged).collect()
    }
}

/// `name>` or the directive, and what follows it.
fn split_action(action: &str) -> (&str, &str) {
    let first = action.split(char::is_whitespace).next().unwrap_or_default();
    let word = first.split_inclusive('>').next().unwrap_or_default();
    let rest = &action[word.len()..];
    (word, rest.strip_prefix(char::is_whitespace).unwrap_or(rest))
}

/// Blank lines and trailing spaces are left out, since editors do not keep them reliably.
pub fn text_lines(text: &str, prefix: &str) -> Vec<String> {
    text.lines()
        .map(str::trim_end)
        .filter(|line| !line.is_empty())
        .map(|line| format!("{prefix}{line}"))
        .collect()
}
