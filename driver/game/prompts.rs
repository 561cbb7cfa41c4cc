//! What a link is shown when the game waits for its next line.

use rhai::ImmutableString;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Game;
use crate::net::{LinkId, Output};

const USUAL: &str = "> ";

/// Those that `set_prompt` has chosen.
#[derive(Default)]
pub(super) struct Prompts {
    own: FxHashMap<LinkId, ImmutableString>,
    /// The links that have yet to be sent their new one.
    changed: FxHashSet<LinkId>,
}

impl Prompts {
    pub fn choose(&mut self, link: LinkId, text: Option<ImmutableString>) {
        if self.own.get(&link) != text.as_ref() {
            self.forget(link);
            self.own.extend(text.map(|text| (link, text)));
            self.changed.insert(link);
        }
    }

    pub fn forget(&mut self, link: LinkId) {
        self.own.remove(&link);
        self.changed.remove(&link);
    }
}

impl Game {
    /// Ends the answer to a line, and lets the next one come.
    pub(super) fn prompt(&mut self, id: LinkId) {
        if !self.keeps_sequel(id) {
            self.send_prompt(id);
        }
        self.turn.output.push((id, Output::Taken));
    }

    pub(super) fn send_prompt(&mut self, id: LinkId) {
        let Some(link) = self.world.link(id) else { return };
        // The page's buttons must not answer a question, and the prompt's words cannot tell it that.
        if link.input_to.is_some() && self.is_page(id) {
            self.tell_page(id, "Core.Question", true.into());
        }
        let prompt = match link.input_to {
            Some(input_to) => Output::Prompt { text: self.take_unfinished_line(id), hidden: input_to.hidden },
            None => {
                self.prompts.changed.remove(&id);
                let text = self.prompts.own.get(&id).map_or(USUAL, |own| own).to_owned();
                Output::Prompt { text, hidden: false }
            }
        };
        self.turn.output.push((id, prompt));
    }

    /// A client draws its prompt again below any text, so a changed one is sent along with the next.
    pub(super) fn refresh_prompts(&mut self) {
        if self.prompts.changed.is_empty() {
            return;
        }
        for index in 0..self.turn.output.len() {
            if let (id, Output::Text(_)) = self.turn.output[index]
                && self.prompts.changed.contains(&id)
                && self.turn.typing != Some(id)
                && self.world.link(id).is_some_and(|link| link.input_to.is_none())
            {
                self.send_prompt(id);
            }
        }
    }

    pub(super) fn take_unfinished_line(&mut self, id: LinkId) -> String {
        let is_shown = |output: &Output| !matches!(output, Output::Gmcp(_) | Output::Display(_));
        match self.turn.output.iter_mut().rfind(|(link, output)| *link == id && is_shown(output)) {
            Some((_, Output::Text(text))) => text.split_off(text.rfind('\n').map_or(0, |at| at + 1)),
            _ => String::new(),
        }
    }
}
