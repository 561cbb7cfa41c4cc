//! Asking the master what a script may do, who pays for it and where it logs.
//!
//! A master without the hook allows the deed, or gets the usual answer.

use std::rc::Rc;

use rhai::{Dynamic, ImmutableString};

use super::creation::Creation;
use super::quotas::{Payer, Sponsor};
use crate::files::area_of;
use crate::script::base::Base;
use crate::script::failure::{Fallible, fail};
use crate::script::hooks::{
    LOG_FOLDER, PAYING_AREA, VALID_CLONE, VALID_DESTRUCT, VALID_INHERIT, VALID_INPUT_TO, VALID_LOAD,
    VALID_READ, VALID_SHADOW, VALID_VERB, VALID_WRITE,
};
use crate::script::loading::Loader;
use crate::script::name::Name;
use crate::script::value::inspect;
use crate::world::{Flag, Obj};

pub const MASTER: &str = "/secure/master";

#[derive(Clone)]
pub struct Rights {
    pub(in crate::script) base: Rc<Base>,
    pub(in crate::script) loader: Rc<Loader>,
    pub(in crate::script) creation: Rc<Creation>,
}

impl Rights {
    pub fn master(&self) -> Fallible<Obj> {
        let made = || self.creation.create(&self.loader.program(MASTER)?, None);
        let master = self.base.world.blueprint(MASTER).map_or_else(made, |master| Ok(Some(master)))?;
        master.map_or_else(|| fail("the master destructed itself"), Ok)
    }

    /// Whether the running object may read the file or folder, and what it links to.
    pub fn may_read(&self, path: &str) -> Fallible<bool> {
        self.may_read_as(&self.base.calls.visits.this().path, path)
    }

    /// The same for an object of the file at `caller`.
    pub fn may_read_as(&self, caller: &ImmutableString, path: &str) -> Fallible<bool> {
        Ok(self.allows(VALID_READ, caller, [path.into()])? && self.may_follow_links(path, caller)?)
    }

    pub fn require_read(&self, path: &str) -> Fallible<()> {
        if self.may_read(path)? { Ok(()) } else { denied(&self.base.calls.visits.this().path, "read", path) }
    }

    pub fn require_write(&self, path: &str) -> Fallible<()> {
        let caller = self.base.calls.visits.this().path.clone();
        if self.allows(VALID_WRITE, &caller, [path.into()])? {
            Ok(())
        } else {
            denied(&caller, "write", path)
        }
    }

    /// Asked when a script needs a blueprint that is not loaded.
    pub(in crate::script) fn require_load(&self, path: &str) -> Fallible<()> {
        let Some(caller) = self.base.calls.visits.caller(0).filter(|_| path != MASTER) else { return Ok(()) };
        let allowed = self.allows(VALID_LOAD, &caller.path, [path.into()])?
            && self.may_follow_links(&format!("{path}.rhai"), &caller.path)?;
        if allowed { Ok(()) } else { denied(&caller.path, "load", path) }
    }

    /// Asked when `file` inherits or imports from outside both its own area and `/std`.
    pub(in crate::script) fn require_inherit(&self, file: &ImmutableString, path: &str) -> Fallible<()> {
        if path.starts_with("/std/") {
            return Ok(());
        }
        let allowed = (area_of(file) == area_of(path) || self.allows(VALID_INHERIT, file, [path.into()])?)
            && self.may_follow_links(&format!("{path}.rhai"), file)?;
        if allowed { Ok(()) } else { denied(file, "inherit or import", path) }
    }

    /// Asked only for code that works on a quota, so that the rest of the game clones at full speed.
    pub(in crate::script) fn require_clone(&self, payer: &Obj, path: &str) -> Fallible<()> {
        if self.allows(VALID_CLONE, &payer.path, [path.into()])? {
            Ok(())
        } else {
            denied(&payer.path, "clone", path)
        }
    }

    /// Asked as `require_clone` is. A clone may always end itself, but a blueprint might be
    /// doing so only because it was told to.
    pub fn require_destruct(&self, ob: &Obj) -> Fallible<()> {
        let is_concerned =
            |payer: &Obj| payer != ob && !(ob.is(Flag::Clone) && self.base.calls.visits.this() == *ob);
        match self.payer()?.map(|payer| payer.object).filter(is_concerned) {
            Some(payer) if !self.allows(VALID_DESTRUCT, &payer.path, [Dynamic::from(ob.clone())])? => {
                denied(&payer.path, "destruct", &ob.known_as())
            }
            _ => Ok(()),
        }
    }

    pub fn require_shadow(&self, ob: &Obj) -> Fallible<()> {
        let caller = self.base.calls.visits.this().path.clone();
        let allowed = self.allows(VALID_SHADOW, &caller, [Dynamic::from(ob.clone())])?;
        if allowed { Ok(()) } else { denied(&caller, "shadow", &ob.known_as()) }
    }

