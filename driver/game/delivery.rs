//! Handing on a turn's output, and holding back what acknowledges a commit or an edit until it is on disk.

use std::collections::BTreeSet;
use std::mem::take;

use log::Level;

use super::Game;
use crate::control::Caller;
use crate::files::{self, Fate};
use crate::net::{Health, LinkId, Output};
use crate::script::hooks;
use crate::store::{Commit, Report, Write};

#[derive(Default)]
pub(super) struct Delivery {
    last_sent: u64,
    last_landed: u64,
    /// It acknowledges nothing, but lets the driver stop.
    last_set_aside: u64,
    /// The tickets of the edits that are not yet on disk, and of those among them that have failed.
    unsynced: BTreeSet<u64>,
    delayed: BTreeSet<u64>,
    /// In order of turn.
    held: Vec<Held>,
    /// Each caller from the shell, with the commit that makes its answer true.
    callers: Vec<(u64, Caller, String)>,
    is_failing: bool,
}

struct Held {
    commit: Option<u64>,
    edits: Option<u64>,
    output: Vec<(LinkId, Output)>,
    links: Vec<LinkId>,
    /// Whether the links have heard that the disk has failed.
    is_told: bool,
}

impl Game {
    pub(super) fn send_commit(&mut self, writes: Vec<Write>) -> u64 {
        self.delivery.last_sent += 1;
        self.outbox.commits.push(Commit { number: self.delivery.last_sent, writes });
        self.delivery.last_sent
    }

    pub(super) fn answer_once_stored(&mut self, caller: Caller, text: String) {
        self.turn.commits = true;
        self.delivery.callers.push((self.delivery.last_sent + 1, caller, text));
    }

    /// Answers those whose commit has landed, or with a cause those whose commit has not.
    fn answer_callers(&mut self, up_to: u64, cause: Option<&str>) {
        for (_, caller, text) in self.delivery.callers.extract_if(.., |(commit, ..)| *commit <= up_to) {
            caller.answer(cause.map_or(Ok(text), |cause| {
                Err(format!(
                    "that is done in the running game, but not yet saved; the game will keep trying: {cause}"
                ))
            }));
        }
    }

    pub(super) fn is_all_on_disk(&self) -> bool {
        let Delivery { last_sent, last_landed, last_set_aside, unsynced, .. } = &self.delivery;
        last_landed.max(last_set_aside) == last_sent && unsynced.is_empty()
    }

    pub(super) fn health(&self) -> Health {
        if self.is_ending() && !self.is_handing_over() {
            Health::Stopping
        } else if self.delivery.is_failing || !self.delivery.delayed.is_empty() {
            Health::CannotSave
        } else {
            Health::Well
        }
    }

    pub(super) fn deliver(&mut self, commit: Option<u64>) {
        self.overhear();
        let (batches, edits) = self.host.files.take_edits();
        self.outbox.edits.extend(batches);
        self.delivery.unsynced.extend(edits);
        let mut links = take(&mut self.turn.awaiting);
        let commit = commit.filter(|_| !links.is_empty());
        links.retain(|_| commit.is_some());
        let editors = self.services.editors.take();
        if edits.is_some() {
            links.extend(editors.into_iter().chain(self.turn.typing));
        }
        if !links.is_empty() {
            links.sort_unstable();
            links.dedup();
            let output =
                self.turn.output.extract_if(.., |(link, _)| links.binary_search(link).is_ok()).collect();
            self.delivery.held.push(Held { commit, edits, output, links, is_told: false });
        }
        self.outbox.output.append(&mut self.turn.output);
    }

    /// Nothing was sent to the disk, so acknowledgements wait for the next commit.
    pub(super) fn deliver_after_failed_cut(&mut self) {
        let next = self.delivery.last_sent + 1;
        self.deliver(Some(next));
        self.answer_callers(next, Some("see the log"));
        self.admit_failure(|held| held.commit.is_some());
        self.deliver(None);
    }

