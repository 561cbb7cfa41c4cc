//! A value as running code holds it.
//!
//! Variables, arrays and maps hold Rhai's `Dynamic`, whose every copy of an object or an array allocates.
//! A register holds the same values in forms that are copied without that.

use std::cell::RefCell;
use std::rc::Rc;

use rhai::{Array, Dynamic, ImmutableString};

use super::mapping::Key;
use crate::script::name::Name;
use crate::script::program::{Function, Program};
use crate::script::tree::Own;
use crate::world::{Obj, Slot};

/// Marks an integer as an alarm's id, which a reload must leave alone.
const ALARM_TAG: i32 = 1;

#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Unit,
    Bool(bool),
    Int(i64),
    Float(f64),
    Char(char),
    Text(ImmutableString),
    Object(Obj),
    Function(Rc<Closure>),
    /// Any other value. It may be a variable's own, and whoever changes it first makes the copy.
    Whole(Rc<Slot>),
    /// Only in the register of a local that a closure has captured.
    Shared(Shared),
}

pub type Shared = Rc<RefCell<Value>>;

/// A function bound to the object that made it.
#[derive(Clone)]
pub struct Closure {
    pub(in crate::script) name: ImmutableString,
    pub(in crate::script) owner: Obj,
    pub(in crate::script) file: Name,
    /// The imported program that made it, if it was not the owner's own.
    pub(in crate::script) library: Option<Rc<Program>>,
    pub(in crate::script) target: Target,
    /// What it captured, then what was curried.
    pub(in crate::script) bound: Vec<Bound>,
}

#[derive(Clone)]
pub enum Target {
    Own(Own),
    Imported(Rc<Program>, Name),
    Efun(usize),
    Anonymous(Rc<Function>),
}

/// A copy of a closure shares no part that has parts, so no walk through a value is longer than the value is large.
#[derive(Clone)]
pub enum Bound {
    /// Neither `Whole` nor `Function`.
    Simple(Value),
    Nested(Dynamic),
}

impl Value {
    #[inline]
    pub fn of(value: &Dynamic) -> Self {
        Self::if_simple(value).unwrap_or_else(|| value.clone().into())
    }

    #[inline]
    pub fn of_slot(slot: &Rc<Slot>) -> Self {
        let value = slot.value.borrow();
        match Self::if_simple(&value) {
            Some(simple) => simple,
            None if value.is_variant() && value.is::<Closure>() => value.clone().into(),
            None => Self::Whole(slot.clone()),
        }
    }

    #[inline]
    pub fn if_simple(value: &Dynamic) -> Option<Self> {
        Some(if value.is_shared() {
            return None;
        } else if let Some(text) = value.read_lock::<ImmutableString>() {
            Self::Text(text.clone())
        } else if let Some(int) = value.read_lock::<i64>() {
            return (value.tag() == 0).then_some(Self::Int(*int));
        } else if value.is_unit() {
            Self::Unit
        } else if let Some(truth) = value.read_lock::<bool>() {
            Self::Bool(*truth)
        } else if value.is_variant() {
            Self::Object(value.read_lock::<Obj>()?.clone())
        } else if let Some(float) = value.read_lock::<f64>() {
            Self::Float(*float)
        } else {
            Self::Char(*value.read_lock::<char>()?)
        })
    }

    /// This is where an array or a map that others still hold is copied.
    pub fn into_dynamic(self) -> Dynamic {
        match self {
            Self::Unit => Dynamic::UNIT,
            Self::Bool(truth) => truth.into(),
            Self::Int(int) => int.into(),
            Self::Float(float) => float.into(),
            Self::Char(character) => character.into(),
            Self::Text(text) => text.into(),
            Self::Object(ob) if ob.is_alive() => Dynamic::from(ob),
            Self::Object(_) => Dynamic::UNIT,
            Self::Function(closure) => Dynamic::from(Rc::unwrap_or_clone(closure)),
            Self::Whole(slot) => {
                Rc::try_unwrap(slot).map_or_else(|slot| slot.get(), |slot| slot.value.into_inner())
            }
            Self::Shared(variable) => variable.borrow().clone().into_dynamic(),
        }
    }

