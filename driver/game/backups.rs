//! Backups by the clock. The dates in the files' names are the schedule, so no reboot puts one off.
//!
//! Each is made by a process of its own. In this one it would count against the game's memory, and
//! closing the database's file would give up SQLite's locks on it.

use std::error::Error;
use std::fs::{self, DirBuilder};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{io, thread};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use crate::settings::Backup;
use crate::store::{BACKUP_DRAFT, GAME_PARTS};

const SUFFIX: &str = ".tar.gz";
/// The date can jump, so it is looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const LONGEST_RETRY: Duration = Duration::from_secs(3600);
/// A draft as old as this was left by a backup that was killed.
const AGE_OF_A_DEAD_DRAFT: Duration = Duration::from_secs(86_400);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// It ends when dropped. A backup that has begun is finished, and nobody waits for that.
pub(super) struct Schedule {
    _stop: Sender<()>,
}

struct Series {
    settings: Backup,
    game: PathBuf,
    data: PathBuf,
    /// It differs for each store, since games may share a folder.
    prefix: String,
}

impl Schedule {
    /// `complain` is called on another thread.
    pub fn start(
        settings: &Backup,
        game: Option<&Path>,
        data: &Path,
        complain: impl Fn(String) + Send + 'static,
    ) -> io::Result<Option<Self>> {
        let Some(game) = game.filter(|_| !settings.every.is_zero()) else { return Ok(None) };
        let data = data.canonicalize()?;
        let prefix = format!("rhaimud-{:08x}-", crc32fast::hash(data.as_os_str().as_encoded_bytes()));
        let series = Series { settings: settings.clone(), game: game.to_owned(), data, prefix };
        let (stop, stopped) = crossbeam_channel::bounded(0);
        thread::Builder::new().name("backups".into()).spawn(move || series.keep_up(&stopped, complain))?;
        Ok(Some(Self { _stop: stop }))
    }
}

impl Series {
    fn keep_up(&self, stopped: &Receiver<()>, complain: impl Fn(String)) {
        let (every, mut wait) = (self.settings.every, Duration::ZERO);
        while stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            let age = self.made().last().and_then(|(date, _)| date.elapsed().ok());
            wait = match age.and_then(|age| every.checked_sub(age)) {
                Some(left) => left.min(LONGEST_WAIT),
                None => match self.back_up() {
                    // A name has whole seconds.
                    Ok(()) => Duration::from_secs(1),
                    Err(cause) => {
                        complain(format!("the scheduled backup failed, and will be tried again: {cause}"));
                        every.clamp(Duration::from_secs(1), LONGEST_RETRY)
                    }
                },
            };
        }
    }

    fn folder(&self) -> PathBuf {
        self.game.join(&self.settings.folder)
    }

    fn entries(&self) -> impl Iterator<Item = (String, PathBuf)> {
        let entries = fs::read_dir(self.folder()).into_iter().flatten().flatten();
        entries.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
    }

    /// Oldest first. One that a wrong clock has dated ahead counts only once its time has come.
    fn made(&self) -> Vec<(SystemTime, PathBuf)> {
        let date_in = |name: &str| {
            let (day, time) = name.strip_prefix(&self.prefix)?.strip_suffix(SUFFIX)?.split_once('T')?;
            humantime::parse_rfc3339(&format!("{day}T{}", time.replace('-', ":"))).ok()
        };
        let mut made: Vec<_> =
            self.entries().filter_map(|(name, path)| Some((date_in(&name)?, path))).collect();
        made.retain(|(date, _)| *date <= SystemTime::now());
        made.sort_unstable();
        made
    }

    fn back_up(&self) -> Outcome<()> {
        let date = humantime::format_rfc3339_seconds(SystemTime::now()).to_string().replace(':', "-");
        let file = self.prepare_folder()?.join(format!("{}{date}{SUFFIX}", self.prefix));
        // This name outlasts the binary's being replaced.
        let running = Some(PathBuf::from("/proc/self/exe")).filter(|path| path.exists());
        let mut command = Command::new(running.map_or_else(std::env::current_exe, Ok)?);
        command.arg("backup").arg(&file).arg("--game").arg(&self.game).arg("--data").arg(&self.data);
        let output = command.stdin(Stdio::null()).stdout(Stdio::null()).output()?;
        let said = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            let cause = said.rsplit_once("error: ").map(|(_, cause)| cause.trim().to_owned());
            return Err(cause.unwrap_or_else(|| output.status.to_string()).into());
        }
        said.lines().for_each(|warning| log::warn!("in the backup: {warning}"));
        log::info!("wrote the backup {}", file.display());
        for (_, old) in self
            .made()
            .iter()
            .rev()
            .filter(|(_, path)| path.file_name() != file.file_name())
            .skip(self.settings.keep - 1)
        {
            fs::remove_file(old).map_err(|error| format!("cannot delete {}: {error}", old.display()))?;
        }
        Ok(())
    }

    fn prepare_folder(&self) -> Outcome<PathBuf> {
        let (folder, mut builder) = (self.folder(), DirBuilder::new());
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&folder).and_then(|()| folder.canonicalize());
        let folder = made.map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        let holds_it =
            |part: &&str| self.game.join(part).canonicalize().is_ok_and(|part| folder.starts_with(part));
        if let Some(part) = GAME_PARTS.into_iter().find(holds_it) {
            return Err(format!("backup.folder may not lie in {part}, which is itself backed up").into());
        }
        for (_, draft) in self.entries().filter(|(name, _)| name.starts_with(BACKUP_DRAFT)) {
            let age = draft.metadata().and_then(|it| it.modified()).ok().and_then(|date| date.elapsed().ok());
            if age > Some(AGE_OF_A_DEAD_DRAFT) {
                fs::remove_dir_all(draft).ok();
            }
        }
        Ok(folder)
    }
}
