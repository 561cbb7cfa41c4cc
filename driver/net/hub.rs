//! Starts a task for each connection and routes the game's output to it.

use std::time::Duration;

use rustc_hash::FxHashMap;
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use super::inbox::Inbox;
use super::{Batch, Deliver, LinkId, link, listener};
use crate::settings::Limits;

const FINISH_TIME: Duration = Duration::from_secs(2);
const WAITING_ARRIVALS: usize = 64;

/// Runs until the game drops its end of `batches`.
pub async fn run(
    listener: TcpListener,
    mut batches: mpsc::UnboundedReceiver<Batch>,
    limits: Limits,
    deliver: Deliver,
) {
    let (arrived, mut arrivals) = mpsc::channel(WAITING_ARRIVALS);
    let accepting = tokio::spawn(listener::accept(listener, arrived));
    let mut links: FxHashMap<LinkId, mpsc::UnboundedSender<_>> = FxHashMap::default();
    let mut tasks = JoinSet::new();
    let mut last_id = 0;
    loop {
        tokio::select! {
            batch = batches.recv() => {
                let Some(batch) = batch else { break };
                // No link runs during this loop, so each finds its whole share when it wakes.
                for (id, output) in batch {
                    if links.get(&id).is_some_and(|link| link.send(output).is_err()) {
                        links.remove(&id);
                    }
                }
            }
            Some((stream, address)) = arrivals.recv() => {
                last_id += 1;
                let id = last_id;
                let (sender, outputs) = mpsc::unbounded_channel();
                links.insert(id, sender);
                let inbox = Inbox::open(id, address, deliver.clone());
                let serving = link::serve(stream, inbox, outputs, limits.clone());
                tasks.spawn(async move {
                    serving.await;
                    id
                });
            }
            Some(ended) = tasks.join_next() => match ended {
                Ok(id) => drop(links.remove(&id)),
                Err(error) => log::error!("a link failed: {error}"),
            },
        }
    }
    accepting.abort();
    drop(links);
    let flushing = async { while tasks.join_next().await.is_some() {} };
    if tokio::time::timeout(FINISH_TIME, flushing).await.is_err() {
        tasks.shutdown().await;
    }
}
