//! Asking the master what a script may do. A master without the hook allows it.

use rhai::{Dynamic, ImmutableString};

use super::{Fallible, Host, MASTER, Name, fail};
use crate::files::area_of;
use crate::world::{Flag, Obj};

const VALID_READ: Name = Name::of("valid_read");
const VALID_WRITE: Name = Name::of("valid_write");
const VALID_LOAD: Name = Name::of("valid_load");
const VALID_INHERIT: Name = Name::of("valid_inherit");
const VALID_CLONE: Name = Name::of("valid_clone");
const VALID_DESTRUCT: Name = Name::of("valid_destruct");
const VALID_SHADOW: Name = Name::of("valid_shadow");
const VALID_INPUT_TO: Name = Name::of("valid_input_to");
const VALID_VERB: Name = Name::of("valid_verb");

impl Host {
    /// Whether the running object may read the file or folder, and what it links to.
    pub fn may_read(&self, path: &str) -> Fallible<bool> {
        let caller = self.this().path.clone();
        Ok(self.allows(VALID_READ, &caller, [path.into()])? && self.may_follow_links(path, &caller)?)
    }

    pub fn require_read(&self, path: &str) -> Fallible<()> {
        if self.may_read(path)? { Ok(()) } else { denied(&self.this().path, "read", path) }
    }

    pub fn require_write(&self, path: &str) -> Fallible<()> {
        let caller = self.this().path.clone();
        if self.allows(VALID_WRITE, &caller, [path.into()])? {
            Ok(())
        } else {
            denied(&caller, "write", path)
        }
    }

    /// Asked when a script needs a blueprint that is not loaded.
    pub(super) fn require_load(&self, path: &str) -> Fallible<()> {
        let Some(caller) = self.caller(0).filter(|_| path != MASTER) else { return Ok(()) };
        let allowed = self.allows(VALID_LOAD, &caller.path, [path.into()])?
            && self.may_follow_links(&format!("{path}.rhai"), &caller.path)?;
        if allowed { Ok(()) } else { denied(&caller.path, "load", path) }
    }

    /// Asked when `file` inherits or imports from outside both its own area and `/std`.
    pub(super) fn require_inherit(&self, file: &ImmutableString, path: &str) -> Fallible<()> {
        if path.starts_with("/std/") {
            return Ok(());
        }
        let allowed = (area_of(file) == area_of(path) || self.allows(VALID_INHERIT, file, [path.into()])?)
            && self.may_follow_links(&format!("{path}.rhai"), file)?;
        if allowed { Ok(()) } else { denied(file, "inherit or import", path) }
    }

    /// Asked only for code that works on a quota, so that the rest of the game clones at full speed.
    pub(super) fn require_clone(&self, payer: &Obj, path: &str) -> Fallible<()> {
        if self.allows(VALID_CLONE, &payer.path, [path.into()])? {
            Ok(())
        } else {
            denied(&payer.path, "clone", path)
        }
    }

    /// Asked as `require_clone` is. A clone may always end itself, but a blueprint might be
    /// doing so only because it was told to.
    pub fn require_destruct(&self, ob: &Obj) -> Fallible<()> {
        let is_concerned = |payer: &Obj| payer != ob && !(ob.is(Flag::Clone) && self.this() == *ob);
        match self.payer().map(|payer| payer.object).filter(is_concerned) {
            Some(payer) if !self.allows(VALID_DESTRUCT, &payer.path, [Dynamic::from(ob.clone())])? => {
                denied(&payer.path, "destruct", &ob.known_as())
            }
            _ => Ok(()),
        }
    }

    pub fn require_shadow(&self, ob: &Obj) -> Fallible<()> {
        let caller = self.this().path.clone();
        let allowed = self.allows(VALID_SHADOW, &caller, [Dynamic::from(ob.clone())])?;
        if allowed { Ok(()) } else { denied(&caller, "shadow", &ob.known_as()) }
    }

    pub fn require_input_to(&self, player: &Obj, hidden: bool) -> Fallible<()> {
        let caller = self.this().path.clone();
        let allowed = self.allows(VALID_INPUT_TO, &caller, [Dynamic::from(player.clone()), hidden.into()])?;
        let deed = if hidden { "take hidden input from" } else { "take input from" };
        if allowed { Ok(()) } else { denied(&caller, deed, &player.known_as()) }
    }

    /// Whether an object may be offered a line that a player typed. Asked only of one on a quota.
    pub fn may_take_verb(&self, giver: &Obj, player: &Obj, verb: &ImmutableString) -> Fallible<bool> {
        Ok(giver.quota().is_none()
            || self.allows(VALID_VERB, &giver.path, [Dynamic::from(player.clone()), verb.into()])?)
    }

    fn may_follow_links(&self, path: &str, caller: &ImmutableString) -> Fallible<bool> {
        match self.files.real_path(path) {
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
        if caller.starts_with("/secure/")
            || self.is_compiling(MASTER) && self.world.blueprint(MASTER).is_none()
        {
            return Ok(true);
        }
        let master = self.master()?;
        let mut args: Vec<Dynamic> = std::iter::once(caller.into()).chain(subjects).collect();
        Ok(!self.has_hook(&master, hook) || self.hook(&master, hook, &mut args)?.as_bool() == Ok(true))
    }
}

fn denied<T>(caller: &str, deed: &str, subject: &str) -> Fallible<T> {
    fail(format!("permission denied: {caller} may not {deed} {subject}"))
}