    /// Lends it as Rhai would hold it.
    pub fn with_dynamic<T>(&self, read: impl FnOnce(&Dynamic) -> T) -> T {
        let simple;
        let whole;
        read(if let Self::Whole(slot) = self {
            whole = slot.value.borrow();
            &whole
        } else {
            simple = self.clone().into_dynamic();
            &simple
        })
    }

    #[inline]
    pub fn take(&mut self) -> Self {
        std::mem::take(self)
    }

    /// Plain assignment would call on to drop the old value, whatever that is.
    #[inline(always)]
    pub fn set(&mut self, new: Self) {
        match self {
            Self::Unit | Self::Bool(_) | Self::Int(_) | Self::Float(_) | Self::Char(_) => {
                std::mem::forget(std::mem::replace(self, new));
            }
            _ => drop(std::mem::replace(self, new)),
        }
    }

    /// The value of a local that a closure may share.
    #[inline]
    pub fn unshared(&self) -> Self {
        if let Self::Shared(variable) = self { variable.borrow().clone() } else { self.clone() }
    }

    #[inline]
    pub fn is_nothing(&self) -> bool {
        match self {
            Self::Unit => true,
            Self::Object(ob) => !ob.is_alive(),
            _ => false,
        }
    }

    #[inline]
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Self::Int(int) => Some(*int),
            Self::Whole(slot) => slot.value.borrow().as_int().ok(),
            _ => None,
        }
    }

    /// `None` for what can be no key of a mapping.
    #[inline]
    pub fn as_key(&self) -> Option<Key> {
        match self {
            Self::Text(text) => Some(Key::Text(text.clone())),
            Self::Object(ob) => Some(Key::Object(ob.clone())),
            Self::Bool(truth) => Some(Key::Bool(*truth)),
            Self::Char(character) => Some(Key::Char(*character)),
            other => other.as_int().map(Key::Int),
        }
    }

    pub fn has_parts(&self) -> bool {
        matches!(self, Self::Whole(_) | Self::Function(_))
    }
}

impl From<Dynamic> for Value {
    fn from(value: Dynamic) -> Self {
        match Self::if_simple(&value) {
            Some(simple) => simple,
            None if value.is_variant() && value.is::<Closure>() => Self::Function(Rc::new(value.cast())),
            None => Self::Whole(Slot::new(value)),
        }
    }
}

impl From<Array> for Value {
    fn from(array: Array) -> Self {
        Self::Whole(Slot::new(Dynamic::from_array(array)))
    }
}

impl Bound {
    pub fn of(value: Value) -> Self {
        if value.has_parts() { Self::Nested(value.into_dynamic()) } else { Self::Simple(value) }
    }

    pub fn value(&self) -> Value {
        match self {
            Self::Simple(value) => value.clone(),
            Self::Nested(value) => Value::of(value),
        }
    }

    /// `None` for a variable that is still shared, since following one could lead round in a circle.
    pub fn with_dynamic<T>(&self, read: impl FnOnce(&Dynamic) -> T) -> Option<T> {
        match self {
            Self::Simple(Value::Shared(_)) => None,
            Self::Simple(Value::Object(ob)) => Some(read(&Dynamic::from(ob.clone()))),
            Self::Simple(value) => Some(value.with_dynamic(read)),
            Self::Nested(value) => Some(read(value)),
        }
    }
}

pub fn object_in(value: &Dynamic) -> Option<Obj> {
    value.read_lock::<Obj>().map(|ob| ob.clone())?.if_alive()
}

pub fn objects(list: Vec<Obj>) -> Dynamic {
    Dynamic::from_array(list.into_iter().map(Dynamic::from).collect())
}

#[inline]
pub fn is_destructed(value: &Dynamic) -> bool {
    value.is_variant() && value.read_lock::<Obj>().is_some_and(|ob| !ob.is_alive())
}

#[inline]
pub fn live(value: Dynamic) -> Dynamic {
    if is_destructed(&value) { Dynamic::UNIT } else { value }
}

pub fn alarm_id(id: u64) -> Dynamic {
    let mut value = Dynamic::from_int(id as i64);
    value.set_tag(ALARM_TAG);
    value
}

pub fn is_alarm_id(value: &Dynamic) -> bool {
    value.is_int() && value.tag() == ALARM_TAG
}
