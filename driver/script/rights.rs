//! Asking the master what a script may do. A master without the hook allows it.

use rhai::{Dynamic, ImmutableString};

use super::{Fallible, Host, MASTER, Name, fail};

const VALID_READ: Name = Name::of("valid_read");
const VALID_WRITE: Name = Name::of("valid_write");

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
