//! Turns requests to stop the process into events.

use std::io;

use super::{Deliver, Event};

/// The handlers are in place on return, so no signal after "ready" can kill the driver.
pub fn watch(deliver: &Deliver) -> io::Result<()> {
    #[cfg(unix)]
    let sources = {
        use tokio::signal::unix::{SignalKind, signal};
        [SignalKind::terminate(), SignalKind::interrupt()].map(signal)
    };
    #[cfg(windows)]
    let sources = [tokio::signal::windows::ctrl_c()];

    for source in sources {
        let mut source = source?;
        let deliver = deliver.clone();
        tokio::spawn(async move {
            while source.recv().await.is_some() {
                deliver(Event::Signal);
            }
        });
    }
    Ok(())
}
