//! What becomes of a turn's text besides being sent: the last of it is kept, and snoopers get a copy.
//!
//! A copy is neither kept nor copied again, so no chain of snoopers shows anyone more than their own snoop does.

use std::mem::take;

use super::Game;
use crate::net::{LinkId, Output};
use crate::text::printable;
use crate::world::Snoop;

const MARK: &str = "% ";

/// The line that began the turn.
#[derive(Default)]
pub(super) enum Typed {
    #[default]
    Nothing,
    /// Noted only while someone snoops.
    Open(LinkId, String),
    /// The answer to it may quote it.
    Hidden(LinkId),
}

impl Game {
    pub(super) fn note_typed(&mut self, link: LinkId, line: &str, is_hidden: bool) {
        if is_hidden {
            self.turn.typed = Typed::Hidden(link);
        } else if !self.world.snoops().is_empty() {
            self.turn.typed = Typed::Open(link, printable(line).into());
        }
    }

    pub(super) fn overhear(&mut self) {
        let typed = take(&mut self.turn.typed);
        {
            let clients = &mut *self.services.clients.borrow_mut();
            for (link, text) in open_text(&self.turn.output, &typed) {
                if let Some(peer) = clients.get_mut(&link) {
                    peer.recent.add(text);
                }
            }
        }
        let snoops = self.world.snoops().into_iter();
        let copies: Vec<_> = snoops.map(|snoop| (snoop.watcher, self.copy_for(snoop, &typed))).collect();
        for (watcher, copy) in copies.into_iter().filter(|(_, copy)| !copy.is_empty()) {
            let output = &mut self.turn.output;
            let is_prompt =
                |(link, it): &(LinkId, Output)| *link == watcher && matches!(it, Output::Prompt { .. });
            let at = output.iter().position(is_prompt).unwrap_or(output.len());
            output.insert(at, (watcher, Output::Text(copy)));
        }
    }

    /// Ends the snoop if it may not go on.
    fn copy_for(&self, Snoop { watcher, watched }: Snoop, typed: &Typed) -> String {
        let is_open = |link| self.world.link(link).is_some();
        let goes_on = self.services.outranks(&self.world, watcher, watched);
        let mut copy = String::new();
        // The last words to a connection that has just closed still count.
        if goes_on || !is_open(watched) {
            if let Typed::Open(link, line) = typed
                && *link == watched
            {
                copy = format!("> {line}\n");
            }
            let shown = open_text(&self.turn.output, typed).filter(|(link, _)| *link == watched);
            copy.extend(shown.map(|(_, text)| text));
        }
        let mut copy: String = copy.lines().flat_map(|line| [MARK, line, "\n"]).collect();
        if !goes_on {
            self.world.end_snoop(watcher);
            copy += "Your snoop has ended.\n";
        }
        if is_open(watcher) { copy } else { String::new() }
    }
}

fn open_text<'a>(output: &'a [(LinkId, Output)], typed: &Typed) -> impl Iterator<Item = (LinkId, &'a str)> {
    output.iter().filter_map(move |(link, output)| match output {
        Output::Text(text) if !matches!(typed, Typed::Hidden(hidden) if hidden == link) => {
            Some((*link, text.as_str()))
        }
        _ => None,
    })
}
