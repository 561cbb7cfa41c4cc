//! The throw-away world, in which each object is made as the game would make it.

use std::rc::Rc;

use rhai::{ImmutableString, Position};

use super::index::Index;
use super::script::Script;
use super::{paths, recover};
use crate::access::Rank;
use crate::efuns::Context;
use crate::files::Files;
use crate::game::{BootError, Clock, Game};
use crate::script::{Actor, Compiled, Diagnostic, Fallible, Host, hooks};
use crate::settings::Settings;
use crate::store::{Account, Contents};
use crate::world::Obj;

/// Every room is loaded at once, which no real game has to pay for.
const AMPLE_RESOURCES: i64 = 1 << 40;
/// Steps end an endless loop. Time must not make a fault of a busy machine.
const PATIENCE: u32 = 20;
/// Fixed, so that a check finds the same each time.
const SEED: u64 = 1;
const BODY: &str = "/std/player";

/// One who checks from within the running game, and is to learn no more than a save would tell them.
pub struct Wizard {
    pub name: String,
    /// The real ranks, and the master's saved variables.
    pub stored: Contents,
}

pub struct Stage {
    game: Game,
    /// A file in the wizard's home, which has their rights.
    reader: Option<ImmutableString>,
    /// Stands for the player whose things are stored.
    body: Option<Obj>,
}

impl Stage {
    pub fn new(
        settings: &Settings,
        files: &Files,
        compiled: Option<Compiled>,
        wizard: Option<&Wizard>,
    ) -> Result<Self, BootError> {
        let mut settings = settings.clone().in_force();
        settings.economy.constant = settings.economy.constant.max(AMPLE_RESOURCES);
        settings.limits.time *= PATIENCE;
        let stored = wizard.map_or_else(|| owners_of_homes(files), |wizard| wizard.stored.clone());
        let game = Game::new(settings, files.scratch_copy(), stored, Clock::start().now(), SEED)?;
        compiled.into_iter().for_each(|compiled| game.reuse(compiled));
        game.host().loader.examine();
        let reader = wizard.map(|wizard| format!("/w/{}/draft", wizard.name).into());
        Ok(Self { game, reader, body: None })
    }

    /// Whether the one who checks may read the script at that path.
    pub fn may_read(&mut self, path: &str) -> bool {
        let Self { game, reader, .. } = self;
        reader.is_none()
            || game.try_out(Actor::default(), |host| Ok(is_open_to(host, reader, path))) == Some(true)
    }

    /// Why there is no script at that path, if there is none and they may know it.
    pub(super) fn absence(&mut self, path: &str) -> Option<Diagnostic> {
        self.game.host().loader.absence(path).filter(|_| self.may_read(path))
    }

    pub fn host(&self) -> Rc<Host> {
        self.game.host().clone()
    }

    /// The file's warnings, or why it does not compile.
    pub fn compile(&mut self, path: &str) -> Result<Vec<Diagnostic>, Vec<Diagnostic>> {
        let verdict = self.game.try_out(Actor::default(), |host| Ok(host.loader.compiler_verdict(path)));
        verdict.unwrap_or_else(|| Err(self.game.host().loader.take_faults()))
    }

    /// Starts the master, since objects may count on what it loads, and makes a body. Without those a
    /// trial proves little, so their lack is always explained; other faults only if `is_wanted`.
    pub fn boot(&mut self, is_wanted: impl Fn(&Diagnostic) -> bool) -> Vec<Diagnostic> {
        let host = self.host();
        let met = |is_fatal: bool| {
            host.loader
                .take_faults()
                .into_iter()
                .filter(|fault| is_fatal || is_wanted(fault))
                .collect::<Vec<_>>()
        };
        let master = self.game.try_out(Actor::default(), |host| host.rights.master());
        if let Some(master) = &master {
            self.game.try_out(Actor::default(), |host| host.calls.notify(master, hooks::BOOT, &mut []));
        }
        let of_master = met(master.is_none());
        self.body = self.game.try_out(Actor::default(), |host| host.life.clone_object(BODY)).flatten();
        [of_master, met(self.body.is_none())].concat()
    }

    pub fn try_out(&mut self, index: &Index, script: &Script) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        // Blueprints stay, or one that many files load would be made again for each.
        if let Some(blueprint) =
            self.game.try_out(Actor::default(), |host| host.life.load(script.path())).flatten()
        {
            let body = self.body.clone().and_then(Obj::if_alive);
            let services = self.game.context().services.clone();
            let found = self.game.try_out(Actor::default(), |host| {
                let savepoint = host.world.begin();
                let found = try_object(
                    index,
                    &Context { host, services: &services },
                    script,
                    &blueprint,
                    body,
                    &self.reader,
                );
                host.world.undo(savepoint);
                found
            });
            faults.extend(found.into_iter().flatten());
        }
        faults.extend(self.game.host().loader.take_faults());
        let placed = |fault: Diagnostic| {
            if fault.place.is_some() { fault } else { fault.at(&script.source, Position::START) }
        };
        faults.into_iter().map(placed).collect()
    }
}

fn is_open_to(host: &Host, reader: &Option<ImmutableString>, path: &str) -> bool {
    reader.iter().all(|reader| matches!(host.rights.may_read_as(reader, &format!("{path}.rhai")), Ok(true)))
}

/// Code in a home has its owner's rights, and only the store knows those. An arch's raise no false alarm.
fn owners_of_homes(files: &Files) -> Contents {
    let arch = Account { password_hash: String::new(), rank: Rank::Arch.number(), created_at: 0 };
    let homes = files.list("/w");
    let accounts = homes.iter().filter_map(|home| Some((home.strip_suffix('/')?.to_owned(), arch.clone())));
    Contents { accounts: accounts.collect(), ..Contents::default() }
}

fn try_object(
    index: &Index,
    host: &Context,
    script: &Script,
    blueprint: &Obj,
    body: Option<Obj>,
    reader: &Option<ImmutableString>,
) -> Fallible<Vec<Diagnostic>> {
    if host.programs.inherits(blueprint, "/std/room") {
        let absence = |path: &str| host.loader.absence(path).filter(|_| is_open_to(host, reader, path));
        return paths::exits(index, host, script, blueprint, absence);
    }
    // A shadow answers for its target, and here it has none.
    let is_shadow = |script: &&Script| script.calls.iter().any(|call| call.name == "query_shadowed");
    if !host.programs.inherits(blueprint, "/std/object") && index.lineage(script).iter().any(is_shadow) {
        return Ok(Vec::new());
    }
    let is_stored = [hooks::QUERY_RECOVER, hooks::QUERY_AUTO_LOAD]
        .into_iter()
        .any(|hook| host.programs.has_hook(blueprint, hook));
    if !is_stored && !host.programs.inherits(blueprint, "/std/object") {
        return Ok(Vec::new());
    }
    let (Some(thing), Some(body), true) = (host.life.clone_object(script.path())?, body, is_stored) else {
        return Ok(Vec::new());
    };
    host.tasks.with_actor(
        |actor| *actor = Actor::player(&body),
        || {
            host.movement.move_object(&thing, &body)?;
            Ok(recover::try_out(index, host, script, &thing, &body)?.into_iter().collect())
        },
    )
}
