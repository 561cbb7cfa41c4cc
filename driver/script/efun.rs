//! How an efun's arguments and its answer cross between scripts and Rust.

use std::rc::Rc;

use rhai::{Array, Dynamic, ImmutableString, Map};

use super::base::Base;
use super::failure::{Cause, Failure, Fallible};
use super::kinds::Kinds;
use super::signature::FUNCTION;
use super::syntax::hints::how_to_name_a_function;
use super::value::{Closure, Mapping, Value, is_destructed, object_in, objects, room, type_name};
use crate::world::Obj;

pub trait Argument: Sized {
    const WANTED: &str;
    const KINDS: Kinds;
    const COUNT: (usize, usize) = (1, 1);

    /// Gives the value back if it is of the wrong type.
    fn convert(value: Value) -> Result<Self, Dynamic>;

    #[inline]
    fn take_argument(_base: &Base, rest: &mut [Value]) -> Result<Self, Dynamic> {
        Self::convert(rest.first_mut().map_or(Value::Unit, Value::take))
    }
}

/// The arguments of one call, taken in order.
pub struct Given<'a> {
    pub base: &'a Base,
    pub efun: &'static str,
    pub args: &'a mut [Value],
    pub taken: usize,
}

impl Given<'_> {
    #[inline]
    pub fn next<T: Argument>(&mut self, parameter: &str) -> Fallible<T> {
        let rest = self.args.get_mut(self.taken..).unwrap_or_default();
        self.taken += 1;
        match rest.first() {
            Some(Value::Text(text)) => self.base.budget.charge(text.len())?,
            Some(Value::Whole(slot)) => room::for_argument(&self.base.budget, slot)?,
            _ => {}
        }
        T::take_argument(self.base, rest).map_err(|found| mismatch(self.efun, parameter, T::WANTED, found))
    }
}

#[cold]
fn mismatch(efun: &str, parameter: &str, wanted: &str, found: Dynamic) -> Failure {
    let cure = match found.as_immutable_string_ref() {
        Ok(name) if wanted == FUNCTION => format!("; {}", how_to_name_a_function(&name)),
        _ => String::new(),
    };
    Cause::Message(format!("`{efun}` wants {wanted} for `{parameter}`, not {}{cure}", type_name(&found)))
        .into()
}

/// An object that defaults to the caller. Given as `()`, it stays nothing.
pub struct OrThis<T = Obj>(pub Option<T>);

/// All the arguments that are left.
pub struct Rest<T = Dynamic>(pub Vec<T>);

pub trait Answer: Sized {
    const KINDS: Kinds;

    fn into_dynamic(self) -> Dynamic;

    #[inline]
    fn into_answer(self) -> Value {
        self.into_dynamic().into()
    }
}

/// Each type, with what a register holds it as if that is not as Rhai does.
macro_rules! plain_values {
    ($($type:ty = $wanted:literal $kinds:ident $(; $variant:ident)?),*) => {$(
        impl Argument for $type {
            const WANTED: &str = $wanted;
            const KINDS: Kinds = Kinds::$kinds;

            #[inline]
            fn convert(value: Value) -> Result<Self, Dynamic> {
                $(if let Value::$variant(held) = value { return Ok(held); })?
                value.into_dynamic().try_cast_result()
            }
        }

        impl Answer for $type {
            const KINDS: Kinds = Kinds::$kinds;

            fn into_dynamic(self) -> Dynamic {
                Dynamic::from(self)
            }

            $(fn into_answer(self) -> Value { Value::$variant(self) })?
        }
    )*};
}

plain_values!(
    Dynamic = "a value" ANY,
    i64 = "an integer" INTEGER; Int,
    ImmutableString = "a string" STRING; Text,
    Array = "an array" ARRAY,
    Map = "a map" MAP,
    Mapping = "a mapping" MAPPING
);

/// LPC's 1 and 0 serve too.
impl Argument for bool {
    const WANTED: &str = "true or false";
    const KINDS: Kinds = Kinds::FLAG;

    #[inline]
    fn convert(value: Value) -> Result<Self, Dynamic> {
        match value {
            Value::Bool(truth) => Ok(truth),
            Value::Int(flag @ (0 | 1)) => Ok(flag == 1),
            other => Err(other.into_dynamic()),
        }
    }
}

impl Argument for Value {
    const WANTED: &str = Dynamic::WANTED;
    const KINDS: Kinds = Kinds::ANY;

    fn convert(value: Value) -> Result<Self, Dynamic> {
        Ok(value)
    }
}

impl Argument for Obj {
    const WANTED: &str = "an object";
    const KINDS: Kinds = Kinds::OBJECT;

