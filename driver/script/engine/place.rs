//! A variable or a part of one, read where it lies so that its size does not matter.
//!
//! Keys and arguments are evaluated first. No script runs while a place is borrowed, so objects
//! can call back into each other and no stale copy is ever written back.

use std::rc::Rc;

use rhai::{Array, Dynamic, EvalAltResult, EvalContext, Expr, ImmutableString, Map, Position};
use smallvec::SmallVec;

use super::ops::{placed, value_of};
use super::room;
use crate::script::call::Reach;
use crate::script::value::{Key, live, type_name};
use crate::script::{Answer, Fallible, Host, Mapping, Name, fail, memory};
use crate::world::{Obj, Slot};

pub struct Place {
    pub root: Root,
    pub steps: Vec<Step>,
}

pub enum Root {
    This,
    Local(ImmutableString),
    Field(Field),
    Constant(Rc<Slot>),
    Value(Expr),
}

/// `this.name`, numbered among its own file's variables.
pub struct Field {
    pub index: usize,
    pub name: ImmutableString,
    pub file: Name,
}

pub struct Step {
    pub key: StepKey,
    /// It follows `?.` or `?[`.
    pub optional: bool,
    pub position: Position,
}

pub enum StepKey {
    Property(ImmutableString),
    Index(Expr),
}

/// A place with its keys evaluated.
pub struct Located<'a> {
    pub place: &'a Place,
    /// The root's value, if it is not a variable.
    pub temporary: Dynamic,
    pub keys: SmallVec<[Dynamic; 2]>,
}

impl Field {
    /// Runs `access` with the running object and this variable's slot in it.
    #[inline]
    pub fn with_slot<T>(&self, host: &Host, access: impl FnOnce(&Obj, usize) -> T) -> Fallible<T> {
        let frames = host.frames.borrow();
        let frame = frames.last().expect("a script is running");
        let slot = match frame.variables {
            Reach::Slots(base) => Some(base + self.index),
            Reach::ByName => frame.program.slot_of(self.file, &self.name),
            Reach::Imported => {
                return fail(format!(
                    "`this.{}` does not exist here: imported code has no variables",
                    self.name
                ));
            }
        };
        match slot {
            Some(slot) => Ok(access(&frame.this, slot)),
            None => fail(format!("this closure uses `this.{}`, which a reload has removed", self.name)),
        }
    }
}

impl Place {
    #[inline]
    pub fn read(&self, host: &Host, context: &mut EvalContext) -> Fallible<Dynamic> {
        match &self.root {
            Root::Field(field) if self.steps.is_empty() && !memory::is_tight() => {
                field.with_slot(host, Obj::variable).map(live)
            }
            _ => self.locate(host, context)?.look(host, context, |value| room::copy(host, value).map(live)),
        }
    }

    #[inline]
    pub fn locate(&self, host: &Host, context: &mut EvalContext) -> Fallible<Located<'_>> {
        let temporary = match &self.root {
            Root::This => host.this().into_value(),
            Root::Value(value) => value_of(host, context, value)?,
            _ => Dynamic::UNIT,
        };
        let mut keys = SmallVec::new();
        for step in &self.steps {
            keys.push(match &step.key {
                StepKey::Property(name) => name.clone().into(),
                StepKey::Index(index) => value_of(host, context, index)?,
            });
        }
        Ok(Located { place: self, temporary, keys })
    }
}

impl Located<'_> {
    /// Lends the value to `look`, which must not change it.
    #[inline]
    pub fn look<T>(
        &mut self,
        host: &Host,
        context: &mut EvalContext,
        look: impl FnOnce(&mut Dynamic) -> Fallible<T>,
    ) -> Fallible<T> {
        let follow = |root: &mut Dynamic| follow(host, root, &self.place.steps, &self.keys, look);
        match &self.place.root {
            Root::Local(name) => match context.scope_mut().get_mut(name) {
                Some(local) => unshared(local, follow),
                None => {
                    follow(&mut context.scope().get(name).map(Dynamic::flatten_clone).unwrap_or_default())
                }
            },
            Root::Field(field) => follow(&mut field.with_slot(host, Obj::slot)?.value.borrow_mut()),
            Root::Constant(slot) => follow(&mut slot.value.borrow_mut()),
            Root::This | Root::Value(_) => follow(&mut self.temporary),
        }
    }
}

