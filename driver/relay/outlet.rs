//! The writing end of a pipe to the other process, for a thread that must not wait.

use std::fs::File;
use std::io::{self, Write};
#[cfg(unix)]
use std::os::fd::{AsFd as Pipe, AsRawFd};
#[cfg(windows)]
use std::os::windows::io::AsHandle as Pipe;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::JoinHandle;

use crossbeam_channel::Sender;
use serde::Serialize;

use super::protocol;
use crate::threads;

/// Waking a thread costs more than a write, so its own gets only what the pipe has no room for.
pub struct Outlet {
    frame: Vec<u8>,
    shared: Arc<Shared>,
    overflow: Sender<Vec<u8>>,
    thread: JoinHandle<()>,
}

struct Shared {
    pipe: File,
    /// How many writes the thread has yet to finish.
    unwritten: AtomicUsize,
}

impl Outlet {
    /// Nothing else may write to the pipe from now on.
    pub fn open(pipe: &impl Pipe) -> io::Result<Outlet> {
        #[cfg(unix)]
        let pipe = File::from(pipe.as_fd().try_clone_to_owned()?);
        #[cfg(windows)]
        let pipe = File::from(pipe.as_handle().try_clone_to_owned()?);
        // SAFETY: the descriptor is open. If the size is refused, the thread only has more to do.
        #[cfg(target_os = "linux")]
        unsafe {
            libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 1 << 20)
        };
        let shared = Arc::new(Shared { pipe, unwritten: 0.into() });
        shared.set_waiting(false);
        let ((overflow, queue), writer) = (crossbeam_channel::unbounded::<Vec<u8>>(), shared.clone());
        let thread =
            threads::start("relay", move || queue.iter().for_each(|bytes| writer.write_out(&bytes)))?;
        Ok(Outlet { frame: Vec::new(), shared, overflow, thread })
    }

    /// Never blocks. A broken pipe is for the reader of the other one to notice.
    pub fn send(&mut self, message: &impl Serialize) {
        protocol::fill(&mut self.frame, message);
        let may_write = cfg!(unix) && self.shared.unwritten.load(SeqCst) == 0;
        let written = if may_write { (&self.shared.pipe).write(&self.frame).unwrap_or(0) } else { 0 };
        if written < self.frame.len() {
            self.shared.unwritten.fetch_add(1, SeqCst);
            self.frame.drain(..written);
            self.overflow.send(std::mem::take(&mut self.frame)).ok();
        }
    }

    /// Waits until all is written.
    pub fn finish(self) {
        drop(self.overflow);
        self.thread.join().ok();
    }
}

impl Shared {
    fn write_out(&self, bytes: &[u8]) {
        self.set_waiting(true);
        (&self.pipe).write_all(bytes).ok();
        self.set_waiting(false);
        self.unwritten.fetch_sub(1, SeqCst);
    }

    #[cfg_attr(windows, expect(unused_variables))]
    fn set_waiting(&self, waits: bool) {
        // SAFETY: the descriptor is open.
        #[cfg(unix)]
        unsafe {
            libc::fcntl(self.pipe.as_raw_fd(), libc::F_SETFL, if waits { 0 } else { libc::O_NONBLOCK })
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_arrive_whole_and_in_order_though_the_pipe_fills() {
        let (mut reader, writer) = io::pipe().unwrap();
        let mut outlet = Outlet::open(&writer).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..20 {
            let message = |number| format!("{number}").repeat(1 << random.usize(..21));
            let messages: Vec<String> = (0..6).map(message).collect();
            messages.iter().for_each(|message| outlet.send(message));
            for sent in messages {
                assert!(protocol::read::<String>(&mut reader).unwrap() == sent);
            }
        }
        outlet.finish();
    }
}