    fn convert(value: Value) -> Result<Self, Dynamic> {
        match value {
            Value::Object(ob) if ob.is_alive() => Ok(ob),
            other => Err(other.into_dynamic()),
        }
    }
}

impl Argument for Closure {
    const WANTED: &str = FUNCTION;
    const KINDS: Kinds = Kinds::FUNCTION;

    fn convert(value: Value) -> Result<Self, Dynamic> {
        if let Value::Function(closure) = value {
            Ok(Rc::unwrap_or_clone(closure))
        } else {
            Err(value.into_dynamic())
        }
    }
}

impl Argument for f64 {
    const WANTED: &str = "a number";
    const KINDS: Kinds = Kinds::NUMBER;

    fn convert(value: Value) -> Result<Self, Dynamic> {
        if let Value::Float(float) = value { Ok(float) } else { i64::convert(value).map(|int| int as f64) }
    }
}

/// One object, or an array of them. `()` and destructed ones are left out.
impl Argument for Vec<Obj> {
    const WANTED: &str = "an object or an array of objects";
    const KINDS: Kinds = Kinds::OBJECT.or(Kinds::ARRAY).or(Kinds::NOTHING);

    fn convert(value: Value) -> Result<Self, Dynamic> {
        if let Value::Whole(slot) = &value
            && let Some(items) = slot.value.borrow().read_lock::<Array>()
        {
            let present = items.iter().filter(|item| !item.is_unit() && !is_destructed(item));
            return present.map(|item| object_in(item).ok_or_else(|| item.clone())).collect();
        }
        Option::convert(value).map(Vec::from_iter)
    }
}

impl<T: Argument> Argument for Option<T> {
    const WANTED: &str = T::WANTED;
    const KINDS: Kinds = T::KINDS.or(Kinds::NOTHING);
    const COUNT: (usize, usize) = (0, 1);

    fn convert(value: Value) -> Result<Self, Dynamic> {
        if value.is_nothing() { Ok(None) } else { T::convert(value).map(Some) }
    }
}

impl<T: Argument> Argument for OrThis<T> {
    const WANTED: &str = T::WANTED;
    const KINDS: Kinds = T::KINDS.or(Kinds::NOTHING);
    const COUNT: (usize, usize) = (0, 1);

    fn convert(value: Value) -> Result<Self, Dynamic> {
        Option::convert(value).map(Self)
    }

    fn take_argument(base: &Base, rest: &mut [Value]) -> Result<Self, Dynamic> {
        match rest.first_mut() {
            Some(given) => Self::convert(given.take()),
            None => Self::convert(Value::Object(base.calls.visits.this())),
        }
    }
}

impl<T: Argument> Argument for Rest<T> {
    const WANTED: &str = T::WANTED;
    const KINDS: Kinds = T::KINDS;
    const COUNT: (usize, usize) = (0, usize::MAX);

    fn convert(value: Value) -> Result<Self, Dynamic> {
        Ok(Self(vec![T::convert(value)?]))
    }

    fn take_argument(_base: &Base, rest: &mut [Value]) -> Result<Self, Dynamic> {
        rest.iter_mut().map(|value| T::convert(value.take())).collect::<Result<_, _>>().map(Self)
    }
}

macro_rules! answers {
    ($($type:ty: $kinds:ident $value:ident => $answer:expr),*) => {$(
        impl Answer for $type {
            const KINDS: Kinds = Kinds::$kinds;

            fn into_dynamic(self) -> Dynamic {
                self.into_answer().into_dynamic()
            }

            fn into_answer(self) -> Value {
                let $value = self;
                $answer
            }
        }
    )*};
}

answers!(
    (): NOTHING _nothing => Value::Unit,
    Value: ANY value => value,
    bool: BOOL truth => Value::Bool(truth),
    f64: FLOAT float => Value::Float(float),
    String: STRING text => Value::Text(text.into()),
    Vec<Obj>: ARRAY list => objects(list).into()
);

impl Answer for Obj {
    const KINDS: Kinds = Kinds::OBJECT;

    fn into_dynamic(self) -> Dynamic {
        Dynamic::from(self)
    }

    fn into_answer(self) -> Value {
        Value::Object(self)
    }
}

impl<T: Answer> Answer for Option<T> {
    const KINDS: Kinds = T::KINDS.or(Kinds::NOTHING);

    fn into_dynamic(self) -> Dynamic {
        self.map_or(Dynamic::UNIT, T::into_dynamic)
    }

    fn into_answer(self) -> Value {
        self.map_or(Value::Unit, T::into_answer)
    }
}
