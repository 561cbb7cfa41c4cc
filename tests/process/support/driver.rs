//! The binary as a child process, which never outlives its test.

use std::io::{BufRead, BufReader, Read};
use std::net::SocketAddr;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use super::{Client, PATIENCE};

/// A running game. Dropping it is `kill -9`.
pub struct Driver {
    process: Process,
    address: SocketAddr,
    web_address: OnceLock<SocketAddr>,
}

#[derive(Debug)]
pub struct Finished {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

struct Process {
    child: Child,
    stdout: Receiver<String>,
    stderr: Receiver<String>,
}

impl Driver {
    pub fn start(command: Command) -> Self {
        Self::start_logging_to(command, Stdio::piped())
    }

    pub fn start_logging_to(mut command: Command, log: impl Into<Stdio>) -> Self {
        command.stdout(Stdio::piped()).stderr(log);
        let process = Process::spawn(command);
        let Ok(ready) = process.stdout.recv_timeout(PATIENCE) else {
            panic!("the driver did not start: {:?}", process.finish());
        };
        let address = ready.trim().strip_prefix("telnet ").expect("the first line gives the address");
        Self { address: address.parse().unwrap(), process, web_address: OnceLock::new() }
    }

    /// The address on the next line that the driver prints after `word`.
    pub fn next_address(&self, word: &str) -> SocketAddr {
        let mut lines = std::iter::repeat_with(|| self.process.stdout.recv_timeout(PATIENCE).unwrap());
        lines.find_map(|line| line.strip_prefix(word)?.trim_matches([' ', '/', '\n']).parse().ok()).unwrap()
    }

    /// The next line that the driver prints.
    pub fn next_line(&self) -> String {
        self.process.stdout.recv_timeout(PATIENCE).unwrap()
    }

    pub fn web_address(&self) -> SocketAddr {
        *self.web_address.get_or_init(|| self.next_address("web http:"))
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn id(&self) -> u32 {
        self.process.child.id()
    }

    pub fn connect(&self) -> Client {
        Client::connect(self.address)
    }

    /// Connects, and makes a character. The first is the keeper.
    pub fn create(&self, name: &str) -> Client {
        self.connect().enter(name, 2)
    }

    /// Connects, and logs in as a character that exists.
    pub fn log_in(&self, name: &str) -> Client {
        self.connect().enter(name, 1)
    }

    pub fn signal(&self, signal: libc::c_int) {
        // SAFETY: `kill` touches no memory, and the id is still our child's, as it has not been reaped.
        assert_eq!(unsafe { libc::kill(self.process.child.id().cast_signed(), signal) }, 0);
    }

    /// Waits for the driver to exit by itself.
    pub fn finish(self) -> Finished {
        self.process.finish()
    }

    /// Sends SIGTERM, and requires a clean exit.
    pub fn stop(self) -> Finished {
        self.signal(libc::SIGTERM);
        let finished = self.finish();
        assert_eq!(finished.code, Some(0), "{finished:?}");
        finished
    }
}

impl Finished {
    pub fn run(mut command: Command) -> Self {
        command.stdout(Stdio::piped());
        Self::run_with_own_output(command)
    }

    /// For a command whose standard output is already set.
    pub fn run_with_own_output(mut command: Command) -> Self {
        command.stderr(Stdio::piped());
        Process::spawn(command).finish()
    }

    /// Requires success, and gives the standard output.
    #[track_caller]
    pub fn printed(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// Requires a failure with that status, and one line of complaint that holds all the words.
    #[track_caller]
    pub fn assert_refused(&self, code: i32, words: &[&str]) {
        assert_eq!(
            (self.code, self.stdout.as_str(), self.stderr.lines().count()),
            (Some(code), "", 1),
            "{self:?}"
        );
        assert!(words.iter().all(|word| self.stderr.contains(word)), "{words:?} in {self:?}");
    }
}

impl Process {
    fn spawn(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let (stdout, stderr) = (lines_of(child.stdout.take()), lines_of(child.stderr.take()));
        Self { child, stdout, stderr }
    }

    fn finish(mut self) -> Finished {
        let (stdout, stderr) = (rest_of(&self.stdout), rest_of(&self.stderr));
        Finished { code: self.child.wait().unwrap().code(), stdout, stderr }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
        if std::thread::panicking() {
            eprintln!("the driver's log:\n{}", self.stderr.iter().collect::<String>());
        }
    }
}

/// The command under a `ulimit`. It leaves no core file.
pub fn capped(mut command: Command, resource: rlimit::Resource, most: u64) -> Command {
    // SAFETY: `setrlimit` neither allocates nor locks.
    unsafe { command.pre_exec(move || resource.set(most, most).and(rlimit::Resource::CORE.set(0, 0))) };
    command
}

/// Read on a thread, so that a full pipe never blocks the driver.
fn lines_of(pipe: Option<impl Read + Send + 'static>) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let Some(pipe) = pipe else { return lines };
    std::thread::spawn(move || {
        BufReader::new(pipe).lines().map_while(Result::ok).try_for_each(|line| sender.send(line + "\n"))
    });
    lines
}

fn rest_of(lines: &Receiver<String>) -> String {
    let mut text = String::new();
    loop {
        match lines.recv_timeout(PATIENCE) {
            Ok(line) => text.push_str(&line),
            Err(RecvTimeoutError::Disconnected) => return text,
            Err(RecvTimeoutError::Timeout) => panic!("the driver did not exit, after printing {text:?}"),
        }
    }
}
