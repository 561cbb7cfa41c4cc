//! Work that a typed line leaves for later, as "3 north" does. Each piece is a turn of its own, and counts as a line.
//!
//! The link is not told that its line was taken until the last piece is done, so what was typed next waits.

use std::collections::BTreeSet;
use std::time::Duration;

use rhai::Dynamic;
use rustc_hash::FxHashMap;

use super::Game;
use crate::net::{LinkId, Output};
use crate::settings::{Allowance, Rate};

const MOST_FOR_ONE_LINE: usize = 200;

#[derive(Default)]
pub(super) struct Sequels {
    /// Those whose line has yet to be answered, as when it waits for the disk.
    asked: FxHashMap<LinkId, Dynamic>,
    ready: FxHashMap<LinkId, Dynamic>,
    by_due: BTreeSet<(Duration, LinkId)>,
    /// Only of links that have had a sequel.
    tallies: FxHashMap<LinkId, Tally>,
}

#[derive(Default)]
struct Tally {
    allowance: Allowance,
    since_line: usize,
}

impl Sequels {
    pub fn next_due(&self) -> Option<Duration> {
        self.by_due.first().map(|(due, _)| *due)
    }

    /// The network has let the line through, but it leaves that much less for sequels.
    pub fn note_line(&mut self, link: LinkId, rate: Rate, now: Duration) {
        if let Some(tally) = self.tallies.get_mut(&link) {
            tally.allowance.overdraw(rate, now);
            tally.since_line = 0;
        }
    }

    pub fn forget(&mut self, link: LinkId) {
        self.asked.remove(&link);
        self.ready.remove(&link);
        self.tallies.remove(&link);
    }
}

impl Game {
    pub(super) fn ask_for_sequel(&mut self, link: LinkId, handler: Dynamic) {
        if self.turn.answering == Some(link)
            && self.sequels.tallies.entry(link).or_default().since_line < MOST_FOR_ONE_LINE
        {
            self.sequels.asked.insert(link, handler);
        }
    }

    /// Whether the link's line goes on. A question ends it, since only the player may answer that.
    pub(super) fn keeps_sequel(&mut self, link: LinkId) -> bool {
        if !self.sequels.asked.contains_key(&link) {
            return false;
        }
        let goes_on = self.takes_commands(link);
        if !goes_on {
            self.sequels.asked.remove(&link);
        }
        goes_on
    }

    /// Has each sequel take the place of the `Taken` that would have let the link's next line come.
    pub(super) fn release_sequels(&mut self) {
        let Sequels { asked, ready, by_due, .. } = &mut self.sequels;
        if asked.is_empty() {
            return;
        }
        let now = self.world.now.get().steady;
        self.outbox.output.retain(|(link, output)| {
            let Some(handler) = matches!(output, Output::Taken).then(|| asked.remove(link)).flatten() else {
                return true;
            };
            ready.insert(*link, handler);
            by_due.insert((now, *link));
            false
        });
    }

    pub(super) fn run_next_sequel(&mut self) {
        let Some((_, link)) = self.sequels.by_due.pop_first() else { return };
        let (rate, now) = (self.settings().limits.commands, self.world.now.get().steady);
        let Some(tally) = self.sequels.tallies.get_mut(&link) else { return };
        if let Err(wait) = tally.allowance.spend(rate, now) {
            self.sequels.by_due.insert((now + wait, link));
            return;
        }
        tally.since_line += 1;
        let Some(handler) = self.sequels.ready.remove(&link) else { return };
        (self.turn.answering, self.turn.typing) = (Some(link), Some(link));
        if let Some(object) =
            self.world.link(link).filter(|_| self.takes_commands(link)).map(|link| link.object)
        {
            self.converse(&object, |host| host.calls.call_handler(&handler, &mut []).map(drop));
        }
    }

    /// None will be run, and the links may go on.
    pub(super) fn abandon_sequels(&mut self) {
        let ready = std::mem::take(&mut self.sequels).ready;
        self.turn.output.extend(ready.into_keys().map(|link| (link, Output::Taken)));
    }

    fn takes_commands(&self, link: LinkId) -> bool {
        self.world.link(link).is_some_and(|link| link.input_to.is_none())
    }
}
