//! The tasks that the world outside begins: the answer to a script's request, and a request for the master.

use std::net::IpAddr;

use super::Game;
use crate::efuns::{self, Awaited, Context};
use crate::net::http::{Request, Response};
use crate::net::{Fetched, LinkId, Output};
use crate::script::{Actor, Notice, hooks};

impl Game {
    pub(super) fn take_answer(&mut self, ticket: u64, fetched: Fetched) {
        let awaited = self.services.requests.borrow_mut().close(ticket);
        let Some(Awaited { owner, player, host, handler }) = awaited.filter(|_| !self.is_ending()) else {
            return;
        };
        if let Some(handler) = handler.filter(|_| owner.is_alive()) {
            let actor = Actor { player: player.filter(|player| player.is_alive()), ..Actor::default() };
            self.run(actor, |host| {
                host.calls.call_handler(&handler, &mut [efuns::describe_answer(&fetched).into()])
            });
            return;
        }
        let why = match fetched {
            Ok(Response { status: ..400, .. }) => return,
            Ok(Response { status, .. }) => format!("the answer has the status {status}"),
            Err(why) => why,
        };
        let report = format!("{}.rhai: a request to {host} failed: {why}", owner.path).into();
        self.post(Notice { level: log::Level::Warn, report, player: None });
    }

    pub(super) fn take_web_request(&mut self, link: LinkId, address: IpAddr, request: &Request) {
        let response = if self.is_ending() {
            Response::plain(503, "The game is stopping.")
        } else {
            let services = self.services.clone();
            let answer = self.run(Actor::default(), |host| {
                let (master, hook) =
                    (host.rights.master()?, host.edition.key_for_library(hooks::WEB_REQUEST));
                let answer = host.calls.hook(
                    &master,
                    hook,
                    &mut [efuns::describe_request(request, address).into()],
                )?;
                efuns::response_from(&Context { host, services: &services }, answer)
            });
            answer
                .unwrap_or_else(|| Response::plain(500, "The game's script failed, and nothing came of it."))
        };
        // If the task has saved anything, its answer waits for the disk.
        self.turn.awaiting.push(link);
        self.turn.output.push((link, Output::Response(response.into())));
    }
}
