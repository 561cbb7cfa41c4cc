//! Starting threads and tasks. Their work is boxed, since much code is compiled for each type of it.

use std::io;
use std::pin::Pin;
use std::thread::{Builder, JoinHandle};

pub fn start(name: &str, work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    start_with(Builder::new().name(name.into()), Box::new(work))
}

pub fn start_with(builder: Builder, work: Box<dyn FnOnce() + Send>) -> io::Result<JoinHandle<()>> {
    builder.spawn(work)
}

/// Runs `apart` on a thread while `here` runs on this one, and passes on a panic of either.
pub fn side_by_side<A: Send, B>(
    builder: Builder,
    apart: impl FnOnce() -> A + Send,
    here: impl FnOnce() -> B,
) -> (A, B) {
    let (mut first, mut second) = (None, None);
    run_both(builder, Box::new(|| first = Some(apart())), Box::new(|| second = Some(here())));
    first.zip(second).expect("both have run")
}

fn run_both(builder: Builder, apart: Box<dyn FnOnce() + Send + '_>, here: Box<dyn FnOnce() + '_>) {
    std::thread::scope(|scope| {
        let thread = builder.spawn_scoped(scope, apart).expect("the system should allow a thread");
        here();
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    });
}

/// What to spawn on Tokio.
pub fn task(work: impl Future<Output = ()> + Send + 'static) -> Pin<Box<dyn Future<Output = ()> + Send>> {
    Box::pin(work)
}
