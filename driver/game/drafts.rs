//! Wizards' drafts wait here for the adviser, which takes one at a time.

use std::collections::VecDeque;

use rhai::Dynamic;
use serde_json::json;

use super::Game;
use super::adviser::{Advice, Consultation};
use crate::access::Rank;
use crate::efuns::from_json;
use crate::script::{Actor, MASTER};
use crate::store::{Account, Contents};
use crate::world::{Draft, Obj};

/// Each holds up to a file's worth of text.
const MOST_WAITING: usize = 32;

#[derive(Default)]
pub(super) struct Drafts {
    waiting: VecDeque<(Draft, Asker)>,
    served: Option<Asker>,
    /// How often scripts have changed.
    pub changes: u64,
}

struct Asker {
    wizard: Obj,
    handler: Dynamic,
}

impl Game {
    pub(super) fn take_draft(&mut self, draft: Draft, wizard: Obj, handler: Dynamic) {
        let (asker, waiting) = (Asker { wizard, handler }, &mut self.drafts.waiting);
        let is_older = |(old, _): &(Draft, _)| old.wizard == draft.wizard && old.inquiry == draft.inquiry;
        if let Some(older) = waiting.iter().position(is_older) {
            let (_, asker) = std::mem::replace(&mut waiting[older], (draft, asker));
            self.answer_asker(
                asker,
                json!({ "refusal": "A newer draft has taken its place.", "superseded": true }),
            );
        } else if waiting.len() >= MOST_WAITING {
            self.answer_asker(asker, json!({ "refusal": "Too many drafts are waiting to be checked." }));
        } else {
            waiting.push_back((draft, asker));
            self.consult();
        }
    }

    pub(super) fn take_advice(&mut self, advice: Advice) {
        let answer = advice.map_or_else(|why| json!({ "refusal": why }), |value| json!({ "value": value }));
        if let Some(asker) = self.drafts.served.take() {
            self.answer_asker(asker, answer);
        }
        self.consult();
    }

    fn answer_asker(&mut self, Asker { wizard, handler }: Asker, answer: serde_json::Value) {
        if wizard.is_alive() && !self.is_ending() {
            let answer = from_json(&answer.to_string()).unwrap_or_default();
            self.run(Actor::player(&wizard), |host| host.calls.call_handler(&handler, &mut [answer]));
        }
    }

    fn consult(&mut self) {
        let Drafts { waiting, served: served @ None, changes } = &mut self.drafts else { return };
        let Some((draft, asker)) = waiting.pop_front() else { return };
        *served = Some(asker);
        let (changes, files) = (*changes, self.host.files.scratch_copy());
        let (settings, stored) = (self.settings().clone(), self.grounds_of_rights());
        self.outbox.consultation = Some(Box::new(Consultation { draft, settings, files, stored, changes }));
    }

    /// As much of the store as tells who may do what: the wizards' ranks, and what the master has saved.
    fn grounds_of_rights(&self) -> Contents {
        let accounts = self.services.accounts.borrow();
        let wizards = accounts.iter().filter(|(_, account)| account.rank > Rank::Mortal.number());
        let ranks = wizards.map(|(name, it)| (name.clone(), Account { password_hash: String::new(), ..*it }));
        let saved = self.recovery().vault.save_file(MASTER).map(|saved| (MASTER.to_owned(), saved));
        Contents { accounts: ranks.collect(), save_files: saved.into_iter().collect(), ..Contents::default() }
    }
}
