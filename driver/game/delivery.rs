//! Handing on a turn's output, and holding back what acknowledges a commit until it is on disk.

use std::collections::VecDeque;
use std::mem::take;

use super::Game;
use crate::net::{Health, LinkId, Output};
use crate::script::Name;
use crate::store::{Commit, Report, Write};

const SAVE_FAILED: Name = Name::of("save_failed");

#[derive(Default)]
pub(super) struct Delivery {
    last_sent: u64,
    last_landed: u64,
    /// In order of commit.
    held: VecDeque<Held>,
    is_failing: bool,
}

struct Held {
    commit: u64,
    output: Vec<(LinkId, Output)>,
    /// The links that have yet to be told, should the commit fail.
    untold: Vec<LinkId>,
}

impl Game {
    pub(super) fn send_commit(&mut self, writes: Vec<Write>) -> u64 {
        self.delivery.last_sent += 1;
        self.outbox.commits.push(Commit { number: self.delivery.last_sent, writes });
        self.delivery.last_sent
    }

    pub(super) fn is_all_on_disk(&self) -> bool {
        self.delivery.last_landed == self.delivery.last_sent
    }

    pub(super) fn health(&self) -> Health {
        if self.is_ending() {
            Health::Stopping
        } else if self.delivery.is_failing {
            Health::CannotSave
        } else {
            Health::Well
        }
    }

    pub(super) fn deliver(&mut self, commit: Option<u64>) {
        let mut awaiting = take(&mut self.turn.awaiting);
        if let Some(commit) = commit.filter(|_| !awaiting.is_empty()) {
            awaiting.sort_unstable();
            awaiting.dedup();
            let output =
                self.turn.output.extract_if(.., |(link, _)| awaiting.binary_search(link).is_ok()).collect();
            self.delivery.held.push_back(Held { commit, output, untold: awaiting });
        }
        self.outbox.output.append(&mut self.turn.output);
    }

    /// Nothing was sent to the disk, so acknowledgements wait for the next commit.
    pub(super) fn deliver_after_failed_cut(&mut self) {
        let next = self.delivery.last_sent + 1;
        self.deliver(Some(next));
        self.admit_failure(next);
        self.deliver(None);
    }

    pub(super) fn take_store_report(&mut self, report: Report) {
        match report {
            Report::Landed(number) => {
                self.delivery.last_landed = number;
                if take(&mut self.delivery.is_failing) {
                    self.outbox
                        .log
                        .push((log::Level::Info, "the store works again, and nothing was lost".to_owned()));
                }
                while let Some(held) = self.delivery.held.pop_front_if(|held| held.commit <= number) {
                    self.outbox.output.extend(held.output);
                }
            }
            Report::Failed(number, cause) => {
                if !std::mem::replace(&mut self.delivery.is_failing, true) {
                    self.outbox.log.push((
                        log::Level::Error,
                        format!("cannot write the store, and will keep trying: {cause}"),
                    ));
                }
                self.admit_failure(number);
            }
        }
    }

    /// Tells those who wait, and lets them play on. Their acknowledgements stay held.
    fn admit_failure(&mut self, number: u64) {
        let (mut links, mut prompts) = (Vec::new(), Vec::new());
        for held in
            self.delivery.held.iter_mut().filter(|held| held.commit <= number && !held.untold.is_empty())
        {
            links.append(&mut held.untold);
            prompts.extend(
                held.output
                    .extract_if(.., |(_, output)| matches!(output, Output::Prompt { .. } | Output::Taken)),
            );
        }
        for link in links {
            self.send_masters_words(link, SAVE_FAILED, [], "The save failed. It will be tried again.\n");
        }
        self.turn.output.extend(prompts);
    }
}
