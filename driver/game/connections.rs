//! A connection's life: arriving, typing, becoming a player, and leaving or being lost.

use std::net::{IpAddr, Ipv4Addr};

use rhai::{Dynamic, ImmutableString, Map};

use super::Game;
use super::timers::Timer;
use crate::efuns::{self, Peer};
use crate::net::{LinkId, Output, Transport};
use crate::recover::Recovery;
use crate::script::{Actor, Answer, Fallible, Host, fail, hooks, object_in};
use crate::world::{Link, Obj};

pub(super) fn typist(ob: &Obj) -> Actor {
    Actor { interactive: Some(ob.clone()), ..Actor::player(ob) }
}

impl Game {
    pub(super) fn connect(&mut self, id: LinkId, address: IpAddr, transport: Transport) {
        self.services.clients.borrow_mut().insert(id, Peer::new(address, transport));
        if self.greet(id, address) {
            self.send_prompt(id);
        }
    }

    /// Gives the link to a new login, or else hangs up.
    pub(super) fn greet(&mut self, id: LinkId, address: IpAddr) -> bool {
        let welcomed =
            !self.is_ending() && self.run(Actor::default(), |host| welcome(host, id, address)).is_some();
        if welcomed {
            self.start_login_time(id);
        } else {
            self.turn.send(id, "The game cannot take a connection now.\n");
            self.turn.output.push((id, Output::Close));
        }
        welcomed
    }

    pub(super) fn rehearse_login(&mut self, id: LinkId) -> Result<(), String> {
        self.attempt(Actor::default(), |host| welcome(host, id, Ipv4Addr::LOCALHOST.into()))
            .map_err(String::from)
    }

    pub(super) fn take_line(&mut self, id: LinkId, line: &str) {
        if self.drop_stale_line(id) {
            return;
        }
        (self.turn.answering, self.turn.typing) = (Some(id), Some(id));
        let Some(Link { object, .. }) = self.world.link(id) else { return };
        let input_to = self.world.take_input_to(id);
        self.services.clients.borrow_mut().entry(id).and_modify(|peer| match input_to {
            Some(_) => peer.has_answered = true,
            None => peer.note_command(line),
        });
        self.sequels.note_line(id, self.settings().limits.commands, self.world.now.get().steady);
        let is_hidden = input_to.as_ref().is_some_and(|input_to| input_to.hidden);
        self.logins.note_line(id, line, is_hidden);
        self.note_typed(id, line, is_hidden);
        self.converse(&object, |host| match input_to {
            Some(input_to) => host.calls.call_handler(&input_to.handler, &mut [line.into()]).map(drop),
            None => {
                let modified = host
                    .calls
                    .hook(&object, hooks::MODIFY_COMMAND, &mut [line.into()])?
                    .into_immutable_string();
                efuns::execute(host, &object, modified.as_ref().map_or(line, |line| line)).map(drop)
            }
        });
    }

    /// Runs a task for a connected object. A login that fails has lost its place, so it is ended.
    pub(super) fn converse(&mut self, ob: &Obj, work: impl FnOnce(&Host) -> Fallible<()>) {
        if self.run(typist(ob), work).is_none() && !ob.is(crate::world::Flag::Living) {
            self.run(Actor::default(), |host| host.life.destruct(ob));
        }
    }

    pub(super) fn disconnect(&mut self, id: LinkId) {
        self.services.clients.borrow_mut().remove(&id);
        self.watchers.forget(id);
        self.logins.forget(id);
        self.prompts.forget(id);
        self.sequels.forget(id);
        let Some(Link { object, .. }) = self.world.link(id) else { return };
        self.world.set_link(id, None);
        self.settle();
        let Some(name) = object.account() else {
            self.run(Actor::default(), |host| host.life.destruct(&object));
            return;
        };
        self.link_lost.insert(name.clone(), self.world.now.get().steady);
        self.set_timer(&name, Timer::LinkDead);
        self.renew_session(&name);
        self.tell_player(&object, hooks::NET_DEAD, []);
    }

