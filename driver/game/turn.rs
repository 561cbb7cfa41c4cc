//! A turn: one event's task, the driver's tasks that follow from it, and at most one commit.
//! Nothing from outside comes between them, so the commit is a cut at the end of that task.

use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

use rhai::Dynamic;

use super::Game;
use super::overhearing::Typed;
use super::reboot::Asker;
use crate::net::{LinkId, Output};
use crate::script::{Actor, Fallible, Host, Name, Notice, Report, hooks, text_of};
use crate::world::{Effect, Moment, Obj};

/// Hooks can ask for more work, as a `report_update` that calls `update` does. This ends a circle.
const MOST_FOLLOW_UPS: usize = 10_000;

#[derive(Default)]
pub(super) struct Turn {
    pub output: Vec<(LinkId, Output)>,
    /// The link whose line is being answered. It gets a prompt, and then may send another.
    pub answering: Option<LinkId>,
    /// The link whose line or password began the turn, even if it is not yet answered.
    pub typing: Option<LinkId>,
    pub typed: Typed,
    /// The links whose output is an acknowledgement, and so waits for the disk.
    pub awaiting: Vec<LinkId>,
    pub commits: bool,
    /// Each player to cover, and whether they asked for it.
    pub savers: Vec<(Obj, bool)>,
    pub audits: bool,
    /// The scripts that tasks have written since the last reload of such.
    edited: BTreeSet<String>,
    /// The wizard whose command wrote them.
    author: Option<Obj>,
    follow_ups: VecDeque<Effect>,
}

enum Cut {
    Sent(u64),
    /// The writes so far wait for the next commit.
    Failed,
}

impl Turn {
    pub fn send(&mut self, link: LinkId, text: &str) {
        match self.output.last_mut() {
            Some((last, Output::Text(earlier))) if *last == link => earlier.push_str(text),
            _ => self.output.push((link, Output::Text(text.to_owned()))),
        }
    }
}

impl Game {
    pub(super) fn begin_turn(&mut self, now: Moment) {
        self.tell_time(now);
        // Those whom a reboot carries over are not away, however long the disk takes.
        if !self.is_handing_over() && self.recovery().vault.next_expiry().is_some_and(|left| left <= 0) {
            self.world.free_saved_resources(self.recovery().vault.expire());
            self.settle();
            self.turn.commits = true;
        }
    }

    /// The tests of a game of the first edition age stored things by setting the date.
    pub fn suit_time_to_tests(&self) {
        if self.host.edition.number == 1 {
            self.recovery().vault.believe_jumps();
        }
    }

    pub(super) fn tell_time(&mut self, now: Moment) {
        self.world.now.set(now);
        if let Some(jump) = self.recovery().vault.advance(now) {
            let span = humantime::format_duration(Duration::from_secs(jump.unsigned_abs()));
            let way = if jump > 0 { "ahead" } else { "back" };
            self.outbox
                .visits
                .push(format!("the clock jumped {way} by {span}; stored things do not age by that"));
            self.turn.commits = true;
        }
    }

    /// Runs a task. If it fails, a wizard reads why and anyone else reads the master's apology.
    pub(super) fn run<T>(&mut self, actor: Actor, work: impl FnOnce(&Host) -> Fallible<T>) -> Option<T> {
        let (player, typist) = (actor.player.clone(), actor.interactive.clone());
        let result = self.attempt(actor, work);
        result
            .map_err(|report| {
                self.post(Notice { level: log::Level::Error, report, player });
                if let Some(link) =
                    typist.filter(|typist| !self.services.is_wizard(typist)).and_then(|typist| typist.link())
                {
                    self.send_masters_words(
                        link,
                        hooks::APOLOGY,
                        [],
                        "Something went wrong, and nothing came of it.\n",
                    );
                }
            })
            .ok()
    }

    /// Runs a task, and leaves the report of a failure to the caller.
    pub(super) fn attempt<T>(
        &mut self,
        actor: Actor,
        work: impl FnOnce(&Host) -> Fallible<T>,
    ) -> Result<T, Report> {
        let link = actor.player.as_ref().and_then(|player| player.link());
        let result = self.host.task(actor, || work(&self.host));
        self.settle_for(link);
        result
    }

    pub(super) fn tell_master<const N: usize>(
        &mut self,
        hook: Name,
        mut args: [Dynamic; N],
    ) -> Option<Dynamic> {
        self.run(Actor::default(), |host| host.calls.hook(&host.rights.master()?, hook, &mut args))
    }

    pub(super) fn tell_player<const N: usize>(&mut self, player: &Obj, hook: Name, mut args: [Dynamic; N]) {
        self.run(Actor::player(player), |host| host.calls.hook(player, hook, &mut args));
    }

    /// Sends what a hook of the master gives. The player must hear even if the master is broken.
    pub(super) fn send_masters_words<const N: usize>(
        &mut self,
        link: LinkId,
        hook: Name,
        args: [Dynamic; N],
        otherwise: &str,
    ) {
        let words = self.tell_master(hook, args).filter(Dynamic::is_string);
        self.turn.send(link, &words.map_or_else(|| otherwise.to_owned(), |words| text_of(&words)));
    }

    /// Makes the last task final, and collects what it asked for.
    pub(super) fn settle(&mut self) {
        self.settle_for(None);
    }

