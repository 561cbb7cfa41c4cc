//! A reboot: a trial of the new driver, a countdown, and an armageddon that closes no link.

use std::time::Duration;

use rhai::ImmutableString;

use super::Game;
use super::handover::{Handover, Hushed};
use crate::control::{Answer, Caller};
use crate::net::{self, Health};
use crate::script::hooks;

/// The seconds left at which each player is warned again of what they would lose.
const WARNINGS: [u64; 2] = [60, 10];

/// Who is to hear how a reboot goes.
pub(super) enum Asker {
    Player(ImmutableString),
    Owner(Caller),
    Nobody,
}

#[derive(Default)]
pub(super) struct Reboot {
    stage: Stage,
    last_ticket: u64,
    asker: Option<Asker>,
    pub hushed: Hushed,
    /// How the reboot went that began this game.
    pub outcome: Option<Answer>,
}

#[derive(Default)]
enum Stage {
    #[default]
    None,
    FirstTrial {
        notice: Duration,
        reason: ImmutableString,
    },
    Countdown,
    /// The binary and the scripts may have changed during the countdown.
    LastTrial,
    /// Everyone has been quit.
    Leaving(Handover),
}

impl Game {
    /// Whether the game that has finished is to be followed by another.
    pub fn take_handover(&mut self) -> Option<Handover> {
        match std::mem::take(&mut self.reboot.stage) {
            Stage::Leaving(handover) => Some(handover),
            _ => None,
        }
    }

    pub(super) fn reboot_outcome(&self) -> Answer {
        let outcome =
            self.reboot.outcome.clone().unwrap_or_else(|| Err("the game has not been rebooted".to_owned()));
        serde_json::to_string(&(!self.is_ending()).then_some(outcome)).map_err(|error| error.to_string())
    }

    pub(super) fn is_handing_over(&self) -> bool {
        matches!(self.reboot.stage, Stage::Leaving(_))
    }

    /// Keeps an event for the next game, or gives it back if it is this one's.
    pub(super) fn keep_for_next_game(&mut self, event: super::Event) -> Option<super::Event> {
        match (&mut self.reboot.stage, event) {
            (Stage::Leaving(handover), super::Event::Net(event)) if event != net::Event::Signal => {
                handover.waiting.push(event);
                None
            }
            (_, event) => Some(event),
        }
    }

    pub(super) fn pass_on(&mut self, events: Vec<net::Event>) {
        if let Stage::Leaving(handover) = &mut self.reboot.stage {
            handover.waiting.extend(events);
        }
    }

    pub(super) fn start_reboot(&mut self, notice: Duration, reason: ImmutableString, asker: Asker) {
        let refusal = match self.reboot.stage {
            Stage::None if self.recovery().armageddon.get().is_some() => Some("a shutdown is under way"),
            Stage::None => None,
            _ => Some("one is under way already"),
        };
        if let Some(why) = refusal {
            return self.tell_asker(asker, Err(format!("no reboot: {why}")));
        }
        self.reboot.asker = Some(asker);
        self.start_trial(Stage::FirstTrial { notice, reason });
    }

    fn start_trial(&mut self, stage: Stage) {
        self.enter_stage(stage);
        self.reboot.last_ticket += 1;
        self.outbox.trials.push((self.reboot.last_ticket, self.handover()));
    }

    pub(super) fn finish_trial(&mut self, ticket: u64, verdict: Result<(), String>) {
        if ticket != self.reboot.last_ticket
            || !matches!(self.reboot.stage, Stage::FirstTrial { .. } | Stage::LastTrial)
        {
            return;
        }
        // Everyone would wait, out of the game, until the disk worked again.
        let verdict = verdict.and(match self.health() {
            Health::CannotSave => Err("the game cannot write to its disk".to_owned()),
            _ => Ok(()),
        });
        if let Err(why) = verdict {
            let text = format!("no reboot, and the game goes on: {why}");
            self.record_fault(&text.clone().into(), None);
            self.outbox.log.push((log::Level::Error, text.clone()));
            self.end_reboot(text);
            return self.abort_armageddon();
        }
        let notice = match std::mem::take(&mut self.reboot.stage) {
            Stage::FirstTrial { notice, reason } => {
                self.enter_stage(Stage::Countdown);
                self.outbox
                    .log
                    .push((log::Level::Warn, format!("reboot in {} s. {reason}", notice.as_secs())));
                // A master that knows nothing of reboots announces the end of the world.
                let reason = format!("This is a reboot, and you stay connected. {reason}");
                self.set_countdown(notice, reason.trim_end().into());
                notice
            }
            _ => Duration::ZERO,
        };
        if let Some(Asker::Owner(caller)) =
            self.reboot.asker.take_if(|asker| matches!(asker, Asker::Owner(_)))
        {
            caller.answer(Ok(format!("The new driver boots, and takes over in {} s.", notice.as_secs())));
        }
        if notice.is_zero() {
            self.announce_armageddon(0);
            self.hand_over();
        } else {
            let left = self.count_down();
            self.announce_armageddon(left);
            self.warn_players(left);
        }
    }

    /// Takes a mark of the countdown, and says whether that is a reboot's.
    pub(super) fn advance_reboot(&mut self, left: u64) -> bool {
        if !matches!(self.reboot.stage, Stage::Countdown) {
            return false;
        }
        if left == 0 {
            self.start_trial(Stage::LastTrial);
        } else {
            self.announce_armageddon(left);
            if WARNINGS.contains(&left) {
                self.warn_players(left);
            }
        }
        true
    }

    fn warn_players(&mut self, left: u64) {
        let hook = self.host.edition.key_for_library(hooks::REBOOT_COMING);
        for player in self.world.players() {
            let Some(link) = player.link() else { continue };
            self.tell_player(&player, hook, [left.cast_signed().into()]);
            if self.world.link(link).is_some_and(|link| link.input_to.is_some()) {
                self.turn.send(link, "The reboot will end the editor or question that you are in.\n");
            }
        }
    }

    fn hand_over(&mut self) {
        let handover = self.handover();
        self.abandon_passwords();
        self.abandon_sequels();
        self.enter_stage(Stage::Leaving(handover));
        self.strike();
    }

    /// Forgets a reboot, and says whether there was one. If everyone has left, their links are closed.
    pub(super) fn end_reboot(&mut self, why: String) -> bool {
        let stage = std::mem::take(&mut self.reboot.stage);
        self.enter_stage(Stage::None);
        match &stage {
            Stage::None => return false,
            Stage::Leaving(handover) => {
                for link in handover.links() {
                    self.turn.send(link, "The game is stopping instead. Your things are stored.\n");
                    self.close(link);
                }
            }
            _ => {}
        }
        let asker = self.reboot.asker.take().unwrap_or(Asker::Nobody);
        self.tell_asker(asker, Err(why));
        true
    }

    fn enter_stage(&mut self, stage: Stage) {
        let state = &self.services.reboot;
        state.is_on_trial.set(matches!(stage, Stage::FirstTrial { .. }));
        state.is_coming.set(matches!(stage, Stage::Countdown | Stage::LastTrial | Stage::Leaving(_)));
        self.reboot.stage = stage;
    }

    fn tell_asker(&mut self, asker: Asker, answer: Answer) {
        match asker {
            Asker::Owner(caller) => caller.answer(answer),
            Asker::Player(name) => {
                if let Some(link) = self.world.player(&name).and_then(|player| player.link()) {
                    let (Ok(text) | Err(text)) = answer;
                    self.turn.send(link, &format!("{text}\n"));
                }
            }
            Asker::Nobody => {}
        }
    }
}
