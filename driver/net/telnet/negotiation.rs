//! The state of one option on one side, by the rules of RFC 1143, which cannot loop.
//!
//! Each step returns what to send: `true` for WILL or DO, `false` for WONT or DONT.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Negotiation {
    Settled { on: bool },
    Asked { on: bool },
}

use Negotiation::{Asked, Settled};

impl Negotiation {
    pub const OFF: Negotiation = Settled { on: false };

    pub fn is_on(self) -> bool {
        self == Settled { on: true }
    }

    /// Does nothing while an answer is awaited.
    pub fn request(&mut self, wanted: bool) -> Option<bool> {
        if *self != (Settled { on: !wanted }) {
            return None;
        }
        *self = Asked { on: wanted };
        Some(wanted)
    }

    /// `welcome`: whether the client may turn the option on unasked.
    pub fn receive(&mut self, offered: bool, welcome: bool) -> Option<bool> {
        let (on, reply) = match *self {
            Settled { on } if on == offered => return None,
            Settled { .. } => (offered && welcome, Some(offered && welcome)),
            Asked { on } => (offered && on, None),
        };
        *self = Settled { on };
        reply
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::text::seeded_cases())]

        #[test]
        fn two_sides_fall_silent_and_agree(
            steps in prop::collection::vec((0..2usize, any::<Option<bool>>()), 0..30),
            welcome: [bool; 2],
        ) {
            let mut sides = [Negotiation::OFF; 2];
            let mut inboxes = [VecDeque::new(), VecDeque::new()];
            let settling = (0..40).map(|turn| (turn % 2, None));
            for (side, request) in steps.into_iter().chain(settling) {
                let sent = match request {
                    Some(wanted) => sides[side].request(wanted),
                    None => inboxes[side]
                        .pop_front()
                        .and_then(|offered| sides[side].receive(offered, welcome[side])),
                };
                inboxes[1 - side].extend(sent);
            }
            prop_assert!(inboxes.iter().all(VecDeque::is_empty));
            prop_assert_eq!(sides[0], sides[1]);
        }
    }
}
