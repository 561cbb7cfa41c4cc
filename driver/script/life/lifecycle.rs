//! Loading, cloning and destructing objects.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use rhai::{Dynamic, ImmutableString};

use super::creation::{Creation, Order};
use super::rights::Rights;
use crate::script::base::Base;
use crate::script::failure::{Fallible, fail};
use crate::script::hooks::{LEAVE_ENV, LEAVE_INV, RESCUE};
use crate::script::loading::Loader;
use crate::script::name::Name;
use crate::script::program::STATEMENTS;
use crate::script::value::{Value, type_name};
use crate::world::{Flag, Obj};

/// What keeps lasting places, which is beyond this part.
pub trait Places {
    fn unload(&self, place: &Obj) -> Fallible<()>;
}

#[derive(Clone)]
pub struct Life {
    pub(in crate::script) base: Rc<Base>,
    pub(in crate::script) loader: Rc<Loader>,
    pub(in crate::script) creation: Rc<Creation>,
    rights: Rights,
    places: Weak<dyn Places>,
    /// While set, `clone` inside another clone's `create` gives `()`.
    is_frugal: Rc<Cell<bool>>,
}

impl Life {
    pub(in crate::script) fn new(rights: Rights, places: Weak<dyn Places>) -> Self {
        let Rights { base, loader, creation } = rights.clone();
        Self { base, loader, creation, rights, places, is_frugal: Rc::default() }
    }

    /// The blueprint of a resolved path, loaded if need be. `None` if its `create` destructs it.
    pub fn load(&self, path: &str) -> Fallible<Option<Obj>> {
        match self.base.world.blueprint(path) {
            Some(blueprint) => Ok(Some(blueprint)),
            None => {
                self.rights.require_load(path)?;
                self.creation.create(&self.loader.program(path)?, None)
            }
        }
    }

    /// A new clone, or `None` and no trace of one if CRP cannot pay.
    pub fn clone_object(&self, path: &str) -> Fallible<Option<Obj>> {
        if self.is_frugal.get() { Ok(None) } else { self.make_clone(path, false, None) }
    }

    /// A clone whose `create` can clone nothing, so that all of CRP is there for its own cost.
    pub fn clone_frugally(&self, path: &str, cost: Option<i64>) -> Fallible<Option<Obj>> {
        self.make_clone(path, true, cost)
    }

    fn make_clone(&self, path: &str, is_frugal: bool, cost: Option<i64>) -> Fallible<Option<Obj>> {
        self.load(path)?;
        let (program, payer) = (self.loader.program(path)?, self.rights.payer()?);
        if let Some(payer) = &payer {
            self.rights.require_clone(&payer.object, path)?;
        }
        self.with_frugality(is_frugal, || self.creation.create(&program, Some(Order { payer, cost })))
    }

    pub(in crate::script) fn with_frugality<T>(&self, is_frugal: bool, work: impl FnOnce() -> T) -> T {
        let outer = self.is_frugal.replace(is_frugal);
        let result = work();
        self.is_frugal.set(outer);
        result
    }

    /// Forgets any making that is under way.
    pub(in crate::script) fn abandon(&self) {
        self.is_frugal.set(false);
        self.creation.rehearsed.take();
    }

    /// Runs statements as a new blueprint of that name, which replaces the last one.
    pub fn evaluate(&self, code: &str, path: ImmutableString) -> Fallible<Dynamic> {
        let program = self.loader.statements(code, &path)?;
        if let Some(previous) = self.base.world.blueprint(&path) {
            self.destruct(&previous)?;
        }
        match self.creation.create(&program, None)? {
            Some(ob) => self.base.calls.hook(&ob, Name::of(STATEMENTS), &mut []),
            None => Ok(Dynamic::UNIT),
        }
    }

    /// Ends an object, its contents and its shadows. No hook can prevent it.
    pub fn destruct(&self, ob: &Obj) -> Fallible<()> {
        if let Some(name) = ob.account() {
            return fail(format!("{name} is a player, and leaves the game only by `quit`"));
        }
        if !ob.is_alive() || ob.is(Flag::Doomed) {
            return Ok(());
        }
        self.base.budget.step()?;
        self.base.world.set_flag(ob, Flag::Doomed, true);
        if ob.is(Flag::Place) {
            self.places.upgrade().expect("it owns this part").unload(ob)?;
        }
        // Nothing can enter a doomed object, so this ends.
        let mut stranded = Vec::new();
        while let Some(content) = ob.newest_content() {
            if content.account().is_some() {
                stranded.push(content.clone());
            } else {
                self.destruct(&content)?;
            }
            if content.environment().as_ref() == Some(ob) {
                self.base.world.place(&content, None);
            }
        }
        if let Some(holder) = ob.environment() {
            self.base.world.place(ob, None);
            self.base.calls.notify_bystander(
                ob,
                LEAVE_ENV,
                &mut [Value::Object(holder.clone()), Value::Unit],
            )?;
            self.base.calls.notify_bystander(
                &holder,
                LEAVE_INV,
                &mut [Value::Object(ob.clone()), Value::Unit],
            )?;
        }
        for shadow in ob.shadows() {
            self.destruct(&shadow)?;
        }
        self.base.world.destroy(ob);
        // Only now, since the safe place may be this very room, loaded anew.
        stranded
            .iter()
            .filter(|player| player.environment().is_none())
            .try_for_each(|player| self.rescue(player))
    }

    /// Has the master find a place for a player who has lost theirs.
    pub fn rescue(&self, player: &Obj) -> Fallible<()> {
        self.base.calls.notify_bystander(&self.rights.master()?, RESCUE, &mut [Value::Object(player.clone())])
    }

    /// An object given as itself, as a blueprint's path (loaded on demand) or as a clone's name.
    pub fn designated(&self, value: &Value) -> Fallible<Option<Obj>> {
        match value {
            Value::Object(ob) => Ok(ob.clone().if_alive()),
            Value::Text(path) if let Some(loaded) = self.base.world.blueprint(path) => Ok(Some(loaded)),
            Value::Text(name) if name.contains('#') => self.find(name),
            Value::Text(path) => self.load(&self.loader.resolve(path)?),
            Value::Unit => Ok(None),
            other => fail(format!("expected an object or a path, not {}", other.with_dynamic(type_name))),
        }
    }

    /// A loaded object by its name. It never loads one.
    pub fn find(&self, name: &str) -> Fallible<Option<Obj>> {
        let Some((path, number)) = name.split_once('#') else {
            return Ok(self.base.world.blueprint(&self.loader.resolve(name)?));
        };
        let path = self.loader.resolve(path)?;
        Ok(number
            .parse()
            .ok()
            .and_then(|id| self.base.world.clone_numbered(id))
            .filter(|clone| clone.path == path))
    }
}
