//! What a task asks of the outside. Effects wait for the task's end, and an undo drops them.

use std::time::Duration;

use rhai::{Dynamic, ImmutableString};

use super::draft::Draft;
use super::{Obj, World};
use crate::net::{LinkId, Output, http};

pub enum Effect {
    Text(LinkId, ImmutableString),
    /// Anything else for the client.
    Output(LinkId, Output),
    /// With `None` it is the usual one.
    Prompt(LinkId, Option<ImmutableString>),
    /// Call the handler as if it were the link's next line.
    Sequel(LinkId, Dynamic),
    Close(LinkId),
    /// One for the world outside, with its ticket.
    Request(u64, Box<http::Request>),
    /// Have it examined, and then tell the handler.
    Draft {
        draft: Box<Draft>,
        asker: Obj,
        handler: Dynamic,
    },
    /// Take a consistent cut and store it.
    Commit,
    /// Cover the player's things, if recover is possible there, and commit.
    Save(Obj),
    Quit(Obj),
    /// Things that were set aside now wait for this player, who is in the game.
    Reclaimed(Obj),
    /// A character has a new name, or with `None` has been deleted.
    Rekeyed {
        old: ImmutableString,
        new: Option<ImmutableString>,
    },
    /// The thing may crumble as soon as resources are low.
    Broken(Obj),
    /// Check a password, or set one, and then tell the handler.
    Password {
        link: LinkId,
        name: ImmutableString,
        password: ImmutableString,
        purpose: Purpose,
        handler: Dynamic,
    },
    /// Put the link's proven character into the game, in a clone of `body`.
    Enter {
        link: LinkId,
        body: String,
    },
    Update {
        path: String,
        afresh: bool,
        wizard: Option<Obj>,
    },
    /// A script was written, moved or removed. The path has no suffix.
    Edited {
        script: String,
        /// The wizard whose command did it.
        author: Option<Obj>,
    },
    Armageddon {
        notice: Duration,
        reason: ImmutableString,
    },
    Reboot {
        notice: Duration,
        reason: ImmutableString,
        /// The character who is to hear of a refusal.
        asker: Option<ImmutableString>,
    },
    AbortArmageddon,
    BackUp {
        /// Who is to hear how it went.
        asker: Option<Obj>,
    },
}

#[derive(Clone)]
pub enum Purpose {
    Check,
    Create,
    /// Check it, and then replace it with this one.
    Change(ImmutableString),
}

impl World {
    pub fn emit(&self, effect: Effect) {
        self.effects.borrow_mut().push(effect);
    }

    /// Does the work, and takes back the text that it sent.
    pub fn quietly<T>(&self, work: impl FnOnce() -> T) -> T {
        let before = self.effects.borrow().len();
        let outcome = work();
        let effects = &mut *self.effects.borrow_mut();
        let later = effects.split_off(before.min(effects.len()));
        effects.extend(later.into_iter().filter(|effect| !matches!(effect, Effect::Text(..))));
        outcome
    }

    /// Does the work, and gives the text that it sent to that link in place of sending it.
    pub fn diverting<T>(&self, link: LinkId, work: impl FnOnce() -> T) -> (T, String) {
        let before = self.effects.borrow().len();
        let (outcome, mut diverted) = (work(), String::new());
        let effects = &mut *self.effects.borrow_mut();
        for effect in effects.split_off(before.min(effects.len())) {
            match effect {
                Effect::Text(to, text) if to == link => diverted.push_str(&text),
                other => effects.push(other),
            }
        }
        (outcome, diverted)
    }

    /// How many texts are waiting to go to that link.
    pub fn count_texts(&self, link: LinkId) -> usize {
        self.effects
            .borrow()
            .iter()
            .filter(|effect| matches!(effect, Effect::Text(to, _) if *to == link))
            .count()
    }

    pub fn take_effects(&self) -> Vec<Effect> {
        self.effects.take()
    }
}
