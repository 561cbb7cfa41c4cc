//! Which object each connection talks to, and which object plays each character.

use std::collections::BTreeMap;

use rhai::{Dynamic, ImmutableString};
use rustc_hash::FxHashMap;

use super::{Effect, Obj, World};
use crate::net::LinkId;

#[derive(Default)]
pub(super) struct Links {
    open: FxHashMap<LinkId, Link>,
    players: BTreeMap<ImmutableString, Obj>,
    snoops: Vec<Snoop>,
}

/// One link is shown what another types and reads.
#[derive(Clone, Copy)]
pub struct Snoop {
    pub watcher: LinkId,
    pub watched: LinkId,
}

#[derive(Clone)]
pub struct Link {
    pub object: Obj,
    pub input_to: Option<InputTo>,
    /// The account whose password this link has given.
    pub proven: Option<ImmutableString>,
}

#[derive(Clone)]
pub struct InputTo {
    pub handler: Dynamic,
    pub hidden: bool,
}

impl Obj {
    pub fn link(&self) -> Option<LinkId> {
        self.read_extra(|extra| extra.link)
    }

    /// The character's name, if this object is a player.
    pub fn account(&self) -> Option<ImmutableString> {
        self.read_extra(|extra| extra.account.clone())
    }
}

impl World {
    pub fn link(&self, id: LinkId) -> Option<Link> {
        self.links.borrow().open.get(&id).cloned()
    }

    pub fn link_ids(&self) -> Vec<LinkId> {
        let mut ids: Vec<_> = self.links.borrow().open.keys().copied().collect();
        ids.sort_unstable();
        ids
    }

    /// Opens, changes or forgets a link.
    pub fn set_link(&self, id: LinkId, link: Option<Link>) {
        let old = self.swap_link(id, link);
        self.on_undo(move |world| drop(world.swap_link(id, old)));
    }

    pub fn close_link(&self, id: LinkId) {
        self.set_link(id, None);
        self.emit(Effect::Close(id));
    }

    /// Uses up a waiting `input_to`; no undo gives it back.
    pub fn take_input_to(&self, id: LinkId) -> Option<InputTo> {
        self.links.borrow_mut().open.get_mut(&id)?.input_to.take()
    }

    pub fn snoops(&self) -> Vec<Snoop> {
        self.links.borrow().snoops.clone()
    }

    /// Has a link watch that one and no other.
    pub fn set_snoop(&self, watcher: LinkId, watched: Option<LinkId>) {
        let old = self.snoops();
        self.end_snoop(watcher);
        self.links.borrow_mut().snoops.extend(watched.map(|watched| Snoop { watcher, watched }));
        self.on_undo(move |world| world.links.borrow_mut().snoops = old);
    }

    /// No undo takes it back.
    pub fn end_snoop(&self, watcher: LinkId) {
        self.links.borrow_mut().snoops.retain(|snoop| snoop.watcher != watcher);
    }

    pub fn player(&self, name: &str) -> Option<Obj> {
        self.links.borrow().players.get(name).cloned()
    }

    /// In order of name.
    pub fn players(&self) -> Vec<Obj> {
        self.links.borrow().players.values().cloned().collect()
    }

    pub fn connected_players(&self) -> usize {
        self.links.borrow().players.values().filter(|player| player.link().is_some()).count()
    }

    pub fn set_player(&self, name: ImmutableString, body: Option<Obj>) {
        let old = self.swap_player(&name, body);
        self.on_undo(move |world| drop(world.swap_player(&name, old)));
    }

    fn swap_link(&self, id: LinkId, link: Option<Link>) -> Option<Link> {
        let open = &mut self.links.borrow_mut().open;
        let old = open.remove(&id).inspect(|old| old.object.extra_mut().link = None);
        if let Some(link) = link {
            link.object.extra_mut().link = Some(id);
            open.insert(id, link);
        }
        old
    }

    fn swap_player(&self, name: &ImmutableString, body: Option<Obj>) -> Option<Obj> {
        let players = &mut self.links.borrow_mut().players;
        let old = players.remove(name).inspect(|old| old.extra_mut().account = None);
        if let Some(body) = body {
            body.extra_mut().account = Some(name.clone());
            players.insert(name.clone(), body);
        }
        old
    }
}
