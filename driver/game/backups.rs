//! Backups by the clock, and on request. The dates in the files' names are the schedule, so no reboot puts one off.
//!
//! Each is made by a process of its own. In this one it would count against the game's memory, and
//! closing the database's file would give up SQLite's locks on it.

use std::error::Error;
use std::fs::{self, DirBuilder};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant, SystemTime};
use std::{io, thread};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};

use crate::efuns::BackupFile;
use crate::settings::Backup;
use crate::store::{BACKUP_DRAFT, GAME_PARTS};
use crate::threads;

const SUFFIX: &str = ".tar.gz";
/// A name has whole seconds.
const NAMES_APART: Duration = Duration::from_secs(1);
/// The date can jump, so it is looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(60);
const LONGEST_RETRY: Duration = Duration::from_secs(3600);
/// A draft as old as this was left by a backup that was killed.
const AGE_OF_A_DEAD_DRAFT: Duration = Duration::from_secs(86_400);

type Outcome<T> = Result<T, Box<dyn Error>>;

/// It ends when dropped. A backup that has begun is finished, and nobody waits for that.
pub(super) struct Schedule {
    requests: Sender<()>,
}

/// What there is, at the start and whenever that may have changed.
pub struct Report {
    pub files: Vec<BackupFile>,
    /// Of the try that has just ended.
    pub outcome: Option<Result<(), String>>,
    pub was_asked: bool,
}

#[derive(Clone)]
struct Series {
    settings: Backup,
    game: PathBuf,
    data: PathBuf,
    /// It differs for each store, since games may share a folder.
    prefix: String,
}

impl Schedule {
    /// `tell` is called on another thread.
    pub fn start(
        settings: &Backup,
        game: &Path,
        data: &Path,
        tell: impl Fn(Report) + Send + 'static,
    ) -> io::Result<Self> {
        let data = data.canonicalize()?;
        let prefix = format!("rhaimud-{:08x}-", crc32fast::hash(data.as_os_str().as_encoded_bytes()));
        let series = Series { settings: settings.clone(), game: game.to_owned(), data, prefix };
        let (requests, asked) = crossbeam_channel::bounded(1);
        threads::start("backups", move || series.keep_up(&asked, tell))?;
        Ok(Self { requests })
    }

    pub fn ask(&self) {
        self.requests.try_send(()).ok();
    }
}

impl Series {
    fn keep_up(&self, requests: &Receiver<()>, tell: impl Fn(Report)) {
        // A series of their own, so that no number of them pushes out last week's.
        let asked = Self { prefix: format!("{}asked-", self.prefix), ..self.clone() };
        let (mut was_asked, mut retry_at) = (false, Instant::now());
        loop {
            let is_due = self.time_left() == Some(Duration::ZERO) && retry_at <= Instant::now();
            let series = if was_asked { Some(&asked) } else { is_due.then_some(self) };
            let outcome = series.map(|series| series.back_up().map_err(|cause| cause.to_string()));
            if let Some(outcome) = outcome.as_ref().filter(|_| !was_asked) {
                let pause = if outcome.is_ok() { Duration::ZERO } else { self.settings.every };
                retry_at = Instant::now() + pause.clamp(NAMES_APART, LONGEST_RETRY);
            }
            let mut files: Vec<_> = [self, &asked].into_iter().flat_map(Self::described).collect();
            tiny_sort::stable::sort_by_key(&mut files, |file| file.time);
            tell(Report { files, outcome, was_asked });
            let wait = self.time_left().unwrap_or(LONGEST_WAIT).max(retry_at - Instant::now());
            was_asked = match requests.recv_timeout(wait.min(LONGEST_WAIT)) {
                Err(RecvTimeoutError::Disconnected) => return,
                request => request.is_ok(),
            };
        }
    }

    /// Until the next is due, if there is a schedule.
    fn time_left(&self) -> Option<Duration> {
        let every = Some(self.settings.every).filter(|every| !every.is_zero())?;
        let age = self.made().last().and_then(|(date, _)| date.elapsed().ok());
        Some(every.saturating_sub(age.unwrap_or(every)))
    }

    fn described(&self) -> impl Iterator<Item = BackupFile> + use<> {
        self.made().into_iter().filter_map(|(date, path)| {
            Some(BackupFile {
                name: path.file_name()?.to_string_lossy().into(),
                time: date.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs().cast_signed(),
                bytes: path.metadata().ok()?.len().cast_signed(),
            })
        })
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
        tiny_sort::stable::sort(&mut made);
        made
    }

    fn back_up(&self) -> Outcome<()> {
        let newest = self.made().last().and_then(|(date, _)| date.elapsed().ok());
        thread::sleep(NAMES_APART.saturating_sub(newest.unwrap_or(NAMES_APART)));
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
