//! A stopped game answers the shell as a running one would, with no network and no boot.

use std::error::Error;

use super::{BootError, Clock, Game, random_seed};
use crate::control::{Caller, Request};
use crate::files::Files;
use crate::recover::Vault;
use crate::settings::Settings;
use crate::store::{Contents, Report, Store};

/// Without the store, the answer is all that comes of it.
pub fn answer_while_stopped(
    settings: Settings,
    files: Files,
    (store, stored): (Option<Store>, Contents),
    request: Request,
) -> Result<String, Box<dyn Error + Send + Sync>> {
    let files = if store.is_some() { files.editing_the_disk() } else { files };
    let file_writer = files.spawn_writer(|_| {})?;
    let mut game = Game::at_rest(settings, files, stored)?;
    let (caller, mut answer) = Caller::new();
    // Not `handle`, which would let deadlines pass by settings that the game may not run with.
    game.take_request(request, caller);
    let refusal = answer.try_recv();
    if let (Some(store), Err(_)) = (store, &refusal) {
        game.unload_places();
        game.end_turn();
        let (sender, reports) = crossbeam_channel::unbounded();
        let writer = store.spawn(move |report| drop(sender.send(report)));
        game.outbox.commits.drain(..).for_each(|commit| writer.send(commit));
        writer.finish();
        game.outbox
            .log
            .drain(..)
            .for_each(|(level, text)| log::log!(level, "{}", crate::text::printable(&text)));
        let edits = std::mem::take(&mut game.outbox.edits);
        match reports.iter().last() {
            Some(report @ Report::Landed(_)) => game.take_store_report(report),
            Some(Report::Failed(_, cause)) => {
                return Err(format!("the store could not be written: {cause}").into());
            }
            _ => return Err("the store could not be written".into()),
        }
        edits.into_iter().for_each(|batch| file_writer.send(batch));
    }
    file_writer.finish();
    Ok(refusal.or_else(|_| answer.try_recv()).or(Err("the store could not be written"))??)
}

impl Game {
    fn at_rest(mut settings: Settings, files: Files, stored: Contents) -> Result<Self, BootError> {
        Vault::adopt_terms(&stored, &mut settings);
        let now = Clock::start().now();
        let open = |stored, settings: &_| Ok(Vault::open_at_rest(stored, settings, now));
        Self::opening(open, settings, files, stored, now, random_seed())
    }
}