/// Reaches through a local that a closure has captured.
#[inline]
pub fn unshared<T>(local: &mut Dynamic, access: impl FnOnce(&mut Dynamic) -> Fallible<T>) -> Fallible<T> {
    if !local.is_shared() {
        return access(local);
    }
    local
        .write_lock::<Dynamic>()
        .map_or_else(|| fail("this variable is already in use"), |mut value| access(&mut value))
}

fn follow<T>(
    host: &Host,
    value: &mut Dynamic,
    steps: &[Step],
    keys: &[Dynamic],
    look: impl FnOnce(&mut Dynamic) -> Fallible<T>,
) -> Fallible<T> {
    let (Some((step, steps)), Some((key, keys))) = (steps.split_first(), keys.split_first()) else {
        return look(value);
    };
    let onward =
        |part: Option<&mut Dynamic>| follow(host, part.unwrap_or(&mut Dynamic::default()), steps, keys, look);
    let here = |failure| placed(failure, step.position);
    if step.is_index() {
        if let Some(mut array) = value.write_lock::<Array>() {
            let index = array_index(array.len(), key).map_err(here)?;
            return onward(Some(&mut array[index]));
        }
        if let Some(mut mapping) = value.write_lock::<Mapping>() {
            return onward(Key::of(key).map_err(here)?.and_then(|key| mapping.get_mut(&key)));
        }
    }
    if let Some(mut map) = value.write_lock::<Map>() {
        return onward(map.get_mut(map_key(key).map_err(here)?.as_str()));
    }
    onward(Some(&mut computed_part(host, value, step, key).map_err(here)?))
}

impl Step {
    pub fn is_index(&self) -> bool {
        matches!(self.key, StepKey::Index(_))
    }
}

/// A part that is not stored as a value of its own: a character, a slice, a bit or a getter's answer.
pub fn computed_part(host: &Host, value: &mut Dynamic, step: &Step, key: &Dynamic) -> Fallible<Dynamic> {
    let is_nothing = type_name(value) == "()";
    match &step.key {
        _ if is_nothing && step.optional => Ok(Dynamic::UNIT),
        StepKey::Index(_) if is_nothing || value.is_variant() => {
            fail(format!("{} cannot be indexed", type_name(value)))
        }
        StepKey::Index(_) => host
            .engine
            .run(host, &host.engine.index_get, 2, &mut [room::copy(host, value)?, key.clone()])
            .map_err(unplaced),
        StepKey::Property(name) if is_nothing => {
            fail(format!("() has no `{name}`; `?.{name}` would give ()"))
        }
        StepKey::Property(name) if value.is::<Obj>() => fail(format!(
            "`.{name}` cannot reach an object's variable from outside; call a function, such as `.query_{name}()`"
        )),
        StepKey::Property(name) => {
            host.engine.native(&format!("get${name}"), value, &mut []).or_else(|failure| match *failure {
                EvalAltResult::ErrorDotExpr(..) => {
                    fail(format!("{} has no property `{name}`", type_name(value)))
                }
                _ => Err(failure),
            })
        }
    }
}

/// Forgets a position in the driver's own Rhai.
pub fn unplaced(mut failure: Box<EvalAltResult>) -> Box<EvalAltResult> {
    failure.clear_position();
    failure
}

/// A negative index counts from the end.
pub fn array_index(length: usize, key: &Dynamic) -> Fallible<usize> {
    let Ok(index) = key.as_int() else {
        let hint = if type_name(key) == "a range" { "; `list.extract(range)` gives a part" } else { "" };
        return fail(format!("an array's index is an integer, not {}{hint}", type_name(key)));
    };
    let from_start = if index < 0 { index + length as i64 } else { index };
    let within = usize::try_from(from_start).ok().filter(|at| *at < length);
    within.ok_or_else(|| EvalAltResult::ErrorArrayBounds(length, index, Position::NONE).into())
}

pub fn map_key(key: &Dynamic) -> Fallible<impl std::ops::Deref<Target = ImmutableString>> {
    key.as_immutable_string_ref().or_else(|_| {
        fail(format!("a map's key is a string, not {}; `mapping()` takes other keys", type_name(key)))
    })
}