    pub fn require_input_to(&self, player: &Obj, hidden: bool) -> Fallible<()> {
        let caller = self.base.calls.visits.this().path.clone();
        let allowed = self.allows(VALID_INPUT_TO, &caller, [Dynamic::from(player.clone()), hidden.into()])?;
        let deed = if hidden { "take hidden input from" } else { "take input from" };
        if allowed { Ok(()) } else { denied(&caller, deed, &player.known_as()) }
    }

    /// Whether an object may be offered a line that a player typed. Asked only of one on a quota.
    pub fn may_take_verb(&self, giver: &Obj, player: &Obj, verb: &ImmutableString) -> Fallible<bool> {
        Ok(giver.quota().is_none()
            || self.allows(VALID_VERB, &giver.path, [Dynamic::from(player.clone()), verb.into()])?)
    }

    /// Whether code at that path could have written the object's file, and so gains no right by setting it off.
    pub fn could_have_written(&self, caller: &ImmutableString, ob: &Obj) -> Fallible<bool> {
        self.allows(VALID_WRITE, caller, [format!("{}.rhai", ob.path).into()])
    }

    /// Whose quota pays for what the running code does.
    pub fn payer(&self) -> Fallible<Option<Payer>> {
        let Some((object, sponsor)) = self.creation.quotas.nearest_sponsored() else { return Ok(None) };
        let quota = match sponsor {
            Sponsor::Area(quota) => quota,
            Sponsor::Wizard(name) => {
                let area = self
                    .ask_for_folder((PAYING_AREA, "paying_area"), [(&object.path).into(), (&name).into()])?;
                self.base.world.quota(&area.unwrap_or_else(|| format!("/w/{name}")))
            }
        };
        Ok(quota.map(|quota| Payer { object, quota }))
    }

    /// Where the running object's `log_file` writes.
    pub fn log_folder(&self) -> Fallible<String> {
        let caller = self.base.calls.visits.this().path.clone();
        let area = area_of(&caller);
        let has_quota = self.base.world.quota(area).is_some();
        let has_own_log = has_quota || area.starts_with("/w/") || area.starts_with("/d/");
        let folder = self.ask_for_folder((LOG_FOLDER, "log_folder"), [area.into(), has_quota.into()])?;
        Ok(folder.unwrap_or_else(|| format!("{}/log", if has_own_log { area } else { "" })))
    }

    /// `None` if the master has no such hook, or leaves it to the driver with `()`.
    fn ask_for_folder(
        &self,
        (hook, called): (Name, &str),
        mut args: [Dynamic; 2],
    ) -> Fallible<Option<String>> {
        if self.is_master_unborn() {
            return Ok(None);
        }
        let (master, key) = (self.master()?, self.base.edition.key_for_library(hook));
        if !self.base.programs.has_hook(&master, key) {
            return Ok(None);
        }
        let answer = self.base.calls.hook(&master, key, &mut args)?;
        match answer.as_immutable_string_ref() {
            Ok(folder) if folder.starts_with('/') => Ok(Some(folder.to_string())),
            _ if answer.is_unit() => Ok(None),
            _ => fail(format!(
                "the master's `{called}` must give an absolute path or (), not {}",
                inspect(&answer)
            )),
        }
    }

    fn is_master_unborn(&self) -> bool {
        self.loader.is_compiling(MASTER) && self.base.world.blueprint(MASTER).is_none()
    }

    fn may_follow_links(&self, path: &str, caller: &ImmutableString) -> Fallible<bool> {
        match self.base.files.real_path(path) {
            Ok(real) if real != path => self.allows(VALID_READ, caller, [real.into()]),
            _ => Ok(true),
        }
    }

    /// Calls `hook(caller, subjects...)`. The caller is given as its path, since that is where
    /// rights come from, and an object that has destructed itself would arrive as `()`.
    fn allows<const N: usize>(
        &self,
        hook: Name,
        caller: &ImmutableString,
        subjects: [Dynamic; N],
    ) -> Fallible<bool> {
        if caller.starts_with("/secure/") || self.is_master_unborn() {
            return Ok(true);
        }
        let master = self.master()?;
        let mut args: Vec<Dynamic> = std::iter::once(caller.into()).chain(subjects).collect();
        Ok(!self.base.programs.has_hook(&master, hook)
            || self.base.calls.hook(&master, hook, &mut args)?.as_bool() == Ok(true))
    }
}

fn denied<T>(caller: &str, deed: &str, subject: &str) -> Fallible<T> {
    fail(format!("permission denied: {caller} may not {deed} {subject}"))
}
