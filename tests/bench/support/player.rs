//! A connection of which one thread can drive thousands.

use std::time::{Duration, Instant};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{timeout, timeout_at};

use super::PASSWORD;

const PATIENCE: Duration = Duration::from_secs(120);

pub struct Player {
    stream: TcpStream,
    unread: String,
    /// How many lines have arrived that end as those of workload 10 do, in `.` or `hi`.
    pub lines: usize,
}

pub fn on_one_thread<T>(work: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(work)
}

impl Player {
    /// Names may hold only letters.
    pub fn name(number: usize) -> String {
        let letters =
            format!("{number:05}").into_bytes().into_iter().map(|digit| char::from(digit - b'0' + b'a'));
        format!("guest{}", String::from_iter(letters))
    }

    pub async fn connect(port: u16) -> Self {
        let stream = TcpStream::connect(("127.0.0.1", port))
            .await
            .unwrap_or_else(|error| panic!("cannot reach port {port}: {error}"));
        stream.set_nodelay(true).unwrap();
        Self { stream, unread: String::new(), lines: 0 }
    }

    pub async fn log_in(port: u16, number: usize) -> Self {
        let mut player = Self::connect(port).await;
        player.ask(&format!("{}\r\n{PASSWORD}", Self::name(number)), "assword").await;
        player
    }

    /// Gives the time until the first prompt after `answer`.
    pub async fn ask(&mut self, line: &str, answer: &str) -> Duration {
        let sent = Instant::now();
        self.send(line).await;
        self.read_past(answer).await;
        self.read_past("> ").await;
        sent.elapsed()
    }

    pub async fn send(&mut self, line: &str) {
        self.stream.write_all(format!("{line}\r\n").as_bytes()).await.unwrap();
    }

    pub async fn read_past(&mut self, wanted: &str) -> String {
        loop {
            if let Some(at) = self.unread.find(wanted) {
                return self.unread.drain(..at + wanted.len()).collect();
            }
            let arrived = timeout(PATIENCE, self.read()).await.unwrap_or(false);
            assert!(arrived, "no {wanted:?} came after {:?}", self.unread);
        }
    }

    /// Reads whatever comes, as a real client would.
    pub async fn idle_until(&mut self, end: Instant) {
        while timeout_at(end.into(), self.read()).await == Ok(true) {}
        self.unread.clear();
    }

    async fn read(&mut self) -> bool {
        let mut bytes = [0; 4096];
        let count = self.stream.read(&mut bytes).await.unwrap();
        let text = &bytes[..count];
        self.lines += text.windows(2).filter(|pair| matches!(pair, [b'.' | b'i', b'\r'])).count();
        self.unread.push_str(&String::from_utf8_lossy(text));
        count > 0
    }
}