    pub(super) fn take_store_report(&mut self, report: Report) {
        match report {
            Report::Landed(number) => {
                self.delivery.last_landed = number;
                self.answer_callers(number, None);
                if take(&mut self.delivery.is_failing) {
                    self.outbox
                        .log
                        .push((Level::Info, "the store works again, and nothing was lost".to_owned()));
                }
                self.release_held();
            }
            Report::Failed(number, cause) => {
                self.answer_callers(number, Some(&cause));
                if !std::mem::replace(&mut self.delivery.is_failing, true) {
                    let text = format!("cannot write the store, and will keep trying: {cause}");
                    self.outbox.log.push((Level::Error, text));
                }
                let landed = self.delivery.last_landed;
                self.admit_failure(|held| {
                    held.commit.is_some_and(|commit| landed < commit && commit <= number)
                });
            }
            Report::SetAside(number) => self.delivery.last_set_aside = number,
            Report::Lost(cause) => {
                self.outbox
                    .log
                    .push((Level::Error, format!("{cause}, and will be written again from memory")));
                self.send_commit(vec![Write::Everything(self.contents().into())]);
            }
        }
    }

    pub(super) fn take_files_report(&mut self, files::Report { tickets, fate }: files::Report) {
        let tickets = BTreeSet::from_iter(tickets);
        let is_concerned = |held: &Held| held.edits.is_some_and(|ticket| tickets.contains(&ticket));
        let was_failing = !self.delivery.delayed.is_empty();
        if let Fate::Delayed(cause) = fate {
            if !was_failing {
                self.outbox
                    .log
                    .push((Level::Error, format!("cannot write a file, and will keep trying: {cause}")));
            }
            self.delivery.delayed.extend(&tickets);
            return self.admit_failure(is_concerned);
        }
        let mut scripts = BTreeSet::new();
        for ticket in &tickets {
            self.delivery.unsynced.remove(ticket);
            self.delivery.delayed.remove(ticket);
            scripts.extend(self.host.files.release(*ticket));
        }
        if let Fate::Refused(cause) = fate {
            let text = format!("a change to a file is lost, since the disk refuses it: {cause}");
            self.record_fault(&text.clone().into(), None);
            self.outbox.log.push((Level::Error, text));
            self.withdraw(
                is_concerned,
                &format!("That was not saved, and will not be tried again: {cause}\n"),
            );
            self.files_changed(scripts.into_iter().collect(), None);
        } else if was_failing && self.delivery.delayed.is_empty() {
            self.outbox.log.push((Level::Info, "the files that waited for the disk are written".to_owned()));
        }
        self.release_held();
    }

    fn release_held(&mut self) {
        let Delivery { last_landed, unsynced, held, .. } = &mut self.delivery;
        let is_on_disk = |held: &mut Held| {
            held.commit.is_none_or(|commit| commit <= *last_landed)
                && held.edits.is_none_or(|ticket| !unsynced.contains(&ticket))
        };
        self.outbox.output.extend(held.extract_if(.., is_on_disk).flat_map(|held| held.output));
    }

    /// Tells those who wait, and lets them play on. Their acknowledgements stay held.
    fn admit_failure(&mut self, is_concerned: impl Fn(&Held) -> bool) {
        let (mut links, mut prompts) = (Vec::new(), Vec::new());
        for held in self.delivery.held.iter_mut().filter(|held| !held.is_told && is_concerned(held)) {
            held.is_told = true;
            links.extend(&held.links);
            prompts.extend(
                held.output
                    .extract_if(.., |(_, output)| matches!(output, Output::Prompt { .. } | Output::Taken)),
            );
        }
        for link in links {
            self.send_masters_words(
                link,
                hooks::SAVE_FAILED,
                [],
                "The save failed. It will be tried again.\n",
            );
        }
        self.turn.output.extend(prompts);
    }

    /// Puts `words` in the place of acknowledgements that will never be true.
    fn withdraw(&mut self, is_concerned: impl Fn(&Held) -> bool, words: &str) {
        for held in self.delivery.held.iter_mut().filter(|held| is_concerned(held)) {
            held.output.retain(|(_, output)| !matches!(output, Output::Text(_) | Output::Gmcp(_)));
            held.output.splice(..0, held.links.iter().map(|link| (*link, Output::Text(words.to_owned()))));
        }
    }
}
