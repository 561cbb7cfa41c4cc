//! Standard error and standard output, written on threads of their own so that a reader who has
//! stopped reading cannot stop the game.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant, SystemTime};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender};
use log::{Level, LevelFilter, Log, Metadata, Record};

use super::repeats::{Line, Repeats};
use crate::threads;

/// The bytes that may wait for the reader. One task can log half as many.
const MOST_WAITING: usize = 8 << 20;
const BETWEEN_SUMMARIES: Duration = Duration::from_secs(10);
/// The exit waits this long for a reader who takes nothing, and in all for one who is slow.
const STALL: Duration = Duration::from_secs(1);
const LONGEST_EXIT: Duration = Duration::from_secs(10);

/// Dropping it writes out what still waits.
pub struct Console {
    queue: Queue,
}

#[derive(Clone)]
struct Queue {
    sender: Sender<Message>,
    shared: Arc<Shared>,
}

struct Shared {
    logger: env_logger::Logger,
    waiting: AtomicUsize,
    dropped: AtomicUsize,
}

enum Message {
    Line(Line),
    /// Written as it is, whatever the log's filter.
    Plain(String),
    Flush(Sender<()>),
}

impl Console {
    /// Takes over the log and the messages of panics.
    pub fn open() -> Console {
        let logger = env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("info"))
            // Its traces hold all that a browser sends, passwords too.
            .filter_module("tungstenite", LevelFilter::Error)
            // When it polls, it warns twice a second of each folder that it cannot read.
            .filter_module("notify", LevelFilter::Error)
            .format(|out, record| {
                let (level, now) = (record.level(), humantime::format_rfc3339_seconds(SystemTime::now()));
                let (style, text) = (out.default_level_style(level), record.args().to_string());
                writeln!(out, "[{now} {style}{level:<5}{style:#}] {}", text.replace('\n', "\n    "))
            })
            .build();
        log::set_max_level(logger.filter());
        let (sender, messages) = crossbeam_channel::unbounded();
        let shared = Arc::new(Shared { logger, waiting: 0.into(), dropped: 0.into() });
        let queue = Queue { sender, shared: shared.clone() };
        spawn("log", move || shared.write_out(&messages));
        log::set_boxed_logger(Box::new(queue.clone())).expect("there is one console");
        let panics = queue.clone();
        std::panic::set_hook(Box::new(move |panic| {
            let mut text = format!("thread '{}' {panic}", thread::current().name().unwrap_or("unnamed"));
            let trace = Backtrace::capture();
            if trace.status() == BacktraceStatus::Captured {
                text += &format!("\n{trace}");
            }
            panics.offer(Message::Plain(text));
        }));
        Console { queue }
    }

    /// Writes a last line to standard error, after all that has been logged.
    pub fn complain(&self, text: String) {
        self.queue.send(Message::Plain(text));
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        let (done, flushed) = crossbeam_channel::bounded(1);
        self.queue.send(Message::Flush(done));
        let deadline = Instant::now() + LONGEST_EXIT;
        loop {
            let before = self.queue.shared.waiting.load(Relaxed);
            let is_done = flushed.recv_timeout(STALL) != Err(RecvTimeoutError::Timeout);
            if is_done || self.queue.shared.waiting.load(Relaxed) == before || Instant::now() > deadline {
                return;
            }
        }
    }
}

/// Prints on standard output, and gives up waiting if it is full. The text follows when there is room.
pub fn announce(text: String) {
    let (done, written) = crossbeam_channel::bounded(1);
    // A game whose output goes nowhere still runs.
    spawn("announcer", move || {
        io::stdout().write_all(text.as_bytes()).ok();
        done.send(()).ok();
    });
    written.recv_timeout(STALL).ok();
}

fn spawn(name: &str, work: impl FnOnce() + Send + 'static) {
    threads::start(name, work).expect("the system should allow a thread at boot");
}

impl Message {
    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Line(line) => line.target.len() + line.text.len(),
                Self::Plain(text) => text.len(),
                Self::Flush(_) => 0,
            }
    }
}

impl Queue {
    fn offer(&self, message: Message) {
        if self.shared.waiting.load(Relaxed) + message.bytes() > MOST_WAITING {
            self.shared.dropped.fetch_add(1, Relaxed);
        } else {
            self.send(message);
        }
    }

    fn send(&self, message: Message) {
        self.shared.waiting.fetch_add(message.bytes(), Relaxed);
        // If the thread is gone, there is nowhere to say so.
        self.sender.send(message).ok();
    }
}

impl Log for Queue {
    fn enabled(&self, metadata: &Metadata) -> bool {
        self.shared.logger.enabled(metadata)
    }

    fn log(&self, record: &Record) {
        if self.shared.logger.matches(record) {
            let (target, text) = (record.target().to_owned(), record.args().to_string());
            self.offer(Message::Line(Line { level: record.level(), target, text }));
        }
    }

    fn flush(&self) {}
}

impl Shared {
    fn write_out(&self, messages: &Receiver<Message>) {
        let mut repeats = Repeats::default();
        let mut next_summary = Instant::now() + BETWEEN_SUMMARIES;
        loop {
            if let Ok(message) = messages.recv_deadline(next_summary) {
                self.waiting.fetch_sub(message.bytes(), Relaxed);
                match message {
                    Message::Line(line) if repeats.folds(&line) => {}
                    Message::Line(line) => self.write(&line),
                    Message::Plain(text) => {
                        self.summarize(&mut repeats);
                        writeln!(io::stderr(), "{text}").ok();
                    }
                    Message::Flush(done) => {
                        self.summarize(&mut repeats);
                        done.send(()).ok();
                    }
                }
            }
            if Instant::now() >= next_summary {
                self.summarize(&mut repeats);
                next_summary = Instant::now() + BETWEEN_SUMMARIES;
            } else if messages.is_empty() {
                self.admit_drops();
            }
        }
    }

    fn summarize(&self, repeats: &mut Repeats) {
        repeats.summaries().iter().for_each(|line| self.write(line));
        self.admit_drops();
    }

    fn admit_drops(&self) {
        if let count @ 1.. = self.dropped.swap(0, Relaxed) {
            let text = format!("{count} lines of the log were dropped: standard error was not read in time");
            self.write(&Line { level: Level::Error, target: module_path!().to_owned(), text });
        }
    }

    fn write(&self, Line { level, target, text }: &Line) {
        self.logger.log(&Record::builder().level(*level).target(target).args(format_args!("{text}")).build());
    }
}