    /// `acting` is the link of the task's player, who may have typed nothing, as in an alarm.
    fn settle_for(&mut self, acting: Option<LinkId>) {
        if self.services.recovery.settle(&self.world) {
            self.acknowledge(acting);
        }
        for effect in self.world.take_effects() {
            match effect {
                Effect::Text(link, text) => {
                    self.watchers.note_text(link, self.world.now.get().steady);
                    self.turn.send(link, &text);
                }
                Effect::Output(link, output) => self.send_to_client(link, output),
                Effect::Prompt(link, text) => self.prompts.choose(link, text),
                Effect::Sequel(link, handler) => self.ask_for_sequel(link, handler),
                Effect::Close(link) => self.close(link),
                Effect::Request(ticket, request) => self.outbox.requests.push((ticket, *request)),
                Effect::Broken(thing) => self.recovery().note_broken(thing),
                Effect::Edited { script, author } => {
                    self.turn.edited.insert(script);
                    self.turn.author = author;
                }
                Effect::Rekeyed { old, new } => self.follow_rekeying(&old, new),
                Effect::BackUp { asker } => self.ask_for_backup(asker),
                Effect::Commit => self.acknowledge(acting),
                Effect::Save(player) => {
                    self.acknowledge(acting);
                    self.acknowledge(player.link());
                    self.turn.savers.retain(|(saver, _)| *saver != player);
                    self.turn.savers.push((player, true));
                }
                other => self.turn.follow_ups.push_back(other),
            }
        }
        self.host.tasks.take_notices().into_iter().for_each(|notice| self.post(notice));
        if self.turn.audits {
            self.check_books().expect("the books balance after every task");
        }
    }

    /// Asks for a commit, and holds back the acting link's output and this one's until it lands.
    pub(super) fn acknowledge(&mut self, link: Option<LinkId>) {
        self.turn.commits = true;
        self.turn.awaiting.extend(link.into_iter().chain(self.turn.answering));
    }

    pub(super) fn end_turn(&mut self) {
        self.reload_edited();
        self.follow_up();
        if let Some(link) = self.turn.answering {
            self.update_client(link, "command");
        }
        let commit = std::mem::take(&mut self.turn.commits).then(|| self.commit());
        if let Some(link) = self.turn.answering.take() {
            self.prompt(link);
        }
        self.refresh_prompts();
        match commit {
            Some(Cut::Sent(number)) => self.deliver(Some(number)),
            Some(Cut::Failed) => self.deliver_after_failed_cut(),
            None => self.deliver(None),
        }
        self.release_sequels();
        self.turn.typing = None;
    }

    /// Whether the last turn's hooks left work for another.
    pub(super) fn has_unfinished_turn(&self) -> bool {
        !self.turn.follow_ups.is_empty() || self.turn.commits || !self.turn.edited.is_empty()
    }

    fn reload_edited(&mut self) {
        // A task that was undone may have compiled text that is gone again.
        let restored = self.services.restored_scripts.take();
        self.turn.edited.extend(restored.into_iter().filter(|script| self.host.reloads.is_edited(script)));
        if !self.turn.edited.is_empty() {
            let edited = std::mem::take(&mut self.turn.edited);
            // An editor's prompt has to stay last.
            let prompt = self.turn.answering.map(|link| (link, self.take_unfinished_line(link)));
            let author = self.turn.author.take();
            self.files_changed(edited.into_iter().collect(), author);
            prompt.inspect(|(link, text)| self.turn.send(*link, text));
        }
    }

    fn follow_up(&mut self) {
        for _ in 0..MOST_FOLLOW_UPS {
            match self.turn.follow_ups.pop_front() {
                Some(Effect::Quit(player)) => self.log_out(&player),
                Some(Effect::Reclaimed(player)) => self.give_back(&player),
                Some(Effect::Enter { link, body }) => self.enter(link, &body),
                Some(Effect::Password { link, name, password, purpose, handler }) => {
                    self.start_password(link, name, password.into(), purpose, handler);
                }
                Some(Effect::Update { path, afresh, wizard }) => self.update(&path.into(), afresh, wizard),
                Some(Effect::Armageddon { notice, reason }) => self.start_armageddon(notice, reason),
                Some(Effect::Reboot { notice, reason, asker }) => {
                    self.start_reboot(notice, reason, asker.map_or(Asker::Nobody, Asker::Player));
                }
                Some(Effect::Draft { draft, asker, handler }) => self.take_draft(*draft, asker, handler),
                Some(Effect::AbortArmageddon) => self.abort_armageddon(),
                _ => return,
            }
        }
        self.turn.follow_ups.clear();
        self.outbox
            .log
            .push((log::Level::Error, "hooks kept asking for more work, and were stopped".to_owned()));
    }

    fn commit(&mut self) -> Cut {
        let mut savers = std::mem::take(&mut self.turn.savers);
        savers.retain(|(saver, _)| saver.account().is_some());
        let players: Vec<Obj> = savers.iter().map(|(saver, _)| saver.clone()).collect();
        let services = self.services.clone();
        let actor = Actor {
            player: self.turn.answering.and_then(|id| Some(self.world.link(id)?.object)),
            ..Actor::default()
        };
        let Some(outcomes) = self.run(actor, |host| services.recovery.cut(host, &players)) else {
            // There will be no next commit, and those who did quit must not lose their things.
            return if self.is_ending() {
                Cut::Sent(self.send_commit(services.recovery.vault.take_writes()))
            } else {
                Cut::Failed
            };
        };
        self.host
            .faults
            .borrow_mut()
            .take_writes()
            .into_iter()
            .for_each(|note| services.recovery.vault.queue(note));
        let number = self.send_commit(services.recovery.vault.take_writes());
        for ((saver, asked), outcome) in savers.into_iter().zip(outcomes) {
            if asked {
                self.tell_player(&saver, hooks::SAVED, outcome);
            }
        }
        // A hook of the commit that saves again would commit for ever; its writes join the next one.
        self.turn.savers.clear();
        self.turn.commits = false;
        Cut::Sent(number)
    }
}