    pub(super) fn enter(&mut self, id: LinkId, body: &str) {
        let Some(link) = self.world.link(id).filter(|link| link.object.account().is_none()) else { return };
        let Some(name) = link.proven.clone() else { return };
        let login = link.object.clone();
        let takes_token = self.takes_token(id, &login);
        let hand_over = |host: &Host, player: &Obj| {
            player.link().inspect(|old| host.world.close_link(*old));
            host.world.set_link(id, Some(Link { object: player.clone(), input_to: None, ..link.clone() }));
            host.life.destruct(&login)
        };
        if let Some(player) = self.world.player(&name) {
            if player.link().is_some() {
                self.tell_player(&player, hooks::TAKEN_OVER, []);
            }
            self.converse(&login, |host| hand_over(host, &player));
            self.tell_player(&player, hooks::RECONNECTED, []);
        } else {
            let (mut entered, services) = (None, self.services.clone());
            self.converse(&login, |host| {
                entered =
                    Some(embody(host, &services.recovery, &name, body, |player| hand_over(host, player))?);
                Ok(())
            });
            let Some((player, report)) = entered else { return };
            self.arrive(&player, report.into_dynamic());
        }
        self.note_visit(id, format_args!("logged in as {name}"));
        self.recovery().note_login(&name, self.world.now.get().wall);
        if self.world.player(&name).is_some_and(|player| player.link() == Some(id)) {
            self.begin_session(id, &name, takes_token);
            self.honour_invitation(id, &name);
        }
        self.update_client(id, "start");
        self.link_lost.remove(&name);
        self.set_timer(&name, Timer::Autosave);
    }

    /// Each step is a task of its own, so that a broken start room cannot lock a player out.
    pub(super) fn arrive(&mut self, player: &Obj, report: Dynamic) {
        self.tell_player(player, hooks::ENTER_GAME, []);
        if player.environment().is_none() {
            self.run(Actor::player(player), |host| host.life.rescue(player));
        }
        self.tell_player(player, hooks::RECOVERED, [report]);
        self.turn.commits = true;
    }

    /// Makes what a keeper has reclaimed for a holder that is in the game.
    pub(super) fn give_back(&mut self, holder: &Obj) {
        let services = self.services.clone();
        let actor = Actor { player: holder.account().map(|_| holder.clone()), ..Actor::default() };
        let report = self.run(actor, |host| services.recovery.retry_waiting(host, holder)).flatten();
        if let Some(report) = report.filter(|_| holder.account().is_some()) {
            self.tell_player(holder, hooks::RECOVERED, [report.into()]);
        }
        self.acknowledge(holder.link());
    }

    /// Stores what every loaded place holds, as the game ends.
    pub(super) fn unload_places(&mut self) {
        for place in self.world.places() {
            let services = self.services.clone();
            self.run(Actor::default(), |host| services.recovery.unload_place(host, &place));
        }
    }

    pub(super) fn quit(&mut self, player: &Obj) {
        let Some(name) = player.account() else { return };
        let absent =
            self.link_lost.get(&name).map(|lost| self.world.now.get().steady - *lost).unwrap_or_default();
        let services = self.services.clone();
        self.acknowledge(player.link());
        match self.run(typist(player), |host| services.recovery.quit(host, player, absent)) {
            Some(dropped) => {
                services.recovery.note_left_behind(&self.world, &dropped);
                self.link_lost.remove(&name);
                self.timers.cancel(&name);
            }
            // Nobody is there to type it again.
            None if player.link().is_none() => self.set_timer(&name, Timer::QuitAgain),
            None => {}
        }
    }
}

/// Makes the character in a clone of `body`, once `link` has connected that. Gives the report for `recovered`.
pub(super) fn embody(
    host: &Host,
    recovery: &Recovery,
    name: &ImmutableString,
    body: &str,
    link: impl FnOnce(&Obj) -> Fallible<()>,
) -> Fallible<(Obj, Map)> {
    let player =
        host.life.clone_object(body)?.map_or_else(|| fail(format!("{body} could not be cloned")), Ok)?;
    link(&player)?;
    let enter = || recovery.enter(host, name, &player);
    let report = host.tasks.with_actor(|actor| *actor = Actor::player(&player), enter)?;
    Ok((player, report))
}

pub(super) fn new_login(host: &Host, address: IpAddr) -> Fallible<Obj> {
    let answer =
        host.calls.hook(&host.rights.master()?, hooks::CONNECT, &mut [address.to_string().into()])?;
    let login = object_in(&answer).filter(|ob| ob.link().is_none() && ob.account().is_none());
    login.map_or_else(|| fail("the master's `connect` must give a new object for the connection"), Ok)
}

fn welcome(host: &Host, id: LinkId, address: IpAddr) -> Fallible<()> {
    let object = new_login(host, address)?;
    host.world.set_link(id, Some(Link { object: object.clone(), input_to: None, proven: None }));
    host.tasks
        .with_actor(|actor| *actor = typist(&object), || host.calls.notify(&object, hooks::LOGON, &mut []))
}
