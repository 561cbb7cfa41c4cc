//! A driver under measurement: where it listens, and what its process has used.

use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::str::FromStr;
use std::time::Duration;

#[derive(Clone)]
pub struct Peer {
    pub name: String,
    pub port: u16,
    pid: u32,
}

/// Our own binary. It is killed when dropped.
pub struct Driver {
    pub peer: Peer,
    child: Child,
    /// Kept open, so that the driver may go on printing.
    _output: Lines<BufReader<ChildStdout>>,
}

impl FromStr for Peer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parse = || {
            let (name, rest) = text.split_once('=')?;
            let (port, pid) = rest.split_once(',')?;
            Some(Self { name: name.to_owned(), port: port.parse().ok()?, pid: pid.parse().ok()? })
        };
        parse().ok_or_else(|| "write NAME=PORT,PID".to_owned())
    }
}

impl Peer {
    /// User and system time of all its threads, and of its child's after a reboot, from Linux's scheduler.
    pub fn cpu_time(&self) -> Duration {
        let is_its = |process: &PathBuf| {
            let status = std::fs::read_to_string(process.join("status")).unwrap_or_default();
            ["Pid", "PPid"].iter().any(|field| status.contains(&format!("\n{field}:\t{}\n", self.pid)))
        };
        let processes =
            std::fs::read_dir("/proc").unwrap().flatten().map(|entry| entry.path()).filter(is_its);
        let threads = processes.flat_map(|process| std::fs::read_dir(process.join("task"))).flatten();
        let nanoseconds = threads.filter_map(|thread| {
            let statistics = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            statistics.split(' ').next()?.parse::<u64>().ok()
        });
        Duration::from_nanos(
            nanoseconds.reduce(|sum, more| sum + more).expect("a driver should have that process id"),
        )
    }

    pub fn resident_bytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.pid))
            .expect("a driver should have that process id");
        let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:")?.strip_suffix("kB"));
        kibibytes.expect("Linux reports it").trim().parse::<u64>().unwrap() * 1024
    }
}

impl Driver {
    pub fn start(game: &Path, data: &Path) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rhaimud"));
        command
            .arg("--game")
            .arg(game)
            .arg("--data")
            .arg(data)
            .env("RUST_LOG", "error")
            .stdout(Stdio::piped());
        for setting in ["net.telnet=127.0.0.1:0", "net.web=127.0.0.1:0"] {
            command.args(["--set", setting]);
        }
        let mut child = command.spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let ready = output.next().expect("the driver starts").unwrap();
        let port = ready.rsplit(':').next().unwrap().parse().unwrap();
        Self { peer: Peer { name: "rhaimud".to_owned(), port, pid: child.id() }, child, _output: output }
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).expect("the driver ends");
    }
}
