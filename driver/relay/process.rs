//! Starting the binary that is now on disk, and hearing whether it boots.

use std::ffi::OsString;
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use crossbeam_channel::Receiver;

use super::protocol::{self, FromGame, GREETING, Launcher, Role, ToGame, VERSION};
use crate::game::Handover;
use crate::net::Page;
use crate::threads;

const TIME_TO_BOOT: Duration = Duration::from_secs(60);
/// How long a process that has said its last is given to exit by itself.
const TIME_TO_EXIT: Duration = Duration::from_secs(2);
const LONGEST_COMPLAINT: u64 = 1 << 10;

pub struct Starting {
    child: Owned,
    binary: PathBuf,
    first_words: Awaited<io::Result<(ChildStdin, BufReader<ChildStdout>, FromGame)>>,
}

/// A child that has booted. It ends itself as soon as its input is closed.
pub struct Process {
    child: Owned,
    pub input: ChildStdin,
    pub output: BufReader<ChildStdout>,
    pub page: Page,
}

/// Killed when it is dropped.
struct Owned(Child);

impl Launcher {
    pub fn of_this_process(options: Vec<OsString>) -> Self {
        Self { binary: started_path().into(), options }
    }

    pub fn start(&self, role: Role, handover: &str) -> Result<Starting, String> {
        let binary = PathBuf::from(&self.binary);
        let failed = |error| format!("cannot start {}: {error}", binary.display());
        let mut command = Command::new(&binary);
        command.args(["relayed", VERSION]).args(&self.options).stdin(Stdio::piped()).stdout(Stdio::piped());
        if role == Role::Trial {
            command.stderr(Stdio::piped());
        }
        let mut child = Owned(command.spawn().map_err(failed)?);
        let (input, output) = child.0.stdin.take().zip(child.0.stdout.take()).expect("both are piped");
        let begin = ToGame::Begin { role, launcher: self.clone(), handover: handover.to_owned() };
        let first_words =
            in_background(move || converse(input, BufReader::new(output), &begin)).map_err(failed)?;
        Ok(Starting { child, binary, first_words })
    }

    /// Never blocks. `done` is called on another thread.
    pub fn try_out(&self, handover: Handover, done: impl FnOnce(Result<(), String>) + Send + 'static) {
        let launcher = self.clone();
        let trial = move || {
            let handover = serde_json::to_string(&handover).map_err(|error| error.to_string())?;
            launcher.start(Role::Trial, &handover)?.until_ready().map(drop)
        };
        // `done` is needed here if there is no thread to be had.
        let done = Arc::new(Mutex::new(Some(done)));
        let tell = move |verdict| {
            if let Some(done) = taken(&done) {
                done(verdict);
            }
        };
        let tell_there = tell.clone();
        if let Err(error) = threads::start("relay", move || tell_there(trial())) {
            tell(Err(format!("cannot start a thread: {error}")));
        }
    }
}

impl Starting {
    pub fn until_ready(self) -> Result<Process, String> {
        let Self { mut child, binary, first_words } = self;
        let complaint = child.0.stderr.take().and_then(|pipe| in_background(|| start_of(pipe)).ok());
        let binary = binary.display();
        match first_words.within(TIME_TO_BOOT) {
            Some(Ok((input, output, FromGame::Ready { page }))) => Ok(Process { child, input, output, page }),
            Some(Ok((_, _, FromGame::Failed(why)))) => Err(why),
            Some(_) => {
                let status = child.end();
                let said = complaint.and_then(|text| text.within(TIME_TO_EXIT)).unwrap_or_default();
                Err(format!("{binary} is no driver that can take over from this one ({status})\n{said}")
                    .trim_end()
                    .to_owned())
            }
            None => Err(format!("{binary} did not boot in {} seconds", TIME_TO_BOOT.as_secs())),
        }
    }
}

impl Process {
    /// It may have much of its log to write yet, which only the last game is waited for.
    pub fn let_exit(mut self, is_last: bool) {
        let exited = threads::start("relay", move || {
            self.child.0.wait().ok();
            drop(self);
        });
        if let (Ok(exited), true) = (exited, is_last) {
            exited.join().ok();
        }
    }

    /// Says how it ended.
    pub fn end(mut self) -> String {
        self.child.end()
    }
}

impl Owned {
    fn end(&mut self) -> String {
        let deadline = Instant::now() + TIME_TO_EXIT;
        while matches!(self.0.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(5));
        }
        self.0.kill().ok();
        self.0.wait().map_or_else(|error| error.to_string(), |status| status.to_string())
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

fn converse(
    mut input: ChildStdin,
    mut output: BufReader<ChildStdout>,
    begin: &ToGame,
) -> io::Result<(ChildStdin, BufReader<ChildStdout>, FromGame)> {
    let mut greeting = [0; GREETING.len()];
    output.read_exact(&mut greeting)?;
    if greeting != GREETING {
        return Err(io::ErrorKind::InvalidData.into());
    }
    protocol::write(&mut input, begin)?;
    let answer = protocol::read(&mut output)?;
    Ok((input, output, answer))
}

/// Reads the rest too, so that the writer is not held up.
fn start_of(mut pipe: impl Read) -> String {
    let mut bytes = Vec::new();
    pipe.by_ref().take(LONGEST_COMPLAINT).read_to_end(&mut bytes).ok();
    io::copy(&mut pipe, &mut io::sink()).ok();
    String::from_utf8_lossy(&bytes).into_owned()
}

/// What a thread is working out.
struct Awaited<T> {
    result: Arc<Mutex<Option<T>>>,
    has_ended: Receiver<()>,
}

impl<T> Awaited<T> {
    fn within(self, time: Duration) -> Option<T> {
        self.has_ended.recv_timeout(time).ok();
        taken(&self.result)
    }
}

fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> io::Result<Awaited<T>> {
    let ((working, has_ended), result) = (crossbeam_channel::bounded(0), Arc::new(Mutex::new(None)));
    let place = result.clone();
    threads::start("relay", move || {
        *place.lock().unwrap_or_else(PoisonError::into_inner) = Some(work());
        drop(working);
    })?;
    Ok(Awaited { result, has_ended })
}

fn taken<T>(place: &Mutex<Option<T>>) -> Option<T> {
    place.lock().unwrap_or_else(PoisonError::into_inner).take()
}

/// The path as it was given, so that a link which is later pointed at another release leads there.
fn started_path() -> PathBuf {
    let name = PathBuf::from(env::args_os().next().unwrap_or_default());
    let Ok(running) = env::current_exe() else { return name };
    let folders = match name.components().count() {
        1 => env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect(),
        _ => vec![PathBuf::new()],
    };
    let is_running = |path: &Path| {
        path.canonicalize().is_ok_and(|real| running.canonicalize().is_ok_and(|own| own == real))
    };
    let found = folders.iter().map(|folder| folder.join(&name)).find(|path| is_running(path));
    found.and_then(|path| std::path::absolute(path).ok()).unwrap_or(running)
}
