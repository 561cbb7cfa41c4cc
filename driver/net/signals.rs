//! Turns requests to stop the process into events.

use std::io;
use std::sync::Arc;

use super::Event;
use crate::threads;

/// For a process that has no network.
pub fn watch_signals(deliver: impl Fn(Event) + Send + Sync + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let context = runtime.enter();
    watch(deliver)?;
    drop(context);
    let listen = move || runtime.block_on(threads::task(std::future::pending()));
    threads::start("signals", listen).map(drop)
}

/// The handlers are in place on return, so no signal after "ready" can kill the driver.
pub fn watch(deliver: impl Fn(Event) + Send + Sync + 'static) -> io::Result<()> {
    let deliver: Arc<dyn Fn(Event) + Send + Sync> = Arc::new(deliver);
    #[cfg(unix)]
    let sources = {
        use tokio::signal::unix::{SignalKind, signal};
        let hang_up = (!is_ignored(libc::SIGHUP)).then(SignalKind::hangup);
        [SignalKind::terminate(), SignalKind::interrupt()].into_iter().chain(hang_up).map(signal)
    };
    #[cfg(windows)]
    let sources = [tokio::signal::windows::ctrl_c()];

    for source in sources {
        let mut source = source?;
        let deliver = deliver.clone();
        tokio::spawn(threads::task(async move {
            while source.recv().await.is_some() {
                deliver(Event::Signal);
            }
        }));
    }
    Ok(())
}

/// `nohup` starts a program with the signal ignored.
#[cfg(unix)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &raw mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}
